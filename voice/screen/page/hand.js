// A hand that shows how to answer. It visits every option, so that it gives nothing away.

/** @import { Point } from "./elements.js" */
import { element } from "./elements.js";

/** @typedef {Point & {isDown: boolean}} Step */

const IDLE_MS = 6000;
const STEP_MS = 550;

export class Hand {
  /** @param {(isWanted: boolean) => Step[]} plan Gives the steps for what is on the page now. */
  constructor(plan) {
    this.plan = plan;
    this.isOnDuty = false;
  }

  /**
   * While a question is open, it comes whenever the child has had some time.
   * @param {boolean} isOnDuty
   */
  setOnDuty(isOnDuty) {
    if (isOnDuty === this.isOnDuty) return;
    this.isOnDuty = isOnDuty;
    this.rest();
  }

  /** @param {boolean} isWanted The game is giving help, or a hint. */
  demonstrate(isWanted) {
    this.play(this.plan(isWanted));
  }

  rest() {
    clearTimeout(this.timer);
    element("hand").hidden = true;
    if (this.isOnDuty) this.timer = setTimeout(() => this.demonstrate(false), IDLE_MS);
  }

  /** @param {Step[]} steps */
  play([step, ...rest]) {
    if (!step) return this.rest();
    const hand = element("hand");
    hand.style.transform = `translate(${step.x}px, ${step.y}px)`;
    hand.classList.toggle("down", step.isDown);
    hand.hidden = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.play(rest), STEP_MS);
  }
}

/**
 * A lone place is touched twice, so that it is noticed.
 * @param {Point[]} places
 */
export function touching(places) {
  const visits = places.length === 1 ? [...places, ...places] : places;
  return visits.flatMap((place) => [false, true].map((isDown) => ({ ...place, isDown })));
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function sliding(from, to) {
  const once = [
    { ...from, isDown: false },
    { ...from, isDown: true },
    { ...to, isDown: true },
    { ...to, isDown: false },
  ];
  return [...once, ...once];
}
