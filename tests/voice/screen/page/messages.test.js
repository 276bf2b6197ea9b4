import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { pageId, post } from "#page/messages.js";
import { browser, wait } from "./browser.js";

test("a post names its page, and gives the status", async () => {
  browser.status = 409;
  assert.equal(await post("/touch", "roll"), 409);
  const [{ method, path, query, body }] = browser.requests;
  assert.deepEqual([method, path, query.get("page"), body], ["POST", "/touch", pageId, "roll"]);
});

test("a post that cannot be sent gives 0", async () => {
  browser.status = "unreachable";
  assert.equal(await post("/touch", "roll"), 0);
});

test("a post that gets no answer gives 0 after 4 s", async () => {
  browser.status = "slow";
  const statuses = [];
  post("/touch", "roll").then((status) => statuses.push(status));
  await wait(3999);
  assert.deepEqual(statuses, []);
  await wait(1);
  assert.deepEqual(statuses, [0]);
});

test("the page keeps its id over a reload", async () => {
  const first = await import("#page/messages.js?first");
  const second = await import("#page/messages.js?second");
  assert.match(first.pageId, /^\w+$/);
  assert.equal(second.pageId, first.pageId);
});
