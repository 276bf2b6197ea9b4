// No test runs the oldest browsers that the page supports, so its code is checked against MDN's
// data on them. The type check keeps its scripts to ES2021.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const PAGE = new URL("../../../../voice/screen/page/", import.meta.url);
const OLDEST = { safari_ios: 14.5, chrome_android: 85 };
/** The wake lock's. The page does without one where there is none. */
const OPTIONAL = ["release"];

function source(suffix) {
  const files = readdirSync(PAGE).filter((name) => name.endsWith(suffix));
  const text = files.map((name) => readFileSync(new URL(name, PAGE), "utf8")).join("\n");
  return text.replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");
}

function isOldEnough(feature) {
  return Object.entries(OLDEST).every(([name, oldest]) =>
    [feature.__compat.support[name] ?? []]
      .flat()
      .some((x) => parseFloat(String(x.version_added).replace("≤", "")) <= oldest),
  );
}

/** The names in a text that belong to features, of which none is old enough. */
function tooNew(text, pattern, groups) {
  const names = new Set([...text.matchAll(pattern)].map((match) => match[1]));
  return [...names].filter((name) => {
    const features = groups
      .flatMap((x) => [x[name], x[`${name}_static`]])
      .filter((x) => x?.__compat);
    return features.length && !features.some(isOldEnough);
  });
}

const inStyles = (text) => [
  ...tooNew(text, /^ +([a-z][a-z-]*):/gm, [css.properties]),
  ...tooNew(text, /:([a-z-]+)/g, [css.selectors]),
];
const inScripts = (text) =>
  tooNew(text, /(?<!\.)\.(\w+)\(/g, [...Object.values(api), ...Object.values(javascript.builtins)]);

test("the check knows features that are too new", () => {
  assert.deepEqual(inStyles("a:has(b) {\n  scale: 2;\n  top: 0;\n}"), ["scale", "has"]);
  assert.deepEqual(inScripts("a.at(-1).replaceChildren().append()"), ["at", "replaceChildren"]);
});

test("the styles use nothing newer than iOS 14.5 and Chrome 85", () => {
  assert.deepEqual(inStyles(source(".css")), []);
});

test("nor do the scripts", () => {
  const own = (name) => new RegExp(`^  (async )?${name}\\(`, "m").test(source(".js"));
  const used = inScripts(source(".js")).filter((name) => !OPTIONAL.includes(name) && !own(name));
  assert.deepEqual(used, []);
});

test("an older browser is shown its one sentence", () => {
  const shownIn = (window) => {
    const documentElement = { className: "" };
    runInNewContext(source("too-old.js"), { window, document: { documentElement } });
    return documentElement.className;
  };
  assert.deepEqual([shownIn({}), shownIn({ WeakRef })], ["too-old", ""]);
});
