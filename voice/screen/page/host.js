// The character who is the game's voice. host.css has its poses.

/** @import { Point } from "./elements.js" */
import { element } from "./elements.js";
import { animate, hop } from "./motion.js";

/** As in lip_sync.py. */
const STEPS_A_SECOND = 16;
/** As a share of the drawing's size. */
const SHOULDER = { x: 0.383, y: 0.625 };
/** Any lower, and its finger would lie on one of the answers. */
const LOWEST_DEGREES = 28;
const HIGHEST_DEGREES = 55;

export class Host {
  /** @param {number[]} openings Percentages. With none, it falls silent. */
  speak(openings) {
    this.speaking?.cancel();
    if (!openings.length) return;
    const transform = [0, ...openings, 0].map((opening) => `scaleY(${opening / 100})`);
    const duration = ((openings.length + 1) * 1000) / STEPS_A_SECOND;
    this.speaking = animate(element("mouth"), { transform }, duration);
  }

  /** @param {number} level The microphone's loudness, from 0 to 1. */
  hear(level) {
    element("waves").style.opacity = (0.35 + 0.65 * level).toFixed(1);
  }

  /** @param {Point[]} targets It points at their middle, and sweeps its arm if there are several. */
  pointAt(targets) {
    const host = element("host");
    host.classList.toggle("pointing", targets.length > 0);
    host.classList.toggle("sweeping", targets.length > 1);
    if (!targets.length) return;
    const { left, top, width } = host.getBoundingClientRect();
    /** @param {"x" | "y"} axis */
    const middle = (axis) => targets.reduce((sum, point) => sum + point[axis], 0) / targets.length;
    const up = top + width * SHOULDER.y - middle("y");
    const degrees = (Math.atan2(up, left + width * SHOULDER.x - middle("x")) * 180) / Math.PI;
    const turn = Math.max(LOWEST_DEGREES, Math.min(HIGHEST_DEGREES, degrees));
    element("pointing-arm").style.transform = `rotate(${Math.round(turn)}deg)`;
  }

  giggle() {
    hop(element("host"));
  }
}
