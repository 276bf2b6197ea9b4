// Plays animations, unless the device asks for reduced motion.

/** @import { Pose } from "./messages.js" */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Gives the animation, or null if there is to be none.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number | KeyframeAnimationOptions} timing
 */
export function animate(element, keyframes, timing) {
  return reducedMotion.matches ? null : element.animate(keyframes, timing);
}

/** @param {Pose} pose */
export function keyframe([x, y, turn, scale, wide, opacity]) {
  const transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale * wide}, ${scale})`;
  return { transform, opacity };
}

/**
 * Draws attention to something that can be touched.
 * @param {Element} element
 */
export function nudge(element) {
  animate(element, { rotate: ["0deg", "-4deg", "4deg", "-4deg", "0deg"] }, 400);
}
