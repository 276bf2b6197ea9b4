// The whole page: messages in, and touches out.

import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, pointer, posted, wait } from "./browser.js";
import { board, button, item, offer, piece, scene } from "./scenes.js";

const PAUSE = 2000;
let loads = 0;

/** Loads the page, and sends it these messages. */
async function load(...messages) {
  await import(`#page/main.js?${loads++}`);
  messages.forEach(send);
}

function send(message) {
  browser.streams.at(-1).send(message);
}

/** Shows a scene, and waits until a touch would count. */
async function show(fields) {
  send({ scene: scene(fields) });
  await wait(PAUSE);
}

function tap(where) {
  pointer("pointerdown", where);
  pointer("pointerup", where);
  pointer("click", { ...where, detail: 1 });
}

const key = (key) => ({ target: `[data-key="${key}"]` });
const keys = (selector) => [...document.querySelectorAll(selector)].map((x) => x.dataset.key);
const cover = () => document.body.dataset.cover;
const PLAY = { mode: "play" };
const TABLET = { tablet: true };
const ANIMALS = board(
  item("cat", 100, 100, { answer: "cat" }),
  item("dog", 500, 100, { answer: "dog" }),
);

test("a button answers once it has been shown, and only once", async () => {
  await load(PLAY, { scene: scene({ offer: offer("1", "yes", "no") }) });
  tap(key("1:no"));
  await wait(PAUSE);
  tap(key("1:yes"));
  await wait();
  tap(key("1:no"));
  assert.deepEqual([posted("/touch"), keys(".touched")], [["1:yes"], ["1:yes"]]);
});

test("an answer that does not arrive can be given again", async () => {
  await load(PLAY);
  await show({ offer: offer("1", "yes") });
  browser.status = "unreachable";
  tap(key("1:yes"));
  await wait();
  assert.deepEqual(keys(".touched"), []);
  tap(key("1:yes"));
  assert.deepEqual(posted("/touch"), ["1:yes", "1:yes"]);
});

test("a late failure does not open the next question to a second answer", async () => {
  await load(PLAY);
  browser.status = "slow";
  await show({ offer: offer("1", "yes") });
  tap(key("1:yes"));
  await show({ offer: offer("2", "yes", "no") });
  tap(key("2:yes"));
  browser.requests[0].answer(409);
  await wait();
  tap(key("2:no"));
  assert.deepEqual(posted("/touch"), ["1:yes", "2:yes"]);
});

test("a keyboard's click answers", async () => {
  await load(PLAY);
  await show({ offer: offer("1", "yes") });
  pointer("click", key("1:yes"));
  assert.deepEqual(posted("/touch"), ["1:yes"]);
});

test("a shortcut works at once, but again only after a pause", async () => {
  await load(PLAY, { scene: scene({ shortcuts: [button("help")] }) });
  tap(key("help"));
  await wait(1199);
  tap(key("help"));
  assert.deepEqual(posted("/touch"), ["help"]);
  await wait(1200);
  tap(key("help"));
  assert.deepEqual(posted("/touch"), ["help", "help"]);
});

test("answers on the board glow, and a touch beside them chooses neither", async () => {
  await load(PLAY);
  await show({ board: ANIMALS, offer: offer("1", "cat", "dog") });
  assert.deepEqual(keys(".glows"), ["cat", "dog"]);
  tap({ x: 300, y: 600 });
  tap({ x: 500, y: 100 });
  assert.deepEqual(posted("/touch"), ["1:dog"]);
});

test("if only one of two answers is on the board, it does not glow", async () => {
  await load(PLAY);
  await show({ board: ANIMALS, offer: offer("1", "cat", "bird") });
  assert.deepEqual([keys(".offered"), keys(".glows")], [["cat"], []]);
});

test("with one option, a touch anywhere on the board chooses it", async () => {
  await load(PLAY);
  await show({ board: ANIMALS, offer: offer("1", "roll") });
  tap({ x: 300, y: 600 });
  assert.deepEqual(posted("/touch"), ["1:roll"]);
});

test("an item behind the overlay cannot be touched", async () => {
  await load(PLAY);
  await show({ board: ANIMALS, overlay: board(), offer: offer("1", "cat", "dog") });
  tap({ x: 100, y: 100 });
  assert.deepEqual(posted("/touch"), []);
});

test("a loose piece has no button, and if it is placed early it answers later", async () => {
  await load(PLAY);
  await show({ board: board(piece("a", 100)) });
  tap({ x: 100, y: 700 });
  tap({ x: 100, y: 200 });
  await show({ offer: offer("1", "a", "other") });
  assert.deepEqual([keys("#options button"), posted("/touch")], [["1:other"], ["1:a"]]);
});

test("a piece that is held when its game stops takes no touch from the next game", async () => {
  await load(PLAY);
  await show({ board: board(piece("a", 300)), offer: offer("1", "a") });
  tap({ x: 300, y: 700 });
  await show({ board: null });
  await show({ board: ANIMALS, offer: offer("2", "cat", "dog") });
  tap({ x: 100, y: 100 });
  assert.deepEqual(posted("/touch"), ["2:cat"]);
});

test("a slot glows only until its piece is placed, even if that is done by voice", async () => {
  await load(PLAY);
  await show({ board: board(piece("a", 100), piece("b", 500)), offer: offer("1", "a", "b") });
  tap({ x: 100, y: 700 });
  tap({ x: 700, y: 400 });
  tap({ x: 700, y: 400 });
  await show({ board: board(piece("a", 100), item("b", 500, 200)), offer: offer("2", "a") });
  assert.deepEqual([keys(".hint").length, keys(".held")], [1, ["a"]]);
  await show({ board: board(item("a", 100, 200), item("b", 500, 200)) });
  assert.deepEqual([keys(".hint").length, keys(".held")], [0, []]);
});

test("any touch ends a nap, during which the microphone sends nothing", async () => {
  await load(TABLET, { mode: "start" });
  await wait(PAUSE);
  tap({ target: "#cover" });
  await wait();
  send(PLAY);
  browser.hear([1]);
  await show({ napping: true });
  browser.hear([2]);
  tap({ target: "#cover" });
  assert.deepEqual(
    [cover(), posted("/touch"), posted("/sound")],
    ["nap", ["wake"], [Int16Array.of(1)]],
  );
});

test("a lost connection keeps the board behind its cover, and takes no touch", async () => {
  await load(PLAY);
  await show({ board: ANIMALS, offer: offer("1", "cat") });
  browser.streams[0].onerror();
  await wait(PAUSE);
  tap({ x: 100, y: 100 });
  assert.deepEqual([cover(), keys(".item"), posted("/touch")], ["offline", ["cat", "dog"], []]);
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

test("when the conversation is over, the page does not connect again", async () => {
  await load(PLAY, { mode: "over" });
  await wait(60_000);
  assert.deepEqual([cover(), browser.streams.map((x) => x.isOpen)], ["over", [false]]);
});
