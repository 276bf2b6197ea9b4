// The rows of picture buttons.

/** @import { Button } from "./messages.js" */

const LARGEST_SHARE = 0.55;

/** @param {string} picture */
export function pictureAddress(picture) {
  return `/pictures/${encodeURIComponent(picture)}`;
}

/**
 * Shows a button for each option. Buttons that are there already are left alone.
 * @param {HTMLElement} row
 * @param {Button[]} options
 */
export function showButtons(row, options) {
  const keys = options.map((option) => option.key).join(" ");
  if (row.dataset.keys !== keys) row.replaceChildren(...options.map(button));
  row.dataset.keys = keys;
}

/** @param {Button} option */
function button({ key, label, picture }) {
  const element = document.createElement("button");
  element.append(Object.assign(new Image(), { src: pictureAddress(picture), alt: label }));
  element.dataset.key = key;
  return element;
}

/**
 * Makes a row's buttons the largest squares that fit, in as many lines as that takes.
 * @param {HTMLElement} row
 */
export function fitButtons(row) {
  const count = row.children.length;
  const gap = parseFloat(getComputedStyle(row).columnGap);
  /** @type {(length: number, parts: number) => number} */
  const share = (length, parts) => (length - gap * (parts - 1)) / parts;
  let size = 0;
  for (let columns = 1; columns <= count; columns++) {
    const lines = Math.ceil(count / columns);
    const fitting = Math.min(share(row.clientWidth, columns), share(row.clientHeight, lines));
    size = Math.max(size, fitting);
  }
  const largest = LARGEST_SHARE * Math.min(innerWidth, innerHeight);
  row.style.setProperty("--size", `${Math.floor(Math.min(size, largest)) - 1}px`);
}
