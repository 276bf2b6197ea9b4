// The rows of picture buttons.

/** @import { Button } from "./messages.js" */
import { showPicture } from "./elements.js";

const LARGEST_SHARE = 0.55;
/** Once they are so large, a further line must make them a tenth larger. */
const ROOMY = 128;

/**
 * Shows a button for each option. Buttons that are there already are left alone.
 * @param {HTMLElement} row
 * @param {Button[]} options
 * @param {"pictures" | "props"} kind
 */
export function showButtons(row, options, kind) {
  const shown = JSON.stringify([options, kind]);
  if (row.dataset.shown === shown) return;
  row.dataset.shown = shown;
  row.textContent = "";
  for (const { key, label, picture } of options) {
    const button = row.appendChild(document.createElement("button"));
    showPicture(button.appendChild(Object.assign(new Image(), { alt: label })), kind, picture);
    button.dataset.key = key;
  }
}

/**
 * Makes a row's buttons the largest squares that fit, in lines of equal length.
 * @param {HTMLElement} row
 */
export function fitButtons(row) {
  const count = row.children.length;
  const gap = parseFloat(getComputedStyle(row).columnGap);
  /** @type {(length: number, parts: number) => number} */
  const share = (length, parts) => (length - gap * (parts - 1)) / parts;
  const largest = LARGEST_SHARE * Math.min(innerWidth, innerHeight);
  let [size, across] = [0, 1];
  for (let lines = 1; lines <= count; lines++) {
    const columns = Math.ceil(count / lines);
    const room = Math.min(share(row.clientWidth, columns), share(row.clientHeight, lines), largest);
    if (room > size * (size > ROOMY ? 1.1 : 1)) [size, across] = [room, columns];
  }
  size = Math.floor(size) - 1;
  const spare = row.clientWidth - across * (size + gap) + gap;
  row.style.setProperty("--size", `${size}px`);
  row.style.setProperty("--margin", `${Math.max(0, Math.floor(spare / 2) - 1)}px`);
}
