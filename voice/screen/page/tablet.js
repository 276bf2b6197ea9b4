// What only a tablet does: it joins a game, reports that it is there, and keeps its screen on.

import { post } from "./connection.js";
import { Sound } from "./sound.js";

const ALIVE_MS = 1000;
const PERMISSION_MS = 2500;

export class Tablet {
  /** `onChange` is called when `needsTouch` may have changed. */
  constructor(connection, onLevel, onChange) {
    this.connection = connection;
    this.onChange = onChange;
    this.sound = new Sound(onLevel, () => this.soundChanged());
    for (const [rel, href] of [["manifest", "/manifest.json"], ["apple-touch-icon", "/icon.png"]]) {
      document.head.append(Object.assign(document.createElement("link"), { rel, href }));
    }
    setInterval(() => this.mode === "play" && this.report("/alive"), ALIVE_MS);
    // A locked screen leaves the game at once, so that it waits.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return connection.open();
      connection.reopen();
      connection.close();
    });
  }

  /** The start picture is shown unless the page is about to rejoin its game by itself. */
  get needsTouch() {
    return this.mode === "start" || (this.mode === "paused" && !this.isJoining);
  }

  setMode(mode) {
    this.mode = mode;
    if (mode === "play") sessionStorage.isPlayer = "yes";
    else if (mode === "start" || mode === "busy") delete sessionStorage.isPlayer;
    if (mode !== "play") {
      this.sound.hush();
      this.sound.isSending = false;
    }
    this.keepAwake(mode === "play");
    if (mode === "paused" && sessionStorage.isPlayer) this.join();
  }

  async join() {
    if (this.isJoining) return;
    this.isJoining = true;
    // The game begins without the microphone if a grown-up is slow to allow it.
    await Promise.race([this.sound.start(), delay(PERMISSION_MS)]);
    await Promise.race([this.sound.context.resume().catch(() => {}), delay(PERMISSION_MS)]);
    if (this.sound.canPlay) await this.report("/join");
    this.isJoining = false;
    this.onChange();
  }

  async report(path) {
    const status = await post(path, this.sound.canHear ? "microphone" : "");
    if (status !== 204 && this.mode === "play") this.connection.reopen();
  }

  /** A call or an alarm takes the speaker away. The game then waits, as when the screen locks. */
  soundChanged() {
    if (!this.sound.canPlay && this.mode === "play") this.connection.reopen();
  }

  async keepAwake(isWanted) {
    const old = this.wakeLock;
    this.wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => null) : null;
    (await old)?.release();
  }
}

function delay(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
