import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, pointer, posted, tap, wait } from "./browser.js";
import { count, keys, load, PLAY, send, show } from "./game.js";
import { board, item, offer, piece, scene } from "./scenes.js";

const [A, B] = [piece("a", 100), piece("b", 500)];
const IN_ITS_SLOT = "translate(0px, -500px) scale(2)";

/** Pieces `a` and `b` lie at (100, 700) and (500, 700). Their slots are 500 higher. */
async function jigsaw(asked = offer("1", "a", "b")) {
  await load(PLAY);
  await show({ board: board(A, B), offer: asked });
}

function drag([x, y], [toX, toY], id = 1) {
  pointer("pointerdown", { x, y, id });
  pointer("pointermove", { x: toX, y: toY, id });
  pointer("pointerup", { id });
}

const touch = (x, y) => tap({ x, y });
const shift = () => document.querySelector('[data-key="a"]').style.transform || "";

test("a piece that is let go within reach snaps into its slot and answers", async () => {
  await jigsaw();
  drag([100, 700], [148, 264]);
  assert.deepEqual([posted("/touch"), shift(), count("#options *")], [["1:a"], IN_ITS_SLOT, 0]);
});

test("a piece that is let go out of reach comes back, and the child is not idle", async () => {
  await jigsaw();
  drag([100, 700], [149, 264]);
  assert.deepEqual([posted("/touch"), shift(), posted("/fumble")], [[], "", [""]]);
});

test("a finger that slides by up to 24 units has only touched the piece", async () => {
  await jigsaw();
  pointer("pointerdown", { x: 100, y: 700 });
  pointer("pointermove", { x: 124, y: 700 });
  assert.equal(shift(), "");
  pointer("pointermove", { x: 125, y: 700 });
  pointer("pointermove", { x: 110, y: 700 });
  assert.equal(shift(), "translate(10px, 0px) scale(2)");
});

test("touching a piece and then its slot places the piece that was touched last", async () => {
  await jigsaw();
  touch(100, 700);
  touch(500, 700);
  assert.deepEqual(keys(".held"), ["b"]);
  touch(500, 200);
  assert.deepEqual([posted("/touch"), keys(".held")], [["1:b"], []]);
});

test("the last piece is not placed by a touch just anywhere", async () => {
  await load(PLAY);
  await show({ board: board(A), offer: offer("1", "a") });
  touch(700, 400);
  assert.deepEqual(posted("/touch"), []);
});

for (const size of [120, 20]) {
  test(`with a contact ${size} px wide resting on a piece, that piece can be dragged`, async () => {
    await jigsaw();
    pointer("pointerdown", { x: 100, y: 700, id: 2, size });
    drag([100, 700], [100, 200]);
    pointer("pointerup", { id: 2, size });
    assert.deepEqual([posted("/touch"), shift()], [["1:a"], IN_ITS_SLOT]);
  });
}

test("a contact that grows into a palm lets its piece go, and leaves the chosen one", async () => {
  await jigsaw();
  touch(500, 700);
  pointer("pointerdown", { x: 100, y: 700 });
  pointer("pointermove", { x: 100, y: 200 });
  pointer("pointermove", { x: 100, y: 200, size: 120 });
  pointer("pointerup");
  assert.deepEqual([posted("/touch"), shift(), keys(".held")], [[], "", ["b"]]);
});

test("after two misses the slot glows, until another piece is taken", async () => {
  await jigsaw();
  drag([100, 700], [400, 400]);
  assert.equal(count(".hint"), 0);
  drag([100, 700], [400, 400]);
  const { left, top, width } = document.querySelector(".hint").style;
  assert.deepEqual([left, top, width], ["60px", "160px", "80px"]);
  touch(500, 700);
  assert.equal(count(".hint"), 0);
});

test("pieces that are placed while the game talks stay, and answer later in order", async () => {
  await jigsaw(null);
  drag([500, 700], [500, 200]);
  drag([100, 700], [100, 200]);
  for (let seconds = 0; seconds < 20; seconds++) await show({});
  drag([100, 700], [400, 400]);
  assert.deepEqual([posted("/touch"), shift()], [[], IN_ITS_SLOT]);
  await show({ offer: offer("1", "a", "b") });
  await show({ board: board(A, item("b", 500, 200)), offer: offer("2", "a") });
  assert.deepEqual(posted("/touch"), ["1:b", "2:a"]);
});

test("a piece whose answer is lost on its way sends it again", async () => {
  await jigsaw();
  browser.status = "unreachable";
  drag([100, 700], [100, 200]);
  browser.status = 204;
  await wait(2000);
  assert.deepEqual([posted("/touch"), shift()], [["1:a", "1:a"], IN_ITS_SLOT]);
});

test("a new board leaves a piece under the finger", async () => {
  await jigsaw();
  pointer("pointerdown", { x: 100, y: 700 });
  pointer("pointermove", { x: 300, y: 400 });
  await show({ board: board(A) });
  assert.equal(shift(), "translate(200px, -300px) scale(2)");
});

test("each game starts clean, whatever was held, glowed or waited in the last", async () => {
  await jigsaw(null);
  drag([500, 700], [500, 200]);
  for (const x of [100, 700, 700]) touch(x, 700);
  assert.deepEqual([count(".hint"), keys(".held")], [1, ["a"]]);
  await show({ board: null });
  await show({ board: board(A, B), offer: offer("2", "a", "b") });
  assert.deepEqual([count(".hint"), keys(".held"), posted("/touch")], [0, [], []]);
});

test("the hand shows how to drag, but after the first piece only as a hint", async () => {
  const idle = async (fields) => {
    for (let seconds = 0; seconds < 5; seconds++) await show(fields);
    return [count("#hand:not([hidden])"), count(".hint")];
  };
  await jigsaw();
  assert.deepEqual(await idle({ offer: offer("1", "a", "b") }), [1, 1]);
  touch(100, 200);
  const next = { board: board(item("a", 100, 200), B), offer: offer("2", "b") };
  assert.deepEqual(await idle(next), [0, 0]);
  send({ scene: scene({ ...next, hints: 1 }) });
  assert.equal(document.getElementById("hand").style.transform, "translate(500px, 700px)");
});
