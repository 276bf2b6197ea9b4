// Connects the page's parts to the game, and covers them while there is no game to show.

/** @import { Message, Mode, Scene } from "./messages.js" */
import { Answering } from "./answering.js";
import { Connection } from "./connection.js";
import { watchFingers } from "./fingers.js";
import { post } from "./messages.js";
import { Tablet } from "./tablet.js";
import { press } from "./touches.js";
import { NO_SCENE, View } from "./view.js";

/** A child who is still touching at the goodbye does not start again at once. */
const START_SHOWN_MS = 600;
/** After so long, a new certificate or a stuck page is as likely as a game that is away. */
const LASTING_CLOUD_MS = 15_000;

const { body } = document;
const answering = new Answering(() => view.showState());
const view = new View(answering);
const connection = new Connection(receive, () => setMode("offline"));
/** On a phone that is held upright, boards are laid out tall. */
const tall = matchMedia("(max-aspect-ratio: 5/9)");

/** @type {Tablet | null} */
let tablet = null;
/** @type {Mode} */
let mode = "offline";
let coveredAt = performance.now();

/** @param {Message} message */
function receive(message) {
  if (message.tablet) tablet ??= new Tablet(connection, showLevel, showCover);
  if (message.mode) setMode(message.mode);
  if (message.scene) showScene(message.scene);
  if (message.clip) tablet?.sound.play(message.clip);
  if (message.hush) tablet?.sound.hush();
}

/** @param {Mode} newMode */
function setMode(newMode) {
  mode = newMode;
  if (mode === "over") connection.close();
  tablet?.setMode(mode);
  sendShape();
  // After a lost connection the board stays, behind the cover.
  const isEmpty = mode === "start" || mode === "busy" || mode === "over";
  showScene({ ...NO_SCENE, ...(isEmpty ? { board: null, overlay: null } : {}) });
}

/** @param {Scene} scene */
function showScene(scene) {
  view.show(scene);
  if (tablet) tablet.sound.isSending = mode === "play" && !scene.napping;
  showCover();
}

function showCover() {
  /** @type {string} */
  let cover = mode === "paused" ? "offline" : mode;
  if (mode === "play") cover = view.scene.napping ? "nap" : "";
  else if (tablet?.needsTouch) cover = "start";
  if (cover !== body.dataset.cover) coveredAt = performance.now();
  body.dataset.cover = cover;
}

/** @param {number} level */
function showLevel(level) {
  if (view.scene.waiting === "voice") view.host.hear(level);
}

function sendShape() {
  if (mode === "play") post("/shape", tall.matches ? "tall" : "square");
}

function touchCover() {
  const [{ cover }, shownFor] = [body.dataset, performance.now() - coveredAt];
  answering.awaitSecondTouch();
  if (cover === "nap") post("/touch", "wake");
  else if (cover === "start" && shownFor >= START_SHOWN_MS) tablet?.joinAtTouch();
  else if (cover === "offline" && shownFor >= LASTING_CLOUD_MS) location.reload();
}

watchFingers((point, target) => {
  if (!body.dataset.cover) return press(view, point, target);
  view.host.giggle();
  return { tap: touchCover }; // a touch screen allows sound only when the finger is lifted
});
addEventListener("pointerup", () => tablet?.keepAwake());
addEventListener("resize", () => view.fit());
tall.addEventListener("change", sendShape);
// A hidden page or a locked screen leaves the game at once, so that it waits.
document.addEventListener("visibilitychange", () => {
  if (mode === "over") return;
  if (document.hidden) connection.leave();
  else connection.open();
});
if (!document.hidden) connection.open();
