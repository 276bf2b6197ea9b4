// Follows each finger on the glass, and tells it from a resting hand. Every contact gets a ripple.

/** @import { Point } from "./elements.js" */
import { div } from "./elements.js";

/**
 * What becomes of one finger, from the moment that it lands.
 * @typedef {object} Gesture
 * @property {() => unknown} [tap] It was lifted soon. It may have slid, as small fingers do.
 * @property {(point: Point) => unknown} [move]
 * @property {(isLifted: boolean) => unknown} [end] It is not lifted if it has proved to be a hand.
 */

/** A contact begins small and grows, so only its end shows for certain that it was a finger. */
const PALM_PIXELS = 80;
/** Some screens report no size, or a hand as several fingers. It is known by how long it stays. */
const RESTING_MS = 3000;
const RIPPLE_MS = 500;

/** @param {(point: Point, target: Element) => Gesture | null} press */
export function watchFingers(press) {
  /** @type {Map<number, {gesture: Gesture | null, since: number}>} */
  const down = new Map();

  /** @type {(event: PointerEvent, isLifted: boolean) => void} */
  const release = (event, isLifted) => {
    const finger = down.get(event.pointerId);
    down.delete(event.pointerId);
    if (!finger) return;
    if (isLifted && performance.now() - finger.since < RESTING_MS) finger.gesture?.tap?.();
    finger.gesture?.end?.(isLifted);
  };

  addEventListener("pointerdown", (event) => {
    ripple(pointOf(event));
    if (isPalm(event) || !(event.target instanceof Element)) return;
    const gesture = press(pointOf(event), event.target);
    down.set(event.pointerId, { gesture, since: performance.now() });
  });
  addEventListener("pointermove", (event) => {
    if (isPalm(event)) release(event, false);
    else down.get(event.pointerId)?.gesture?.move?.(pointOf(event));
  });
  addEventListener("pointerup", (event) => release(event, !isPalm(event)));
  addEventListener("pointercancel", (event) => release(event, false));
  // A keyboard makes nothing but a click.
  addEventListener("click", (event) => {
    if (!event.detail && event.target instanceof Element) {
      press(pointOf(event), event.target)?.tap?.();
    }
  });
  document.oncontextmenu = document.ondragstart = () => false;
}

/** @param {PointerEvent} event */
function isPalm({ width, height }) {
  return Math.max(width, height) >= PALM_PIXELS;
}

/** @param {MouseEvent} event */
function pointOf({ clientX, clientY }) {
  return { x: clientX, y: clientY };
}

/** @param {Point} point */
function ripple({ x, y }) {
  const ring = document.body.appendChild(div("ripple"));
  Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
  setTimeout(() => ring.remove(), RIPPLE_MS);
}
