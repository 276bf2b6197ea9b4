// Parts of the game's messages, with the fields that a test leaves out filled in.

export function item(key, x, y, more = {}) {
  const plain = { sprite: null, answer: null, kind: null, slot: null, flips: false, parts: [] };
  return { key, x, y, width: 100, height: 100, ...plain, ...more };
}

/** A loose piece at (x, 700), whose slot is at (x, 200). */
export function piece(key, x) {
  return item(key, x, 700, { answer: key, slot: { x, y: 200, scale: 2, reach: 80 } });
}

export function board(...items) {
  return { height: 800, background: "#fff", items };
}

export function motion(key, more = {}) {
  const poses = [
    [40, 0, 0, 1, 1, 1],
    [0, 5, 90, 2, -1, 0.5],
  ];
  const plain = { delay: 0, pace: "own", repeats: false, stays: false, pivot: [0, 0], faces: [] };
  return { key, poses, seconds: 1, ...plain, ...more };
}

export function button(key) {
  return { key, label: key, picture: key };
}

export function offer(id, ...answers) {
  const options = answers.map((answer) => ({
    ...button(`${id}:${answer}`),
    answer,
    offered: true,
  }));
  return { id, options };
}

export function scene(more = {}) {
  const plain = { turn: null, offer: null, shortcuts: [], waiting: "hand", napping: false };
  return { sprites: {}, ...plain, ...more };
}
