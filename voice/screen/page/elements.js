// Finds and measures the elements of index.html.

/** @typedef {{x: number, y: number}} Point */

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no element "${id}".`);
  return found;
}

/** @param {string} className */
export function div(className) {
  return Object.assign(document.createElement("div"), { className });
}

/**
 * Where its middle is on the screen.
 * @param {Element} element
 * @returns {Point}
 */
export function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * Setting the same address again would load the picture again.
 * @param {Element} image
 * @param {"pictures" | "props"} kind A prop is a picture as a thing that stands on the ground.
 * @param {string} id
 */
export function showPicture(image, kind, id) {
  const address = `/${kind}/${encodeURIComponent(id)}`;
  if (image.getAttribute("src") !== address) image.setAttribute("src", address);
}
