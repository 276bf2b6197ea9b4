// Loads the whole page, and plays the game's side of it.

import { browser, wait } from "./browser.js";
import { scene } from "./scenes.js";

export const PLAY = { mode: "play" };
export const TABLET = { tablet: true };
/** After so long, any touch would count. */
export const PAUSE = 1201;
let loads = 0;

/** Loads the page, and sends it these messages. */
export async function load(...messages) {
  await import(`#page/main.js?${loads++}`);
  messages.forEach(send);
  setInterval(() => send({}), 1000);
}

export function send(message) {
  browser.streams.at(-1).send(message);
}

/** Shows a scene, and waits until a touch would count. */
export async function show(fields) {
  send({ scene: scene(fields) });
  await wait(PAUSE);
}

export const key = (key) => ({ target: `[data-key="${key}"]` });
export const keys = (selector) =>
  [...document.querySelectorAll(selector)].map((x) => x.dataset.key);
export const count = (selector) => document.querySelectorAll(selector).length;
