// The tablet's speaker and microphone.

import { post } from "./connection.js";

const MOST_BLOCKS = 36;
// The game removes its own echo, and recognises unprocessed sound best.
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/** Base64 of 16-bit little-endian samples, as floats. A plain loop keeps the reply prompt. */
function decoded(samples) {
  const bytes = atob(samples);
  const floats = new Float32Array(bytes.length / 2);
  for (let n = 0; n < floats.length; n++) {
    const unsigned = bytes.charCodeAt(2 * n) + 256 * bytes.charCodeAt(2 * n + 1);
    floats[n] = (unsigned < 32768 ? unsigned : unsigned - 65536) / 32768;
  }
  return floats;
}

export class Sound {
  constructor(onLevel, onStateChange) {
    this.context = new AudioContext();
    this.context.onstatechange = onStateChange;
    this.onLevel = onLevel;
    this.isSending = false;
    this.blocks = [];
    // Otherwise an iPad's silent mode mutes the game.
    if (navigator.audioSession) navigator.audioSession.type = "play-and-record";
  }

  get canPlay() {
    return this.context.state === "running";
  }

  get canHear() {
    const track = this.stream?.getAudioTracks()[0];
    return this.canPlay && track?.readyState === "live" && !track.muted;
  }

  /** Browsers allow this only after a touch. It never fails: touch is enough to play. */
  async start() {
    this.context.resume().catch(() => {});
    if (!this.stream?.active) await (this.opening ??= this.openMicrophone());
  }

  async openMicrophone() {
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED });
      this.context.resume().catch(() => {});
      if (!this.capture) {
        await this.context.audioWorklet.addModule("/page/capture.js");
        const mono = { channelCount: 1, channelCountMode: "explicit" };
        this.capture = new AudioWorkletNode(this.context, "capture", mono);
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

  take(block) {
    if (!this.isSending || !this.canHear) return void (this.blocks = []);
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
      const blocks = this.blocks.splice(0);
      const joined = new Int16Array(blocks.length * blocks[0].length);
      blocks.forEach((block, number) => joined.set(block, number * block.length));
      await post("/sound", joined, `&rate=${Math.round(this.context.sampleRate)}`);
    }
    this.isUploading = false;
  }

  play({ id, rate, samples }) {
    this.hush();
    const floats = decoded(samples);
    const buffer = this.context.createBuffer(1, floats.length, rate);
    buffer.copyToChannel(floats, 0);
    this.playing = new AudioBufferSourceNode(this.context, { buffer });
    this.playing.connect(this.context.destination);
    this.playing.onended = () => post("/played", String(id));
    this.playing.start();
  }

  hush() {
    if (!this.playing) return;
    this.playing.onended = null;
    this.playing.stop();
    this.playing = null;
  }
}
