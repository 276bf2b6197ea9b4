// The whole page: its covers, the host, the hand and the captions.

import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, posted, tap, wait } from "./browser.js";
import { count, keys, load, PAUSE, PLAY, send, show, TABLET } from "./game.js";
import { board, item, offer, scene } from "./scenes.js";

const COVER = { target: "#cover" };
const ANIMALS = board(
  item("cat", 100, 100, { answer: "cat" }),
  item("dog", 500, 100, { answer: "dog" }),
);
const cover = () => document.body.dataset.cover;
const find = (selector) => document.querySelector(selector);

function hide(isHidden) {
  document.hidden = isHidden;
  document.dispatchEvent(new Event("visibilitychange"));
}

test("options stand at the fair, and a board brings its own place", async () => {
  const shown = () => ["#place", "#options img"].map((x) => find(x).getAttribute("src"));
  await load(PLAY);
  await show({ offer: offer("1", "a b") });
  assert.deepEqual(shown(), ["/pictures/fair", "/props/a%20b"]);
  await show({ board: ANIMALS, offer: offer("1", "a b") });
  assert.deepEqual(shown(), ["/pictures/park", "/pictures/a%20b"]);
});

test("the mouth moves with a sentence, and stops when that is cut short", async () => {
  await load(PLAY);
  await show({ speech: [100, 20, 60] });
  const [{ element, keyframes, timing }] = browser.animations;
  const transform = [0, 1, 0.2, 0.6, 0].map((opening) => `scaleY(${opening})`);
  assert.deepEqual([element.id, keyframes, timing], ["mouth", { transform }, 250]);
  await show({});
  assert.equal(browser.animations[0].isCancelled, false);
  await show({ speech: [] });
  assert.equal(browser.animations[0].isCancelled, true);
});

test("the host points only while there is something to touch", async () => {
  await load(PLAY);
  await show({ offer: offer("1", "yes") });
  assert.equal(count("#host.pointing"), 1);
  await show({});
  assert.equal(count("#host.pointing"), 0);
});

test("a caption is text, never markup", async () => {
  await load(PLAY);
  assert.equal(find("#caption").hidden, true);
  await show({ caption: "Hello, <b>Mia</b>!" });
  assert.deepEqual([find("#caption").textContent, count("#caption *")], ["Hello, <b>Mia</b>!", 0]);
});

test("the hand comes after six idle seconds or with help, and touches every option", async () => {
  await load(PLAY, { scene: scene({ offer: offer("1", "a", "b", "c") }) });
  await wait(5999);
  assert.equal(find("#hand").hidden, true);
  await wait(1);
  let presses = 0;
  for (; !find("#hand").hidden; await wait(550)) presses += count("#hand.down");
  assert.equal(presses, 3);
  send({ scene: scene({ offer: offer("1", "a", "b", "c"), hints: 1 }) });
  assert.equal(find("#hand").hidden, false);
  send({ scene: scene({ hints: 1 }) });
  assert.equal(find("#hand").hidden, true);
});

test("the page tells the game its shape, and again when it is turned", async () => {
  await load(PLAY);
  browser.isTall = true;
  browser.turn();
  assert.deepEqual(posted("/shape"), ["square", "tall"]);
});

test("any touch ends a nap, during which the microphone sends nothing", async () => {
  await load(TABLET, { mode: "start" });
  await wait(PAUSE);
  tap(COVER);
  await wait();
  send(PLAY);
  browser.hear([1]);
  await show({ napping: true });
  browser.hear([2]);
  tap(COVER);
  assert.deepEqual(
    [cover(), posted("/touch"), posted("/sound")],
    ["nap", ["wake"], [Int16Array.of(1)]],
  );
});

test("a lost connection keeps the board behind a cloud, which reloads only once it lasts", async () => {
  await load(PLAY);
  await show({ board: ANIMALS, offer: offer("1", "cat") });
  browser.streams[0].onerror();
  await wait(14_999);
  tap(COVER);
  assert.deepEqual([cover(), keys(".item"), posted("/touch")], ["offline", ["cat", "dog"], []]);
  assert.equal(browser.reloads, 0);
  await wait(1);
  tap(COVER);
  assert.equal(browser.reloads, 1);
});

test("each mode has its cover, and the start picture clears the board", async () => {
  await load(TABLET, PLAY, { scene: scene({ board: ANIMALS }) });
  assert.equal(cover(), "");
  for (const [mode, expected] of [
    ["start", "start"],
    ["busy", "busy"],
    ["paused", "start"],
  ]) {
    send({ mode });
    assert.deepEqual([cover(), keys(".item")], [expected, []]);
  }
});

test("a locked screen falls silent and stays away until it is unlocked", async () => {
  await load(TABLET, PLAY, { clip: { id: 1, rate: 22050, samples: "AAA=" } });
  hide(true);
  await wait(60_000);
  const open = () => browser.streams.map((x) => x.isOpen);
  assert.deepEqual([browser.clips[0].isPlaying, open(), posted("/alive")], [false, [false], []]);
  hide(false);
  assert.deepEqual(open(), [false, true]);
});

test("a page that opens out of view connects when it is shown", async () => {
  document.hidden = true;
  await load();
  assert.equal(browser.streams.length, 0);
  hide(false);
  assert.equal(browser.streams.length, 1);
});

test("a wake lock that was refused is asked for again at any touch, and held once", async () => {
  browser.allowsWakeLock = false;
  await load(TABLET, PLAY);
  await wait();
  browser.allowsWakeLock = true;
  tap();
  tap();
  await wait();
  assert.equal(browser.wakeLocks, 1);
});

test("when the conversation is over, the page does not connect again", async () => {
  await load(PLAY, { mode: "over" });
  hide(true);
  hide(false);
  await wait(60_000);
  assert.deepEqual([cover(), browser.streams.map((x) => x.isOpen)], ["over", [false]]);
});
