// Shows each scene that the game sends, and sends back what is touched.

/** @import { Item, Message, Mode, Option, Scene } from "./messages.js" */
import { addSprites, BoardView } from "./board.js";
import { fitButtons, pictureAddress, showButtons } from "./buttons.js";
import { Connection } from "./connection.js";
import { Dragging } from "./dragging.js";
import { post, TAKEN } from "./messages.js";
import { nudge } from "./motion.js";
import { Tablet } from "./tablet.js";
import { TouchGate } from "./touch-gate.js";

/** @type {Scene} */
const NO_SCENE = {
  sprites: {},
  turn: null,
  offer: null,
  shortcuts: [],
  waiting: null,
  napping: false,
};

const { body } = document;
const board = new BoardView(element("board"), element("table"));
const overlay = new BoardView(element("overlay"), element("table"));
const gate = new TouchGate((isLive) => body.classList.toggle("live", isLive));
const dragging = new Dragging(board, (answer) => choose(optionFor(answer)));
const connection = new Connection(receive, () => setMode("offline"));

/** @type {Tablet | null} */
let tablet = null;
/** @type {Mode} */
let mode = "offline";
let scene = NO_SCENE;
/** @type {string | null} The key that has been sent for this offer. */
let answered = null;
let wasShortcut = false;

/** @param {string} id */
function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no element "${id}".`);
  return found;
}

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
  // After a lost connection the board stays, behind the cover.
  const boards = mode === "start" || mode === "busy" ? { board: null, overlay: null } : {};
  showScene({ ...NO_SCENE, ...boards });
}

/** @param {Scene} next */
function showScene(next) {
  const isNewOffer = next.offer?.id !== scene.offer?.id;
  scene = next;
  addSprites(scene.sprites);
  const motions = scene.motions ?? [];
  const moving = new Set(motions.map((motion) => motion.key));
  if (scene.board !== undefined) board.show(scene.board, moving);
  if (scene.overlay !== undefined) overlay.show(scene.overlay, moving);
  board.play(motions);
  overlay.play(motions);
  body.classList.toggle("no-board", !board.isShown && !overlay.isShown);
  board.fit();
  overlay.fit();
  body.dataset.waiting = scene.waiting ?? "";
  body.dataset.offer = scene.offer?.id ?? "";
  element("turn").hidden = !scene.turn;
  if (scene.turn) element("turn").setAttribute("src", pictureAddress(scene.turn));
  if (tablet) tablet.sound.isSending = mode === "play" && !scene.napping;
  if (isNewOffer) {
    answered = null;
    gate.show(Boolean(scene.offer));
  }
  gate.setSpeaking(Boolean(scene.offer) && !scene.waiting);
  showOptions();
  showCover();
}

function showOptions() {
  const options = scene.offer?.options ?? [];
  const dragged = new Set(board.find((item) => item.slot).map((node) => node.item.answer));
  const buttons = options.filter((option) => option.offered && !dragged.has(option.answer));
  showButtons(element("options"), buttons);
  showButtons(element("shortcuts"), scene.shortcuts);
  body.classList.toggle("dragging", dragged.size > 0 && !buttons.length);
  fitButtons(element("options"));
  // If only one of two answers is on the board, a glow would look like a hint.
  const onBoard = new Set(board.find(optionAt).map((node) => optionAt(node.item)));
  board.offer((item) => Boolean(optionAt(item)), onBoard.size > 1 || buttons.length === 1);
  dragging.update();
}

function showCover() {
  /** @type {string} */
  let cover = mode === "paused" ? "offline" : mode;
  if (mode === "play") cover = scene.napping ? "nap" : "";
  else if (tablet?.needsTouch) cover = "start";
  if (cover === "start" && body.dataset.cover !== "start") gate.show(true);
  body.dataset.cover = cover;
}

/** @param {number} level */
function showLevel(level) {
  if (scene.waiting === "voice") element("listening").style.setProperty("--level", `${level}`);
}

/** @param {string | null} answer */
function optionFor(answer) {
  return scene.offer?.options.find((option) => option.answer === answer);
}

/** @param {Item} item */
function optionAt(item) {
  return optionFor(item.answer) ?? optionFor(item.kind);
}

/**
 * Sends an option, once for each question. Gives whether it did.
 * @param {Option | undefined} option
 */
function choose(option) {
  if (!option || answered) return false;
  const sent = option.key;
  answered = sent;
  const buttons = [...element("options").querySelectorAll("button")];
  const button = buttons.find((x) => x.dataset.key === sent);
  button?.classList.add("touched");
  post("/touch", sent).then((status) => {
    if (status === TAKEN || answered !== sent) return;
    answered = null;
    button?.classList.remove("touched");
  });
  return true;
}

/** @param {PointerEvent} event */
function touch(event) {
  const isLive = gate.touch();
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const isShortcut = button?.parentElement === element("shortcuts");
  const isRepeat = wasShortcut && !gate.followsPause;
  wasShortcut = isShortcut;
  if (scene.napping) {
    post("/touch", "wake");
  } else if (body.dataset.cover === "start") {
    if (isLive) tablet?.join();
  } else if (body.dataset.cover) {
    // There is nothing to touch until the game can be reached.
  } else if (isShortcut && button.dataset.key) {
    if (isRepeat) return;
    nudge(button);
    post("/touch", button.dataset.key);
  } else if (button) {
    if (isLive) choose(scene.offer?.options.find((option) => option.key === button.dataset.key));
  } else if (event.target === element("table") && (overlay.isShown || !dragging.press(event))) {
    if (isLive) touchBoard(event);
  }
}

/**
 * A child touches the biggest picture. That answers if it is on offer, or nothing else is.
 * @param {PointerEvent} event
 */
function touchBoard(event) {
  const offered = scene.offer?.options.filter((option) => option.offered) ?? [];
  /** @param {Item} item */
  const isTarget = (item) => !item.slot && optionAt(item);
  const node = !overlay.isShown && board.nodeAt(board.point(event), isTarget);
  if (node) return choose(optionAt(node.item));
  const loose = board.find((item) => item.slot);
  if (offered.length === 1 && !loose.length) return choose(offered[0]);
  const nodes = [...loose, ...board.find(isTarget)];
  [...nodes.map((x) => x.box), ...element("options").children].forEach(nudge);
}

// A small finger slides and lingers, which makes no click. A keyboard makes nothing but a click.
addEventListener("pointerdown", touch);
addEventListener("click", (event) => event.detail || touch(event));
// A touch screen allows sound only when the finger is lifted.
addEventListener("pointerup", () => tablet?.isJoining && tablet.sound.start());
document.oncontextmenu = document.ondragstart = () => false;
new ResizeObserver(() => fitButtons(element("options"))).observe(element("options"));
connection.open();
