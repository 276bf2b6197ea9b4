// Parts of the game's messages, with the fields that a test leaves out filled in.

export function item(key, x, y, more = {}) {
  const plain = { sprite: null, answer: null, isButton: false, slot: null, flips: false };
  return { key, x, y, width: 100, height: 100, parts: [], ...plain, ...more };
}

/** A loose piece at (x, 700), whose slot is at (x, 200). */
export function piece(key, x) {
  const slot = { x, y: 200, scale: 2, reach: 80 };
  return item(key, x, 700, { answer: key, isButton: true, slot });
}

export function board(...items) {
  return { height: 800, place: "park", items };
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

/** One that has been asked. */
export function offer(id, ...answers) {
  return { id, isAsked: true, options: answers.map(button), answers, board: null };
}

export function scene(more = {}) {
  const plain = { caption: null, mood: null, turn: null, offer: null, shortcuts: [], hints: 0 };
  return { sprites: {}, waiting: "hand", napping: false, ...plain, ...more };
}
