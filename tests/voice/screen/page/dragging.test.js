import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { BoardView } from "#page/board.js";
import { Dragging } from "#page/dragging.js";
import { pointer, wait } from "./browser.js";
import { board, piece } from "./scenes.js";

/** Pieces `a` and `b` lie at (100, 700) and (500, 700). Their slots are 500 higher. */
function jigsaw() {
  const view = new BoardView(document.getElementById("board"), document.getElementById("table"));
  view.show(board(piece("a", 100), piece("b", 500)), new Set());
  const game = { isAsking: true, answers: [] };
  const dragging = new Dragging(view, (answer) => {
    if (game.isAsking) game.answers.push(answer);
    return game.isAsking;
  });
  addEventListener("pointerdown", (event) => dragging.press(event));
  return { view, dragging, game, a: view.nodes.get("a") };
}

function drag([x, y], [toX, toY]) {
  pointer("pointerdown", { x, y });
  pointer("pointermove", { x: toX, y: toY });
  pointer("pointerup");
}

const tap = (x, y) => drag([x, y], [x, y]);
const count = (selector) => document.querySelectorAll(selector).length;

test("a piece that is let go within reach snaps into its slot and answers", () => {
  const { game, a } = jigsaw();
  drag([100, 700], [148, 264]);
  assert.deepEqual(game.answers, ["a"]);
  assert.equal(a.box.style.transform, "translate(0px, -500px) scale(2)");
});

test("a piece that is let go out of reach comes back", () => {
  const { game, a } = jigsaw();
  drag([100, 700], [149, 264]);
  assert.deepEqual([game.answers, a.dragged], [[], null]);
});

test("a finger that slides by up to 24 units has only touched the piece", () => {
  const { a } = jigsaw();
  pointer("pointerdown", { x: 100, y: 700 });
  pointer("pointermove", { x: 124, y: 700 });
  assert.equal(a.dragged, null);
  pointer("pointermove", { x: 125, y: 700 });
  pointer("pointermove", { x: 110, y: 700 });
  assert.deepEqual(a.dragged, { x: 110, y: 700, scale: 2 });
});

test("touching a piece and then its slot places the piece that was touched last", () => {
  const { game } = jigsaw();
  tap(100, 700);
  tap(500, 700);
  assert.equal(count(".held"), 1);
  tap(500, 200);
  assert.deepEqual([game.answers, count(".held")], [["b"], 0]);
});

test("a touch beside the pieces is not its business", () => {
  const { dragging } = jigsaw();
  assert.equal(dragging.press({ clientX: 100, clientY: 200, pointerId: 1 }), false);
});

test("a second finger neither takes a piece nor lets the first go", () => {
  const { game } = jigsaw();
  pointer("pointerdown", { x: 100, y: 700 });
  pointer("pointermove", { x: 100, y: 200 });
  for (const type of ["pointerdown", "pointermove", "pointerup"])
    pointer(type, { x: 500, y: 700, id: 2 });
  assert.deepEqual(game.answers, []);
  pointer("pointerup");
  assert.deepEqual(game.answers, ["a"]);
});

test("after two misses the slot glows, until another piece is taken", () => {
  jigsaw();
  drag([100, 700], [400, 400]);
  assert.equal(count(".hint"), 0);
  drag([100, 700], [400, 400]);
  const { left, top, width } = document.querySelector(".hint").style;
  assert.deepEqual([left, top, width], ["60px", "160px", "80px"]);
  tap(500, 700);
  assert.equal(count(".hint"), 0);
});

test("pieces that are placed before the game asks answer later, one at a time and in order", () => {
  const { dragging, game } = jigsaw();
  game.isAsking = false;
  drag([500, 700], [500, 200]);
  drag([100, 700], [100, 200]);
  game.isAsking = true;
  dragging.update();
  assert.deepEqual(game.answers, ["b"]);
  dragging.update();
  dragging.update();
  assert.deepEqual(game.answers, ["b", "a"]);
});

test("a placed piece cannot be taken again, until its answer has been lost for 6 s", async () => {
  const { game } = jigsaw();
  drag([100, 700], [100, 200]);
  await wait(5999);
  drag([100, 700], [100, 200]);
  assert.deepEqual(game.answers, ["a"]);
  await wait(1);
  drag([100, 700], [100, 200]);
  assert.deepEqual(game.answers, ["a", "a"]);
});

test("a piece that has come back no longer waits to answer", async () => {
  const { dragging, game } = jigsaw();
  game.isAsking = false;
  drag([100, 700], [100, 200]);
  await wait(6000);
  game.isAsking = true;
  dragging.update();
  assert.deepEqual(game.answers, []);
});

test("a new board leaves a piece under the finger", () => {
  const { view, a } = jigsaw();
  pointer("pointerdown", { x: 100, y: 700 });
  pointer("pointermove", { x: 300, y: 400 });
  view.show(board(piece("a", 100)), new Set());
  assert.deepEqual(a.dragged, { x: 300, y: 400, scale: 2 });
});
