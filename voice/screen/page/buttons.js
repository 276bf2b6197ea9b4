// The rows of picture buttons.

const LARGEST_SHARE = 0.55;

/** Shows a button for each option. Buttons that are there already are left alone. */
export function showButtons(row, options) {
  const keys = options.map((option) => option.key).join(" ");
  if (row.dataset.keys !== keys) row.replaceChildren(...options.map(button));
  row.dataset.keys = keys;
}

function button({ key, label, picture }) {
  const element = document.createElement("button");
  const src = `/pictures/${encodeURIComponent(picture)}`;
  element.append(Object.assign(new Image(), { src, alt: label }));
  element.dataset.key = key;
  return element;
}

/** Makes a row's buttons the largest squares that fit, in as many lines as that takes. */
export function fitButtons(row) {
  const count = row.children.length;
  const gap = parseFloat(getComputedStyle(row).columnGap);
  const share = (length, parts) => (length - gap * (parts - 1)) / parts;
  let size = 0;
  for (let columns = 1; columns <= count; columns++) {
    const lines = Math.ceil(count / columns);
    size = Math.max(size, Math.min(share(row.clientWidth, columns), share(row.clientHeight, lines)));
  }
  const largest = LARGEST_SHARE * Math.min(innerWidth, innerHeight);
  row.style.setProperty("--size", `${Math.floor(Math.min(size, largest)) - 1}px`);
}
