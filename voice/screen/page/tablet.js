// What only a tablet does: it joins a game, reports that it is there, and keeps its screen on.

/** @import { Connection } from "./connection.js" */
/** @import { Mode } from "./messages.js" */
import { post, TAKEN } from "./messages.js";
import { Sound } from "./sound.js";

const ALIVE_MS = 1000;
const PERMISSION_MS = 2500;
const HOME_SCREEN_LINKS = { manifest: "/manifest.json", "apple-touch-icon": "/icon.png" };

export class Tablet {
  /**
   * @param {Connection} connection
   * @param {(level: number) => void} onLevel
   * @param {() => void} onChange It is called when `needsTouch` may have changed.
   */
  constructor(connection, onLevel, onChange) {
    this.connection = connection;
    this.onChange = onChange;
    /** @type {Mode} */
    this.mode = "offline";
    this.isJoining = false;
    /** The game may take a join before its stream brings the new mode. */
    this.awaitsMode = false;
    this.sound = new Sound(onLevel, () => this.soundChanged());
    for (const [rel, href] of Object.entries(HOME_SCREEN_LINKS)) {
      document.head.append(Object.assign(document.createElement("link"), { rel, href }));
    }
    /** @type {WakeLockSentinel | undefined} */
    this.wakeLock = undefined;
    setInterval(() => {
      this.sound.checkClock();
      if (this.mode === "play") this.report("/alive");
    }, ALIVE_MS);
  }

  /** The start picture is shown unless the page is about to rejoin its game by itself. */
  get needsTouch() {
    if (this.mode === "paused") return !this.isJoining && !this.awaitsMode;
    return this.mode === "start";
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    if (mode !== "paused") this.awaitsMode = false;
    if (mode === "play") sessionStorage.setItem("isPlayer", "yes");
    else if (mode === "start" || mode === "busy") sessionStorage.removeItem("isPlayer");
    if (mode !== "play") {
      this.sound.hush();
      this.sound.isSending = false;
    }
    this.keepAwake();
    if (mode === "paused" && sessionStorage.getItem("isPlayer")) this.join();
  }

  /** Only a touch may give a new audio context its sound, if the old one is stuck. */
  joinAtTouch() {
    if (!this.isJoining && !this.sound.canPlay) this.sound.rebuild();
    return this.join();
  }

  async join() {
    if (this.isJoining) return;
    this.isJoining = true;
    // The game begins without the microphone if a grown-up is slow to allow it.
    await Promise.race([this.sound.start(), delay(PERMISSION_MS)]);
    await Promise.race([this.sound.context.resume().catch(() => {}), delay(PERMISSION_MS)]);
    if (this.sound.canPlay) {
      this.awaitsMode = true;
      const isTaken = await this.report("/join");
      if (!isTaken) this.awaitsMode = false;
    }
    this.isJoining = false;
    this.onChange();
  }

  /**
   * Gives whether the game took it.
   * @param {"/join" | "/alive"} path
   */
  async report(path) {
    const status = await post(path, this.sound.canHear ? "microphone" : "");
    if (status !== TAKEN && this.mode === "play") this.connection.reopen();
    return status === TAKEN;
  }

  /** A call or an alarm takes the speaker away. The game then waits, as when the screen locks. */
  soundChanged() {
    if (!this.sound.canPlay && this.mode === "play") this.connection.reopen();
  }

  /** The screen stays on during a game. Safari allows that only near a touch, so try at each. */
  async keepAwake() {
    const isHeld = () => this.wakeLock?.released === false;
    if (this.mode === "play" && !isHeld()) {
      const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      if (isHeld()) lock?.release();
      else this.wakeLock = lock;
    }
    if (this.mode !== "play" && isHeld()) this.wakeLock?.release();
  }
}

/** @param {number} milliseconds */
function delay(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
