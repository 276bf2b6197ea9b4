import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "#page/connection.js";
import { browser, wait } from "./browser.js";

function connect() {
  const told = [];
  const connection = new Connection(
    (message) => told.push(message),
    () => told.push("lost"),
  );
  connection.open();
  return { connection, told };
}

const whichAreOpen = () => browser.streams.map((stream) => stream.isOpen);

test("messages are passed on in order, and keep the stream alive", async () => {
  const { told } = connect();
  const messages = [{ mode: "play" }, {}, { hush: true }];
  for (const message of messages) {
    await wait(3999);
    browser.streams[0].send(message);
  }
  assert.deepEqual(told, messages);
  assert.deepEqual(whichAreOpen(), [true]);
});

test("a stream that falls silent for 4 s is lost, and is opened again 0.7 s later", async () => {
  const { told } = connect();
  browser.streams[0].send({});
  await wait(4000);
  assert.deepEqual(told, [{}, "lost"]);
  await wait(699);
  assert.deepEqual(whichAreOpen(), [false]);
  await wait(1);
  assert.deepEqual(whichAreOpen(), [false, true]);
  assert.equal(browser.streams[1].address, browser.streams[0].address);
});

test("it keeps trying, with one stream at a time", async () => {
  connect();
  browser.streams[0].onerror();
  await wait(700);
  await wait(4700); // the second stream never says anything
  assert.deepEqual(whichAreOpen(), [false, false, true]);
  assert.deepEqual(browser.requests, []);
});

test("opening it again replaces the stream", () => {
  const { connection, told } = connect();
  connection.open();
  assert.deepEqual([whichAreOpen(), told], [[false, true], []]);
});

test("once it is closed, it tries no more", async () => {
  const { connection } = connect();
  browser.streams[0].onerror();
  connection.close();
  await wait(60_000);
  assert.deepEqual(whichAreOpen(), [false]);
});

for (const [status, reloads] of [
  [403, 1],
  [429, 0],
  ["unreachable", 0],
]) {
  test(`a refused stream reloads the page only if it is forbidden: ${status}`, async () => {
    connect();
    browser.status = status;
    browser.streams[0].close();
    browser.streams[0].onerror();
    await wait();
    assert.equal(browser.reloads, reloads);
  });
}
