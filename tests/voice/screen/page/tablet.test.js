import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "#page/connection.js";
import { Tablet } from "#page/tablet.js";
import { browser, posted, wait } from "./browser.js";

/** A tablet in this mode. As on the page, a lost connection makes it `offline`. */
function tabletIn(mode) {
  const nothing = () => {};
  const connection = new Connection(nothing, () => tablet.setMode("offline"));
  const tablet = new Tablet(connection, nothing, nothing);
  tablet.setMode(mode);
  return tablet;
}

for (const [microphone, body] of [
  ["allowed", "microphone"],
  ["refused", ""],
]) {
  test(`with the microphone ${microphone}, two touches join once and say so`, async () => {
    browser.microphone = microphone;
    const tablet = tabletIn("start");
    await Promise.all([tablet.join(), tablet.join()]);
    assert.deepEqual(posted("/join"), [body]);
  });
}

test("it joins without the microphone if nobody allows that within 2.5 s", async () => {
  browser.microphone = "undecided";
  tabletIn("start").join();
  await wait(2499);
  assert.deepEqual(posted("/join"), []);
  await wait(1);
  assert.deepEqual(posted("/join"), [""]);
});

test("the tablet that played rejoins a paused game with no touch", async () => {
  const tablet = tabletIn("play");
  tablet.setMode("paused");
  assert.equal(tablet.needsTouch, false);
  await wait();
  assert.deepEqual([tablet.needsTouch, posted("/join")], [false, ["microphone"]]);
});

test("it asks for a touch if the game does not take it back", async () => {
  const tablet = tabletIn("play");
  browser.status = 409;
  tablet.setMode("paused");
  await wait();
  assert.equal(tablet.needsTouch, true);
});

test("it asks for a touch instead, if the browser allows no sound without one", async () => {
  browser.allowsSound = false;
  const tablet = tabletIn("play");
  tablet.setMode("paused");
  await wait(5000);
  assert.deepEqual([tablet.needsTouch, posted("/join")], [true, []]);
});

test("once another device has played, it does not rejoin by itself", async () => {
  const tablet = tabletIn("play");
  tablet.setMode("busy");
  tablet.setMode("paused");
  await wait(5000);
  assert.deepEqual([tablet.needsTouch, posted("/join")], [true, []]);
});

test("only during a game does it report each second and keep the screen on", async () => {
  const tablet = tabletIn("play");
  await wait(3000);
  assert.deepEqual([posted("/alive").length, browser.wakeLocks], [3, 1]);
  tablet.setMode("start");
  await wait(3000);
  assert.deepEqual([posted("/alive").length, browser.wakeLocks], [3, 0]);
});

test("a report that is refused makes it connect again", async () => {
  const tablet = tabletIn("play");
  browser.status = 409;
  await wait(1700);
  assert.deepEqual([tablet.mode, browser.streams.length], ["offline", 1]);
});

test("it leaves the game when a call takes the speaker away", async () => {
  const tablet = tabletIn("play");
  await tablet.sound.start();
  const { context } = tablet.sound;
  context.onstatechange();
  assert.equal(tablet.mode, "play");
  context.state = "interrupted";
  context.onstatechange();
  assert.equal(tablet.mode, "offline");
});

for (const [fault, change] of [
  ["a frozen clock", { isFrozen: true }],
  ["a lasting interruption", { state: "interrupted", resume: () => new Promise(() => {}) }],
]) {
  test(`after ${fault} the game waits, and the next touch brings sound back`, async () => {
    const tablet = tabletIn("play");
    await tablet.sound.start();
    const stuck = Object.assign(tablet.sound.context, change);
    stuck.onstatechange();
    await wait(3000);
    assert.equal(tablet.mode, "offline");
    tablet.connection.close();
    tablet.setMode("paused");
    await wait(5000);
    assert.deepEqual([tablet.needsTouch, posted("/join")], [true, []]);
    await tablet.joinAtTouch();
    assert.deepEqual([stuck.state, posted("/join")], ["closed", ["microphone"]]);
    tablet.sound.isSending = true;
    browser.hear([7]);
    assert.deepEqual(posted("/sound"), [Int16Array.of(7)]);
  });
}
