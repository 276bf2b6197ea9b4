import assert from "node:assert/strict";
import { test } from "node:test";

const processors = {};
Object.assign(globalThis, {
  sampleRate: 16000,
  registerProcessor: (name, processor) => Object.assign(processors, { [name]: processor }),
  AudioWorkletProcessor: class {
    sent = [];
    port = { postMessage: (block) => this.sent.push(block) };
  },
});
await import("#page/capture.js");

test("sound is cut into blocks of 25 ms, and no sample is lost between them", () => {
  const capture = new processors.capture();
  const samples = [...Array(7 * 128).keys()];
  for (let start = 0; start < samples.length; start += 128) {
    capture.process([
      [Float32Array.from(samples.slice(start, start + 128), (n) => (n + 0.5) / 32767)],
    ]);
  }
  assert.deepEqual(
    capture.sent.map((block) => [...block]),
    [samples.slice(0, 400), samples.slice(400, 800)],
  );
});

test("sound that is too loud is clipped, and does not wrap around", () => {
  const capture = new processors.capture();
  capture.process([[Float32Array.of(1.5, -1.5, ...Array(398).fill(0))]]);
  assert.deepEqual([...capture.sent[0].slice(0, 3)], [32767, -32767, 0]);
});

test("with no microphone connected it keeps running", () => {
  assert.equal(new processors.capture().process([[]]), true);
});
