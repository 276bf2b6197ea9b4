// The tablet's speaker and microphone.

/** @import { Clip } from "./messages.js" */
import { post } from "./messages.js";

const MOST_BLOCKS = 36;
const FROZEN_CHECKS = 2;
// The game removes its own echo, and recognises unprocessed sound best.
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
/** @type {AudioWorkletNodeOptions} */
const MONO = { channelCount: 1, channelCountMode: "explicit" };

/**
 * Base64 of 16-bit little-endian samples, as floats. A plain loop keeps the reply prompt.
 * @param {string} samples
 */
function decoded(samples) {
  const bytes = atob(samples);
  const floats = new Float32Array(bytes.length / 2);
  for (let n = 0; n < floats.length; n++) {
    const unsigned = bytes.charCodeAt(2 * n) + 256 * bytes.charCodeAt(2 * n + 1);
    floats[n] = (unsigned < 32768 ? unsigned : unsigned - 65536) / 32768;
  }
  return floats;
}

/** @param {Int16Array[]} blocks They are all of one length. */
function joined(blocks) {
  const samples = new Int16Array(blocks.reduce((sum, block) => sum + block.length, 0));
  for (const [number, block] of blocks.entries()) samples.set(block, number * block.length);
  return samples;
}

export class Sound {
  /**
   * @param {(level: number) => void} onLevel It is given the microphone's loudness, from 0 to 1.
   * @param {() => void} onStateChange
   */
  constructor(onLevel, onStateChange) {
    this.onStateChange = onStateChange;
    this.context = this.newContext();
    this.clock = { time: 0, stillChecks: 0 };
    /** @type {AudioWorkletNode | null} */
    this.capture = null;
    /** @type {MediaStream | null} */
    this.stream = null;
    this.onLevel = onLevel;
    this.isSending = false;
    this.isUploading = false;
    /** @type {Int16Array[]} */
    this.blocks = [];
    /** @type {Promise<void> | null} */
    this.opening = null;
    // Otherwise an iPad's silent mode mutes the game.
    /** @type {Navigator & {audioSession?: {type: string}}} */
    const { audioSession } = navigator;
    if (audioSession) audioSession.type = "play-and-record";
  }

  get canPlay() {
    return this.context.state === "running" && this.clock.stillChecks < FROZEN_CHECKS;
  }

  get canHear() {
    const track = this.stream?.getAudioTracks()[0];
    return this.canPlay && track?.readyState === "live" && !track.muted;
  }

  /** Call this every second. After a lock, an iPad's context may claim to run while it is frozen. */
  checkClock() {
    const { state, currentTime } = this.context;
    const isStill = state === "running" && currentTime === this.clock.time;
    this.clock = { time: currentTime, stillChecks: isStill ? this.clock.stillChecks + 1 : 0 };
    if (this.clock.stillChecks === FROZEN_CHECKS) this.onStateChange();
  }

  /** Drops the context and the microphone, so that `start` begins afresh. */
  rebuild() {
    this.hush();
    this.context.onstatechange = null;
    this.context.close().catch(() => {});
    for (const track of this.stream?.getAudioTracks() ?? []) track.stop();
    this.context = this.newContext();
    this.clock = { time: 0, stillChecks: 0 };
    this.capture = this.stream = null;
  }

  newContext() {
    const context = new AudioContext();
    context.onstatechange = this.onStateChange;
    return context;
  }

  /** Browsers allow this only after a touch. It never fails: touch is enough to play. */
  async start() {
    this.context.resume().catch(() => {});
    if (this.stream?.active) return;
    this.opening ??= this.openMicrophone();
    await this.opening;
  }

  async openMicrophone() {
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED });
      this.context.resume().catch(() => {});
      if (!this.capture) {
        await this.context.audioWorklet.addModule("/page/capture.js");
        this.capture = new AudioWorkletNode(this.context, "capture", MONO);
        this.capture.port.onmessage = (event) => this.take(event.data);
        this.capture.connect(this.context.destination); // it is silent, but must be pulled
      }
      this.source?.disconnect();
      this.source = this.context.createMediaStreamSource(stream);
      this.source.connect(this.capture);
      this.stream = stream;
    } catch {
      this.stream = null;
    } finally {
      this.opening = null;
    }
  }

  /** @param {Int16Array} block */
  take(block) {
    if (!this.isSending || !this.canHear) {
      this.blocks = [];
      return;
    }
    const peak = block.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    this.onLevel(Math.min(1, Math.sqrt(peak / 8000)));
    this.blocks = [...this.blocks, block].slice(-MOST_BLOCKS);
    this.upload();
  }

  /** One request at a time, so that the sound arrives in order. */
  async upload() {
    if (this.isUploading) return;
    this.isUploading = true;
    while (this.blocks.length) {
      const samples = joined(this.blocks.splice(0));
      await post("/sound", samples, `&rate=${Math.round(this.context.sampleRate)}`);
    }
    this.isUploading = false;
  }

  /** @param {Clip} clip */
  play({ id, rate, samples }) {
    this.hush();
    const floats = decoded(samples);
    const buffer = this.context.createBuffer(1, floats.length, rate);
    buffer.copyToChannel(floats, 0);
    this.playing = new AudioBufferSourceNode(this.context, { buffer });
    this.playing.connect(this.context.destination);
    this.playing.onended = () => post("/played", `${id}`);
    this.playing.start();
  }

  hush() {
    if (!this.playing) return;
    this.playing.onended = null;
    this.playing.stop();
    this.playing = null;
  }
}
