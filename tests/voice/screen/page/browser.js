// What the page needs of a browser: index.html in a DOM without layout, a clock that tests move,
// and stand-ins for the network and for sound. Import it first. Each test gets all of them anew.

import { readFileSync } from "node:fs";
import { afterEach, beforeEach } from "node:test";
import FakeTimers from "@sinonjs/fake-timers";
import { parseHTML } from "linkedom";

const HTML = readFileSync(new URL("../../../../voice/screen/page/index.html", import.meta.url));
const TIMERS = ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "performance"];

/** What the page has done, and how the browser is to behave. */
export const browser = {};

/** Moves the clock on, and lets all promises settle. */
export function wait(milliseconds = 0) {
  return browser.clock.tickAsync(milliseconds);
}

/** The bodies that were posted to a path. */
export function posted(path) {
  return browser.requests.filter((request) => request.path === path).map(({ body }) => body);
}

/** The board lies at the screen's corner in its own size, so `x` and `y` are also its units. */
export function pointer(
  type,
  { x = 0, y = 0, id = 1, size = 20, target = "#table", ...more } = {},
) {
  const event = { clientX: x, clientY: y, pointerId: id, width: size, height: size, ...more };
  event.target = document.querySelector(target);
  for (const listener of browser.listeners[type] ?? []) listener(event);
}

export function tap(where) {
  pointer("pointerdown", where);
  pointer("pointerup", where);
  pointer("click", { ...where, detail: 1 });
}

function fetch(address, { method, body, signal }) {
  const { pathname, searchParams } = new URL(address, "http://page.test");
  return new Promise((resolve, reject) => {
    const answer = (status) => resolve({ status });
    browser.requests.push({ method, path: pathname, query: searchParams, body, answer });
    signal?.addEventListener("abort", () => reject(signal.reason));
    if (browser.status === "unreachable") reject(new TypeError("Failed to fetch"));
    else if (browser.status !== "slow") answer(browser.status);
  });
}

class EventSource {
  static CLOSED = 2;
  readyState = 0;

  constructor(address) {
    this.address = address;
    browser.streams.push(this);
  }

  get isOpen() {
    return this.readyState !== EventSource.CLOSED;
  }

  send(message) {
    if (this.isOpen) this.onmessage({ data: JSON.stringify(message) });
  }

  close() {
    this.readyState = EventSource.CLOSED;
  }
}

class AudioNode {
  connect() {}
  disconnect() {}
}

class AudioContext {
  state = "suspended";
  sampleRate = 48000;
  audioWorklet = { addModule: async () => {} };

  get currentTime() {
    return this.isFrozen ? 1 : performance.now() / 1000;
  }

  async close() {
    this.state = "closed";
  }

  /** Until sound is allowed, a browser leaves the promise open. */
  async resume() {
    if (browser.allowsSound) this.state = "running";
    else await new Promise(() => {});
  }

  createMediaStreamSource() {
    return new AudioNode();
  }

  createBuffer(_channels, length, rate) {
    const floats = new Float32Array(length);
    return { rate, floats, copyToChannel: (samples) => floats.set(samples) };
  }
}

class AudioWorkletNode extends AudioNode {
  port = {};

  constructor() {
    super();
    browser.hear = (samples) => this.port.onmessage({ data: Int16Array.from(samples) });
  }
}

class AudioBufferSourceNode extends AudioNode {
  constructor(_context, { buffer }) {
    super();
    this.buffer = buffer;
  }

  start() {
    this.isPlaying = true;
    browser.clips.push(this);
  }

  /** A browser reports the end in the same way, whether or not the clip was cut short. */
  stop() {
    this.isPlaying = false;
    this.onended?.();
  }
}

async function getUserMedia() {
  browser.microphoneRequests++;
  if (browser.microphone === "refused") throw new Error("Permission denied");
  if (browser.microphone === "undecided") await new Promise(() => {});
  return { active: true, getAudioTracks: () => [browser.track] };
}

async function requestWakeLock() {
  if (!browser.allowsWakeLock) throw new Error("No gesture was near");
  browser.wakeLocks++;
  const lock = { released: false };
  lock.release = () => {
    lock.released = true;
    browser.wakeLocks--;
  };
  return lock;
}

function animate(keyframes, timing) {
  const animation = { element: this, keyframes, timing, isCancelled: false };
  animation.cancel = () => {
    animation.isCancelled = true;
    animation.oncancel?.();
  };
  browser.animations.push(animation);
  return animation;
}

function reset() {
  Object.assign(browser, {
    status: 204,
    allowsSound: true,
    allowsWakeLock: true,
    isTall: false,
    microphone: "allowed",
    track: { readyState: "live", muted: false, stop() {} },
    reducesMotion: false,
    requests: [],
    streams: [],
    clips: [],
    animations: [],
    listeners: {},
    microphoneRequests: 0,
    wakeLocks: 0,
    reloads: 0,
  });
  const { document, Element, HTMLElement, Event, Image } = parseHTML(HTML.toString());
  Element.prototype.animate = animate;
  Element.prototype.getBoundingClientRect = () => ({ left: 0, top: 0, width: 800, height: 800 });
  const stored = new Map();
  const globals = {
    ...{ document, Element, HTMLElement, Event, Image, fetch, EventSource },
    ...{ AudioContext, AudioWorkletNode, AudioBufferSourceNode },
    innerWidth: 1024,
    innerHeight: 768,
    getComputedStyle: () => ({ columnGap: "10px" }),
    location: { reload: () => browser.reloads++ },
    navigator: { mediaDevices: { getUserMedia }, wakeLock: { request: requestWakeLock } },
    sessionStorage: {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => stored.set(key, value),
      removeItem: (key) => stored.delete(key),
    },
    addEventListener: (type, listener) => {
      browser.listeners[type] = [...(browser.listeners[type] ?? []), listener];
    },
    matchMedia: (query) => ({
      get matches() {
        return query.includes("motion") ? browser.reducesMotion : browser.isTall;
      },
      addEventListener: (_type, listener) => {
        browser.turn = listener;
      },
    }),
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
}

reset();
beforeEach(() => {
  reset();
  browser.clock = FakeTimers.install({ toFake: TIMERS });
});
afterEach(() => browser.clock.uninstall());
