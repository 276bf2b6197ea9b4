// Lets a child drag a loose item to its slot, or touch the item and then the slot.

import { animate, nudge } from "./motion.js";

const DRAG_DISTANCE = 24;
const MISSES_UNTIL_HINT = 2;
const ANSWER_MS = 6000;

export class Dragging {
  /** `give` sends an answer, and says whether that answer is on offer now. */
  constructor(board, give) {
    this.board = board;
    this.give = give;
    this.held = null;
    this.finger = null;
    this.waiting = [];
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.release(event));
    addEventListener("pointercancel", (event) => this.release(event));
  }

  /** Gives whether the touch was for a loose item. */
  press(event) {
    if (this.finger) return true; // a second finger, or a resting hand
    const point = this.board.point(event);
    const node = this.board.nodeAt(point, (item) => item.slot && !this.isPlaced(item));
    if (node) {
      node.stop();
      this.hold(node);
      this.finger = { id: event.pointerId, from: point, hasMoved: false };
    } else if (this.held?.item.slot) {
      this.drop(point);
    } else {
      return false;
    }
    return true;
  }

  move(event) {
    if (event.pointerId !== this.finger?.id || !this.held.item.slot) return;
    const point = this.board.point(event);
    const { from } = this.finger;
    this.finger.hasMoved ||= Math.hypot(point.x - from.x, point.y - from.y) > DRAG_DISTANCE;
    if (this.finger.hasMoved) this.held.drag({ ...point, scale: this.held.item.slot.scale });
  }

  release(event) {
    if (event.pointerId !== this.finger?.id) return;
    const { hasMoved } = this.finger;
    this.finger = null;
    if (hasMoved && this.held.item.slot) this.drop(this.held.dragged);
  }

  drop(point) {
    const node = this.held;
    const { slot } = node.item;
    if (Math.hypot(point.x - slot.x, point.y - slot.y) > slot.reach) return this.miss(node);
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

  /** A quick child may place an item before the game has asked for it, so its answer waits. */
  sendWaiting() {
    if (this.waiting.length && this.give(this.waiting[0].item.answer)) this.waiting.shift();
  }

  miss(node) {
    if (node.dragged) this.slide(node, null, 600);
    else nudge(node.body);
    node.misses = (node.misses ?? 0) + 1;
    if (node.misses >= MISSES_UNTIL_HINT) this.showHint(node.item.slot);
  }

  hold(node) {
    if (node !== this.held) this.hint?.remove();
    this.held?.box.classList.remove("held");
    this.held = node;
    node?.box.classList.add("held");
  }

  isPlaced(item) {
    const node = this.board.nodes.get(item.key);
    return Boolean(node.dragged) && node !== this.held;
  }

  slide(node, to, duration) {
    const from = node.box.style.transform || "none";
    node.drag(to);
    const transform = [from, node.box.style.transform || "none"];
    animate(node.box, { transform }, { duration, easing: "ease-in-out" });
  }

  showHint({ x, y, reach }) {
    this.hint?.remove();
    this.hint = Object.assign(document.createElement("div"), { className: "item hint" });
    const [left, top, size] = [x - reach / 2, y - reach / 2, reach].map((n) => `${n}px`);
    Object.assign(this.hint.style, { left, top, width: size, height: size, zIndex: 500 });
    this.board.element.append(this.hint);
  }
}
