// When a touch counts, and what it means.

import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, pointer, posted, tap, wait } from "./browser.js";
import { count, key, keys, load, PAUSE, PLAY, send, show } from "./game.js";
import { board, button, item, offer, scene } from "./scenes.js";

const CAT = item("cat", 100, 100, { answer: "cat", isButton: true });
const DOG = item("dog", 500, 100, { answer: "dog", isButton: true });
const ANIMALS = board(CAT, DOG);
const unasked = (asked) => ({ offer: { ...asked, isAsked: false }, waiting: null });
const moved = () => browser.animations.map(({ element }) => element.dataset.key ?? element.id);

test("a button answers once it has been shown for half a second, and only once", async () => {
  await load(PLAY, { scene: scene({ offer: offer("1", "yes", "no") }) });
  await wait(499);
  tap(key("no"));
  await wait(1);
  tap(key("yes"));
  await wait(PAUSE);
  tap(key("no"));
  assert.deepEqual([posted("/touch"), keys(".touched")], [["1:yes"], ["yes"]]);
});

for (const gap of [300, 500, 950, 2000]) {
  test(`touches every ${gap} ms only wiggle until the question ends, and then count`, async () => {
    await load(PLAY, { scene: scene(unasked(offer("1", "yes", "no"))) });
    for (let touches = 0; touches < 10; touches++) {
      await wait(gap);
      tap(key("yes"));
    }
    assert.deepEqual([posted("/touch"), moved()], [[], Array(10).fill("yes")]);
    send({ scene: scene({ offer: offer("1", "yes", "no") }) });
    tap(key("yes"));
    assert.deepEqual(posted("/touch"), ["1:yes"]);
  });
}

test("a child's second touch does not answer the next question", async () => {
  await load(PLAY);
  await show({ offer: offer("1", "roll") });
  tap();
  send({ scene: scene({ offer: offer("2", "roll") }) });
  await wait(1199);
  tap();
  assert.deepEqual(posted("/touch"), ["1:roll"]);
  await wait(1);
  tap();
  assert.deepEqual(posted("/touch"), ["1:roll", "2:roll"]);
});

test("a finger that landed at one question does not answer the next", async () => {
  await load(PLAY);
  await show({ offer: offer("1", "roll") });
  pointer("pointerdown");
  await show({ offer: offer("2", "roll") });
  pointer("pointerup");
  assert.deepEqual(posted("/touch"), []);
});

test("a palm answers nothing, whether it lands wide, grows or stays, and a finger counts", async () => {
  await load(PLAY);
  await show({ offer: offer("1", "yes", "no") });
  tap({ ...key("no"), size: 120 });
  pointer("pointerdown", key("no"));
  pointer("pointermove", { size: 120 });
  pointer("pointerup");
  assert.deepEqual(posted("/fumble"), []);
  pointer("pointerdown", key("no"));
  await wait(3000);
  pointer("pointerup");
  pointer("pointerdown", { ...key("no"), size: 120, id: 2 });
  tap(key("yes"));
  assert.deepEqual([posted("/touch"), posted("/fumble")], [["1:yes"], [""]]);
});

test("every contact gets a ripple at once, even with reduced motion and no game", async () => {
  await load();
  browser.reducesMotion = true;
  pointer("pointerdown", { target: "#cover" });
  pointer("pointerdown", { target: "#cover", id: 2, size: 120 });
  assert.equal(count(".ripple"), 2);
  await wait(500);
  assert.equal(count(".ripple"), 0);
});

test("what is no answer responds too, and the game learns that the child is trying", async () => {
  await load(PLAY);
  await show({ board: board(item("tree", 300, 600)), offer: offer("1", "yes", "no") });
  tap({ x: 300, y: 600 });
  tap({ target: "#host" });
  assert.deepEqual(moved(), ["tree", "yes", "no", "host", "yes", "no"]);
  assert.deepEqual([posted("/touch"), posted("/fumble")], [[], [""]]);
});

test("an answer that does not arrive can be given again", async () => {
  await load(PLAY);
  await show({ offer: offer("1", "yes") });
  browser.status = "unreachable";
  tap(key("yes"));
  await wait(PAUSE);
  assert.deepEqual(keys(".touched"), []);
  tap(key("yes"));
  assert.deepEqual(posted("/touch"), ["1:yes", "1:yes"]);
});

