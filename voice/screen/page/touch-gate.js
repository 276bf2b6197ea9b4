// Decides whether a touch counts. A small child touches twice, up to a second apart, and keeps
// touching while the game talks. So new options are inert until they have been shown for a moment
// and the touching has paused.

const SHOWN_MS = 600;
const PAUSE_MS = 1200;
const PAUSE_DURING_QUESTION_MS = 2000;

export class TouchGate {
  /** @param {(isLive: boolean) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.touchedAt = -Infinity;
    /** @type {number | null} */
    this.shownAt = null;
    this.followsPause = true;
    this.isSpeaking = false;
    this.isLive = false;
  }

  /**
   * Something new can be touched, or with `false`, nothing can.
   * @param {boolean} isThereAny
   */
  show(isThereAny) {
    this.shownAt = isThereAny ? performance.now() : null;
    this.isLive = false;
    this.update();
  }

  /** @param {boolean} isSpeaking */
  setSpeaking(isSpeaking) {
    this.isSpeaking = isSpeaking;
    this.update();
  }

  /** Call this for every touch, wherever it lands. Gives whether it may answer. */
  touch() {
    this.update();
    this.followsPause = performance.now() - this.touchedAt >= PAUSE_MS;
    this.touchedAt = performance.now();
    this.update();
    return this.isLive;
  }

  update() {
    clearTimeout(this.timer);
    if (this.shownAt !== null && !this.isLive) {
      const pause = this.isSpeaking ? PAUSE_DURING_QUESTION_MS : PAUSE_MS;
      const wait = Math.max(this.shownAt + SHOWN_MS, this.touchedAt + pause) - performance.now();
      if (wait > 0) this.timer = setTimeout(() => this.update(), wait);
      else this.isLive = true;
    }
    this.onChange(this.isLive);
  }
}
