// Lets a child drag a loose item to its slot, or touch the item and then the slot.

/** @import { BoardView, ItemView, Placement, Point } from "./board.js" */
/** @import { Item, Slot } from "./messages.js" */
import { animate, nudge } from "./motion.js";

const DRAG_DISTANCE = 24;
const MISSES_UNTIL_HINT = 2;
const ANSWER_MS = 6000;

export class Dragging {
  /**
   * @param {BoardView} board
   * @param {(answer: string | null) => boolean} give Sends an answer, if it is on offer now.
   */
  constructor(board, give) {
    this.board = board;
    this.give = give;
    /** @type {ItemView | null} */
    this.held = null;
    /** @type {{id: number, from: Point, hasMoved: boolean} | null} */
    this.finger = null;
    /** @type {ItemView[]} */
    this.waiting = [];
    /** @type {WeakMap<ItemView, number>} */
    this.misses = new WeakMap();
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.release(event));
    addEventListener("pointercancel", (event) => this.release(event));
  }

  /**
   * Gives whether the touch was for a loose item.
   * @param {PointerEvent} event
   */
  press(event) {
    if (this.finger) return true; // a second finger, or a resting hand
    const point = this.board.point(event);
    const node = this.board.nodeAt(point, (item) => item.slot && !this.isPlaced(item));
    if (node) {
      node.stop();
      this.hold(node);
      this.finger = { id: event.pointerId, from: point, hasMoved: false };
    } else if (this.held?.item.slot) {
      this.drop(this.held, this.held.item.slot, point);
    } else {
      return false;
    }
    return true;
  }

  /** @param {PointerEvent} event */
  move(event) {
    if (event.pointerId !== this.finger?.id || !this.held?.item.slot) return;
    const point = this.board.point(event);
    const { from } = this.finger;
    this.finger.hasMoved ||= Math.hypot(point.x - from.x, point.y - from.y) > DRAG_DISTANCE;
    if (this.finger.hasMoved) this.held.drag({ ...point, scale: this.held.item.slot.scale });
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (event.pointerId !== this.finger?.id) return;
    const { hasMoved } = this.finger;
    this.finger = null;
    const node = this.held;
    if (hasMoved && node?.item.slot && node.dragged) this.drop(node, node.item.slot, node.dragged);
  }

  /**
   * @param {ItemView} node
   * @param {Slot} slot
   * @param {Point} point
   */
  drop(node, slot, point) {
    if (Math.hypot(point.x - slot.x, point.y - slot.y) > slot.reach) return this.miss(node, slot);
    this.hold(null);
    this.slide(node, slot, 200);
    this.waiting.push(node);
    this.sendWaiting();
    // If the answer is lost on its way, the item is loose again.
    setTimeout(() => {
      this.waiting = this.waiting.filter((other) => other !== node);
      if (node.item.slot && node !== this.held) this.slide(node, null, 600);
    }, ANSWER_MS);
  }

  /** Call this for each scene. The held item may have been placed by voice, or its game stopped. */
  update() {
    if (this.held && !this.board.find((item) => item.slot).includes(this.held)) this.hold(null);
    this.sendWaiting();
  }

  /** A quick child may place an item before the game has asked for it, so its answer waits. */
  sendWaiting() {
    const [first] = this.waiting;
    if (first && this.give(first.item.answer)) this.waiting.shift();
  }

  /**
   * @param {ItemView} node
   * @param {Slot} slot
   */
  miss(node, slot) {
    if (node.dragged) this.slide(node, null, 600);
    else nudge(node.body);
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

  /** @param {Item} item */
  isPlaced(item) {
    const node = this.board.nodes.get(item.key);
    return Boolean(node?.dragged) && node !== this.held;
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
    this.hint = Object.assign(document.createElement("div"), { className: "item hint" });
    const [left, top, size] = [x - reach / 2, y - reach / 2, reach].map((n) => `${n}px`);
    Object.assign(this.hint.style, { left, top, width: size, height: size, zIndex: 500 });
    this.board.element.append(this.hint);
  }
}
