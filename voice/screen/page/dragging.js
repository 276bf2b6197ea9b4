// Lets a child drag a loose item to its slot, or touch the item and then the slot.

/** @import { Answering } from "./answering.js" */
/** @import { BoardView, ItemView, Placement } from "./board.js" */
/** @import { Point } from "./elements.js" */
/** @import { Gesture } from "./fingers.js" */
/** @import { Slot } from "./messages.js" */
import { div } from "./elements.js";
import { animate, wiggle } from "./motion.js";

const DRAG_DISTANCE = 24;
const MISSES_UNTIL_HINT = 2;

export class Dragging {
  /**
   * @param {BoardView} board
   * @param {Answering} answering
   */
  constructor(board, answering) {
    this.board = board;
    this.answering = answering;
    /** @type {ItemView | null} The one that was touched last. */
    this.held = null;
    /** @type {ItemView[]} They are in their slots, and stay there until the game takes them. */
    this.placed = [];
    this.hasEverPlaced = false;
    /** @type {WeakMap<ItemView, number>} */
    this.misses = new WeakMap();
  }

  get loose() {
    return this.board.find((item) => item.slot).filter((node) => !this.placed.includes(node));
  }

  /**
   * Gives null if the touch is not for a loose item. Each finger may drag one.
   * @param {Point} point On the screen.
   * @returns {Gesture | null}
   */
  press(point) {
    const from = this.board.fromScreen(point);
    const { loose, held } = this;
    const node = this.board.nodeAt(from, (item) => loose.some((each) => each.item === item));
    if (!node) return held && { tap: () => this.drop(held, from) };
    node.stop();
    this.hold(node);
    let hasMoved = false;
    return {
      move: (point) => {
        const to = this.board.fromScreen(point);
        hasMoved ||= Math.hypot(to.x - from.x, to.y - from.y) > DRAG_DISTANCE;
        const slot = this.slotOf(node);
        if (hasMoved && slot) node.drag({ ...to, scale: slot.scale });
      },
      end: (isLifted) => {
        if (isLifted && hasMoved && node.dragged) this.drop(node, node.dragged);
        if (isLifted || !this.slotOf(node)) return;
        this.slide(node, null, 600);
        if (this.held === node) this.hold(held && this.slotOf(held) ? held : null);
      },
    };
  }

  /**
   * Call this whenever the board or the question may have changed. A quick child places an item
   * before the game has asked for it. An item may also be placed by a key, or its game stopped.
   */
  update() {
    const unsettled = this.board.find((item) => item.slot);
    this.placed = this.placed.filter((node) => unsettled.includes(node));
    if (this.held && !this.slotOf(this.held)) this.hold(null);
    const answer = this.placed[0]?.item.answer;
    if (answer) this.answering.give(answer);
  }

  /** @param {ItemView} node */
  slotOf(node) {
    return this.loose.includes(node) ? node.item.slot : null;
  }

  /**
   * @param {ItemView} node
   * @param {Point} point
   */
  drop(node, point) {
    const slot = this.slotOf(node);
    if (!slot) return;
    if (Math.hypot(point.x - slot.x, point.y - slot.y) > slot.reach) return this.miss(node, slot);
    this.slide(node, slot, 200);
    this.placed.push(node);
    this.hasEverPlaced = true;
    this.update();
  }

  /**
   * @param {ItemView} node
   * @param {Slot} slot
   */
  miss(node, slot) {
    if (node.dragged) this.slide(node, null, 600);
    else wiggle(node.body);
    const misses = (this.misses.get(node) ?? 0) + 1;
    this.misses.set(node, misses);
    if (misses >= MISSES_UNTIL_HINT) this.showHint(slot);
  }

  /** @param {ItemView | null} node */
  hold(node) {
    if (node !== this.held) this.hint?.remove();
    this.held?.box.classList.remove("held");
    this.held = node;
    node?.box.classList.add("held");
  }

  /**
   * @param {ItemView} node
   * @param {Placement | null} to
   * @param {number} duration
   */
  slide(node, to, duration) {
    const from = node.box.style.transform || "none";
    node.drag(to);
    const transform = [from, node.box.style.transform || "none"];
    animate(node.box, { transform }, { duration, easing: "ease-in-out" });
  }

  /** @param {Slot} slot */
  showHint({ x, y, reach }) {
    this.hint?.remove();
    this.hint = div("item hint");
    const [left, top, size] = [x - reach / 2, y - reach / 2, reach].map((n) => `${n}px`);
    Object.assign(this.hint.style, { left, top, width: size, height: size, zIndex: 500 });
    this.board.element.append(this.hint);
  }
}
