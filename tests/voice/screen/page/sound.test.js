import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Sound } from "#page/sound.js";
import { browser, posted, wait } from "./browser.js";

async function listening(onLevel = () => {}) {
  const sound = new Sound(onLevel, () => {});
  await sound.start();
  sound.isSending = true;
  return sound;
}

const uploads = () => posted("/sound").map((samples) => [...samples]);
const clip = (id, bytes = [0, 0]) => ({
  id,
  rate: 22050,
  samples: btoa(String.fromCharCode(...bytes)),
});

test("sound that is heard during a request follows it, joined and in order", async () => {
  await listening();
  browser.status = "slow";
  for (const block of [
    [1, 2],
    [3, 4],
    [5, 6],
  ])
    browser.hear(block);
  assert.deepEqual(uploads(), [[1, 2]]);
  browser.requests[0].answer(204);
  await wait();
  assert.deepEqual(uploads(), [
    [1, 2],
    [3, 4, 5, 6],
  ]);
  assert.equal(browser.requests[1].query.get("rate"), "48000");
});

test("behind a request that hangs, only the newest 36 blocks are kept", async () => {
  await listening();
  browser.status = "slow";
  const samples = [...Array(100).keys()];
  for (const sample of samples) browser.hear([sample]);
  await wait(4000);
  assert.deepEqual(uploads(), [[0], samples.slice(-36)]);
});

test("when sending stops, what was waiting is dropped too", async () => {
  const sound = await listening();
  browser.status = "slow";
  browser.hear([1]);
  browser.hear([2]);
  sound.isSending = false;
  browser.hear([3]);
  await wait(4000);
  assert.deepEqual(uploads(), [[1]]);
});

test("a muted microphone sends nothing", async () => {
  const sound = await listening();
  browser.track.muted = true;
  browser.hear([1]);
  assert.deepEqual([sound.canHear, uploads()], [false, []]);
});

test("the level follows the peak, from 0 to 1", async () => {
  const levels = [];
  await listening((level) => levels.push(level));
  for (const block of [
    [0, 0],
    [5, -2000],
    [32767, 0],
  ])
    browser.hear(block);
  assert.deepEqual(levels, [0, 0.5, 1]);
});

test("the microphone is asked for once", async () => {
  const sound = new Sound();
  await Promise.all([sound.start(), sound.start()]);
  await sound.start();
  assert.deepEqual([browser.microphoneRequests, sound.canHear], [1, true]);
});

test("with the microphone refused it still plays, and the next start asks again", async () => {
  browser.microphone = "refused";
  const sound = await listening();
  assert.deepEqual([sound.canPlay, sound.canHear], [true, false]);
  browser.microphone = "allowed";
  await sound.start();
  assert.equal(sound.canHear, true);
});

test("a clip's samples are signed and little-endian", () => {
  new Sound().play(clip(1, [0, 0, 0, 0x40, 0xff, 0x7f, 0, 0x80, 0xff, 0xff]));
  const { floats, rate } = browser.clips[0].buffer;
  assert.deepEqual([...floats], [0, 0.5, 32767 / 32768, -1, -1 / 32768]);
  assert.equal(rate, 22050);
});

test("only a clip that plays to its end is reported", () => {
  const sound = new Sound();
  sound.play(clip(1));
  sound.hush();
  sound.play(clip(2));
  sound.play(clip(3));
  assert.deepEqual(
    browser.clips.map((x) => x.isPlaying),
    [false, false, true],
  );
  browser.clips[2].onended();
  assert.deepEqual(posted("/played"), ["3"]);
});
