import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { fitButtons, showButtons } from "#page/buttons.js";
import { button } from "./scenes.js";

function rowOf(...keys) {
  const row = document.getElementById("options");
  showButtons(row, keys.map(button), "pictures");
  return row;
}

test("buttons are replaced only when their keys change", () => {
  const first = rowOf("a", "b").firstChild;
  assert.ok(rowOf("a", "b").firstChild === first);
  assert.deepEqual(
    [...rowOf("c").children].map((x) => x.dataset.key),
    ["c"],
  );
});

test("a picture's name is escaped in its address", () => {
  assert.equal(rowOf("a/b?").querySelector("img").src, "/pictures/a%2Fb%3F");
});

// The gap is 10 pixels, the screen is 768 high, and one pixel is kept spare.
for (const [shape, count, clientWidth, clientHeight, size] of [
  ["one line", 3, 620, 300, "199px"],
  ["one column", 3, 250, 620, "199px"],
  ["two lines of two", 4, 410, 410, "199px"],
  ["at most 55% of the screen", 1, 1000, 700, "421px"],
]) {
  test(`the largest buttons that fit: ${shape}`, () => {
    const row = Object.assign(rowOf(..."abcd".slice(0, count)), { clientWidth, clientHeight });
    fitButtons(row);
    assert.equal(row.style.getPropertyValue("--size"), size);
  });
}
