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
 * Shows that a touch was noticed, or draws attention to what can be touched.
 * @param {Element} element
 */
export function wiggle(element) {
  const transform = [0, -5, 5, -5, 0].map((turn) => `rotate(${turn}deg)`);
  animate(element, { transform }, 400);
}

/** @param {Element} element */
export function hop(element) {
  const transform = [0, -14, 0, -7, 0].map((up) => `translateY(${up}%)`);
  animate(element, { transform }, { duration: 600, easing: "ease-out" });
}
