import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { TouchGate } from "#page/touch-gate.js";
import { wait } from "./browser.js";

function shownGate(onChange = () => {}) {
  const gate = new TouchGate(onChange);
  gate.show(true);
  return gate;
}

test("new options come alive by themselves after 0.6 s", async () => {
  let isLive;
  const gate = shownGate((now) => {
    isLive = now;
  });
  await wait(599);
  assert.equal(isLive, false);
  await wait(1);
  assert.equal(isLive, true);
  assert.equal(gate.touch(), true);
});

test("steady touching never counts, until it pauses for 1.2 s", async () => {
  const gate = shownGate();
  for (let touches = 0; touches < 20; touches++) {
    assert.equal(gate.touch(), false);
    await wait(1199);
  }
  await wait(1);
  assert.equal(gate.touch(), true);
});

test("a child's second touch does not answer the next question", async () => {
  const gate = shownGate();
  await wait(600);
  assert.equal(gate.touch(), true);
  gate.show(true);
  await wait(1000);
  assert.equal(gate.touch(), false);
});

test("while the question is spoken, the pause must last 2 s", async () => {
  const gate = shownGate();
  gate.setSpeaking(true);
  gate.touch();
  await wait(1999);
  assert.equal(gate.isLive, false);
  await wait(1);
  assert.equal(gate.isLive, true);
});

test("when the question ends, the shorter pause is enough", async () => {
  const gate = shownGate();
  gate.setSpeaking(true);
  gate.touch();
  await wait(1500);
  gate.setSpeaking(false);
  assert.equal(gate.isLive, true);
});

test("live options stay live, however fast the touches come", async () => {
  const gate = shownGate();
  await wait(600);
  assert.deepEqual([gate.touch(), gate.touch()], [true, true]);
});

test("with nothing shown, no touch counts", async () => {
  const gate = shownGate();
  gate.show(false);
  await wait(60_000);
  assert.equal(gate.touch(), false);
});
