import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { addSprites, BoardView } from "#page/board.js";
import { browser } from "./browser.js";
import { board, item, motion } from "./scenes.js";

const STILL = new Set();
addSprites({ one: "<svg/>", two: "<svg/>", three: "<svg/>" });

function showing(...items) {
  const view = new BoardView(document.getElementById("board"), document.getElementById("table"));
  view.show(board(...items), STILL);
  return view;
}

const keys = () => [...document.querySelectorAll(".item")].map((box) => box.dataset.key);
const pictures = () => [...document.querySelectorAll(".item img")].map((image) => image.src);

test("an item is placed by its centre, and its parts from that centre", () => {
  const view = showing(item("a", 300, 200, { parts: [item("b", 10, 0, { width: 40 })] }));
  const [a, b] = [view.nodes.get("a"), view.nodes.get("b")];
  assert.deepEqual([a.box.style.left, a.box.style.top], ["calc(0px + 250px)", "calc(0px + 150px)"]);
  assert.equal(b.box.style.left, "calc(50% + -10px)");
  assert.ok(b.box.parentElement === a.body);
});

test("on the next board, items glide, fade in or are removed", () => {
  const view = showing(item("moves", 100, 100), item("rests", 0, 0), item("goes", 0, 0));
  view.show(
    board(item("moves", 300, 150, { width: 200 }), item("rests", 0, 0), item("new", 0, 0)),
    STILL,
  );
  assert.deepEqual(keys(), ["moves", "rests", "new"]);
  assert.deepEqual(
    browser.animations.map((x) => [x.element.dataset.key, x.keyframes]),
    [
      ["moves", { transform: ["translate(-200px, -50px) scale(0.5)", "none"] }],
      ["new", { opacity: [0, 1] }],
    ],
  );
});

test("an item with a motion of its own does not glide as well", () => {
  showing(item("a", 100, 100)).show(board(item("a", 300, 100)), new Set(["a"]));
  assert.equal(browser.animations.length, 0);
});

test("a new sprite replaces the old at once, unless the item turns over", () => {
  const view = showing(item("a", 0, 0, { sprite: "one" }));
  const [one] = pictures();
  view.show(board(item("a", 0, 0, { sprite: "two" })), STILL);
  const [two, ...others] = pictures();
  assert.deepEqual([two === one, others], [false, []]);
  view.show(board(item("a", 0, 0, { sprite: "one", flips: true })), STILL);
  assert.deepEqual(pictures(), [one, two]);
  browser.animations[0].onfinish();
  assert.deepEqual(pictures(), [one]);
});

test("a motion plays its poses in front of the other items", () => {
  showing(item("a", 0, 0), item("b", 0, 0)).play([motion("b", { delay: 0.5 }), motion("absent")]);
  const [moving, raised] = browser.animations;
  assert.deepEqual(moving.keyframes, [
    { transform: "translate(40px, 0px) rotate(0deg) scale(1, 1)", opacity: 1 },
    { transform: "translate(0px, 5px) rotate(90deg) scale(-2, 2)", opacity: 0.5 },
  ]);
  assert.deepEqual(moving.timing, { duration: 1000, delay: 500, iterations: 1, fill: "backwards" });
  assert.deepEqual([raised.keyframes, raised.timing], [{ zIndex: [1001, 1001] }, moving.timing]);
});

test("a die's faces take turns, and its own sprite has the last one", () => {
  const view = showing(item("die", 0, 0, { sprite: "one" }));
  view.play([motion("die", { seconds: 0.9, delay: 1, faces: ["two", "three"] })]);
  const turns = browser.animations.filter((x) => x.element.tagName === "IMG");
  assert.deepEqual(
    turns.map((x) => x.timing),
    [
      { duration: 300, delay: 1000 },
      { duration: 300, delay: 1300 },
    ],
  );
});

test("a new motion ends the one before, and takes its faces away", () => {
  const view = showing(item("die", 0, 0, { sprite: "one" }));
  view.play([motion("die", { faces: ["two"] })]);
  const earlier = [...browser.animations];
  view.play([motion("die")]);
  assert.deepEqual(
    earlier.map((x) => x.isCancelled),
    [true, true, true],
  );
  assert.equal(pictures().length, 1);
});

test("with reduced motion nothing moves, but a pose that stays is taken", () => {
  browser.reducesMotion = true;
  const view = showing(item("a", 0, 0));
  view.play([motion("a", { stays: true, faces: ["two"] })]);
  assert.equal(browser.animations.length, 0);
  assert.match(view.nodes.get("a").body.style.transform, /rotate\(90deg\)/);
});

test("a touch finds the nearest wanted item, and may miss it by 14 units", () => {
  const view = showing(item("left", 100, 100), item("right", 200, 100));
  const at = (x, y, wanted = () => true) => view.nodeAt({ x, y }, wanted)?.item.key;
  assert.deepEqual([at(149, 100), at(151, 100)], ["left", "right"]);
  assert.deepEqual([at(264, 164), at(265, 100), at(200, 165)], ["right", undefined, undefined]);
  assert.equal(
    at(149, 100, ({ key }) => key === "right"),
    "right",
  );
});

test("the board is scaled to fit, and a pointer is measured in its units", () => {
  const view = showing();
  Object.assign(view.table, { clientWidth: 1000, clientHeight: 400 });
  view.fit();
  assert.equal(view.element.style.transform, "translate(-50%, -50%) scale(0.5)");
  view.element.getBoundingClientRect = () => ({ left: 300, top: 20, width: 400 });
  assert.deepEqual(view.fromScreen({ x: 350, y: 220 }), { x: 100, y: 400 });
  assert.deepEqual(view.toScreen({ x: 100, y: 400 }), { x: 350, y: 220 });
});
