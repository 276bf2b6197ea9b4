// Plays animations, unless the device asks for reduced motion.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Gives the animation, or null if there is to be none. */
export function animate(element, keyframes, timing) {
  return reducedMotion.matches ? null : element.animate(keyframes, timing);
}

/** A pose as the server sends it: see `Pose` in art/motions.py. */
export function keyframe([x, y, turn, scale, wide, opacity]) {
  const transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale * wide}, ${scale})`;
  return { transform, opacity };
}

/** Draws attention to something that can be touched. */
export function nudge(element) {
  animate(element, { rotate: ["0deg", "-4deg", "4deg", "-4deg", "0deg"] }, 400);
}
