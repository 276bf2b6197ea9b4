// Decides whether a touch counts, and sends the answer. A touch never answers a question that has
// not been shown and asked. Once it has, a touch counts, however many came too early.

/** @import { Offer } from "./messages.js" */
import { post, TAKEN } from "./messages.js";

/** A finger that was already on its way has not chosen what has only just appeared. */
const SHOWN_MS = 500;
/** A small child touches twice, up to a second apart. The second touch is not a new answer. */
const DOUBLE_TOUCH_MS = 1200;
const FUMBLE_MS = 1000;

export class Answering {
  /** @param {() => void} onChange It is called when `isLive` or `given` may have changed. */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {Offer | null} */
    this.offer = null;
    /** @type {string | null} The answer that has been sent for this offer. */
    this.given = null;
    this.liveAt = 0;
    this.fumbledAt = -Infinity;
  }

  get isAsked() {
    return Boolean(this.offer?.isAsked) && !this.given;
  }

  get isLive() {
    return this.isAsked && performance.now() >= this.liveAt;
  }

  /** @param {Offer | null} offer */
  show(offer) {
    if (offer?.id !== this.offer?.id) {
      this.given = null;
      this.wait(SHOWN_MS);
    }
    this.offer = offer;
  }

  /** @param {string | null} key */
  takes(key) {
    return key !== null && Boolean(this.offer?.answers.includes(key));
  }

  /**
   * Sends an answer, once for each question. If it does not arrive, it can be given again.
   * @param {string} key
   */
  async give(key) {
    const { offer } = this;
    if (!this.isAsked || !this.takes(key)) return;
    this.given = key;
    if ((await this.send(key)) !== TAKEN && this.offer?.id === offer?.id) {
      this.given = null;
      this.wait(SHOWN_MS);
    }
  }

  /**
   * Sends a key, such as a shortcut's, that may leave the question open.
   * @param {string} key
   */
  send(key) {
    const sent = post("/touch", `${this.offer?.id}:${key}`);
    this.awaitSecondTouch();
    this.onChange();
    return sent;
  }

  awaitSecondTouch() {
    this.wait(DOUBLE_TOUCH_MS);
  }

  /** Tells the game that a child is trying, so that it does not move for them. */
  fumble() {
    if (!this.offer || performance.now() - this.fumbledAt < FUMBLE_MS) return;
    this.fumbledAt = performance.now();
    post("/fumble", "");
  }

  /** @param {number} milliseconds */
  wait(milliseconds) {
    this.liveAt = Math.max(this.liveAt, performance.now() + milliseconds);
    clearTimeout(this.timer);
    this.timer = setTimeout(this.onChange, Math.ceil(this.liveAt - performance.now()) + 1);
  }
}
