// Shows a scene: its place, its boards, the host, and what can be touched.

/** @import { Answering } from "./answering.js" */
/** @import { ItemView } from "./board.js" */
/** @import { Scene } from "./messages.js" */
import { addSprites, BoardView } from "./board.js";
import { fitButtons, showButtons } from "./buttons.js";
import { Dragging } from "./dragging.js";
import { centre, element, showPicture } from "./elements.js";
import { Hand, sliding, touching } from "./hand.js";
import { Host } from "./host.js";

/** @type {Scene} */
export const NO_SCENE = {
  sprites: {},
  speech: [],
  caption: null,
  mood: null,
  turn: null,
  offer: null,
  shortcuts: [],
  hints: 0,
  waiting: null,
  napping: false,
};

export class View {
  /** @param {Answering} answering */
  constructor(answering) {
    this.answering = answering;
    this.scene = NO_SCENE;
    this.board = new BoardView(element("board"), element("table"));
    this.overlay = new BoardView(element("overlay"), element("table"));
    this.dragging = new Dragging(this.board, answering);
    this.host = new Host();
    this.hand = new Hand((isWanted) => this.demonstration(isWanted));
    /** @type {ItemView[]} The items that are options. */
    this.offered = [];
  }

  /** The board in view. An overlay with a place of its own hides the game's. */
  get front() {
    return this.overlay.place ? this.overlay : this.board;
  }

  /** The answer that the game's board as a whole stands for, if it is in view. */
  get boardAnswer() {
    return this.board.isShown ? (this.scene.offer?.board ?? null) : null;
  }

  /** The elements that show the options. */
  get targets() {
    const goOn = this.boardAnswer ? [element("go-on")] : [];
    return [...goOn, ...this.offered.map((node) => node.body), ...element("options").children];
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.scene;
    this.scene = scene;
    this.showBoards(scene);
    if (scene.speech) this.host.speak(scene.speech);
    const { body } = document;
    Object.assign(body.dataset, { waiting: scene.waiting ?? "", mood: scene.mood ?? "" });
    body.dataset.offer = scene.offer?.id ?? "";
    element("turn").hidden = !scene.turn;
    if (scene.turn) showPicture(element("turn"), "props", scene.turn);
    element("caption").hidden = scene.caption === null;
    element("caption").textContent = scene.caption;
    this.answering.show(scene.offer);
    this.showOptions();
    this.fit();
    this.showState();
    if (scene.offer?.id !== before.offer?.id) this.hand.rest();
    else if (scene.hints > before.hints) this.hand.demonstrate(true);
  }

  /** Whether a touch would count, and which answer was given. */
  showState() {
    const { isLive, isAsked, given } = this.answering;
    document.body.classList.toggle("live", isLive);
    for (const button of element("options").querySelectorAll("button")) {
      button.classList.toggle("touched", button.dataset.key === given);
    }
    this.hand.setOnDuty(isAsked);
    this.dragging.update();
  }

  fit() {
    fitButtons(element("options"));
    this.board.fit();
    this.overlay.fit();
    this.host.pointAt(this.targets.map(centre));
  }

  /** @param {Scene} scene */
  showBoards({ sprites, board, overlay, motions = [] }) {
    addSprites(sprites);
    const moving = new Set(motions.map((motion) => motion.key));
    if (board !== undefined) this.board.show(board, moving);
    if (overlay !== undefined) this.overlay.show(overlay, moving);
    this.board.play(motions);
    this.overlay.play(motions);
    document.body.classList.toggle("no-board", !this.front.isShown);
    document.body.classList.toggle("overlaid", this.front === this.overlay);
    showPicture(element("place"), "pictures", this.front.place ?? "fair");
  }

  /** An option gets a button unless the board shows it plainly. */
  showOptions() {
    const { scene, front, boardAnswer } = this;
    const options = scene.offer?.options ?? [];
    this.offered = front.find((item) => item.isButton && this.answering.takes(item.answer));
    if (boardAnswer) this.offered = [];
    // Where some answers are only on the board, it marks them all. Otherwise that would be a hint.
    const answering = boardAnswer ? [] : front.find((item) => this.answering.takes(item.answer));
    const hasMore = answering.some(({ item }) => options.every(({ key }) => key !== item.answer));
    const isChoice = this.offered.length > 0 && options.length > 1;
    for (const board of [this.board, this.overlay]) {
      board.mark("offered", this.offered);
      board.mark("lit", hasMore ? answering : this.offered);
      board.mark("passed-over", isChoice ? front.find((item) => item.isButton) : []);
    }
    const onBoard = [boardAnswer, ...this.offered.map((node) => node.item.answer)];
    const buttons = options.filter(({ key }) => !onBoard.includes(key));
    showButtons(element("options"), buttons, front.isShown ? "pictures" : "props");
    showButtons(element("shortcuts"), scene.shortcuts, "pictures");
    const hasRelatives = scene.shortcuts.some(({ key }) => key === "intent-relatives");
    document.body.classList.toggle("has-relatives", hasRelatives);
    document.body.classList.toggle("has-buttons", buttons.length > 0);
    const goOn = element("go-on");
    goOn.hidden = !boardAnswer;
    document.body.classList.toggle("halted", Boolean(boardAnswer));
    goOn.dataset.key = boardAnswer ?? "";
    goOn.setAttribute("aria-label", options.find(({ key }) => key === boardAnswer)?.label ?? "");
  }

  /**
   * Showing how to drag gives a piece away. So a child who has done it before must want that.
   * @param {boolean} isWanted
   */
  demonstration(isWanted) {
    const { board, dragging, offered } = this;
    if (!offered.some((node) => node.item.slot)) return touching(this.targets.map(centre));
    const node = dragging.held ?? dragging.loose[0];
    if (!node?.item.slot || (dragging.hasEverPlaced && !isWanted)) return [];
    dragging.hold(node);
    dragging.showHint(node.item.slot);
    return sliding(board.toScreen(node.item), board.toScreen(node.item.slot));
  }
}