test("a late failure does not open the next question to a second answer", async () => {
  await load(PLAY);
  browser.status = "slow";
  await show({ offer: offer("1", "yes") });
  tap(key("yes"));
  await show({ offer: offer("2", "yes", "no") });
  tap(key("yes"));
  browser.requests.find(({ body }) => body === "1:yes").answer(409);
  await wait(PAUSE);
  tap(key("no"));
  assert.deepEqual(posted("/touch"), ["1:yes", "2:yes"]);
});

test("a keyboard's click answers", async () => {
  await load(PLAY);
  await show({ offer: offer("1", "yes") });
  pointer("click", { ...key("yes"), detail: 0 });
  assert.deepEqual(posted("/touch"), ["1:yes"]);
});

test("a small button is no easier to set off than an answer, and cuts no line short", async () => {
  const [shortcuts, asked] = [[button("help")], offer("1", "roll")];
  await load(PLAY);
  for (const early of [{}, unasked(asked), { offer: asked, waiting: null }]) {
    await show({ shortcuts, ...early });
    tap(key("help"));
  }
  assert.deepEqual(posted("/touch"), []);
  await show({ shortcuts, offer: asked });
  tap(key("help"));
  await wait(1199);
  tap(key("help"));
  await wait(1);
  tap();
  assert.deepEqual(posted("/touch"), ["1:help", "1:roll"]);
});

test("large answers on the board need no button, and a touch beside them is none", async () => {
  await load(PLAY);
  const bird = item("bird", 100, 400, { answer: "bird", isButton: true });
  await show({ board: board(CAT, DOG, bird), offer: offer("1", "cat", "dog") });
  assert.deepEqual([keys(".lit"), keys("#options button")], [["cat", "dog"], []]);
  assert.deepEqual(keys(".passed-over:not(.offered)"), ["bird"]);
  tap({ x: 300, y: 600 });
  tap({ x: 100, y: 400 });
  tap({ x: 500, y: 100 });
  assert.deepEqual(posted("/touch"), ["1:dog"]);
});

test("a small picture of an answer counts, but is not lit, which would be a hint", async () => {
  await load(PLAY);
  await show({ board: board({ ...CAT, isButton: false }), offer: offer("1", "cat", "bird") });
  assert.deepEqual([keys(".lit"), keys("#options button")], [[], ["cat", "bird"]]);
  tap({ x: 100, y: 100 });
  assert.deepEqual(posted("/touch"), ["1:cat"]);
});

test("answers that have no button are lit on the board", async () => {
  await load(PLAY);
  const small = board(...[CAT, DOG].map((each) => ({ ...each, isButton: false })));
  await show({ board: small, offer: { ...offer("1", "cat", "x"), answers: ["cat", "x", "dog"] } });
  assert.deepEqual(keys(".lit"), ["cat", "dog"]);
  tap({ x: 500, y: 100 });
  assert.deepEqual(posted("/touch"), ["1:dog"]);
});

test("with one option, or one that is the board, a touch anywhere on it answers", async () => {
  await load(PLAY);
  await show({ board: ANIMALS, offer: offer("1", "roll") });
  tap({ x: 300, y: 600 });
  await show({ offer: { ...offer("2", "resume", "stop"), board: "resume" } });
  assert.deepEqual(keys("#options button"), ["stop"]);
  tap({ x: 100, y: 100 });
  assert.deepEqual(posted("/touch"), ["1:roll", "2:resume"]);
});

test("an overlay's items can be touched, and those that it hides cannot", async () => {
  await load(PLAY);
  await show({ board: board(CAT), overlay: board(DOG), offer: offer("1", "cat", "dog") });
  tap({ x: 100, y: 100 });
  tap({ x: 500, y: 100 });
  assert.deepEqual(posted("/touch"), ["1:dog"]);
});

test("a relative's animal calls her, although it lies on the mat that rolls", async () => {
  const mat = item("mat", 400, 100, { answer: "roll", isButton: true, width: 780 });
  const seats = board(mat, item("seat-0", 60, 100), item("seat-1", 740, 100));
  const asked = { ...offer("1", "roll"), seats: { "seat-1": "hello-7" } };
  await load(PLAY);
  await show({ offer: asked, board: seats });
  for (const x of [740, 60]) {
    tap({ x, y: 100 });
    await wait(PAUSE);
  }
  assert.deepEqual(posted("/touch"), ["1:hello-7", "1:roll"]);
});
