// Draws a board as the server describes it, and moves its items. It knows nothing of any game.

/** @import { Board, Item, Motion } from "./messages.js" */
/** @import { Point } from "./elements.js" */
import { div } from "./elements.js";
import { animate, keyframe } from "./motion.js";

/**
 * @typedef {Point & {scale: number}} Placement In the board's units.
 * @typedef {(item: Item) => unknown} Wanted Gives a true value for the items that are wanted.
 */

const WIDTH = 800;
const TOUCH_MARGIN = 14;
const IN_FRONT = 1000;
const TURNING_AWAY = ["scale(1, 1)", "scale(0, 1.5)", "scale(0, 1)"];

/** @type {Map<string, string>} The address of each sprite, by its id. */
const sprites = new Map();

/** @param {Record<string, string>} svgs */
export function addSprites(svgs) {
  for (const [id, svg] of Object.entries(svgs)) {
    if (!sprites.has(id)) {
      sprites.set(id, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
    }
  }
}

/** @param {string} sprite */
function image(sprite) {
  return Object.assign(new Image(), { src: sprites.get(sprite), alt: "" });
}

/** One item's elements. The box has its place, and the body inside plays its motions. */
export class ItemView {
  /**
   * @param {Item} item
   * @param {ItemView | null} parent
   */
  constructor(item, parent) {
    this.box = div("item");
    this.body = div("body");
    this.box.dataset.key = item.key;
    this.box.append(this.body);
    this.parent = parent;
    this.item = item;
    this.order = 0;
    /** @type {Placement | null} */
    this.dragged = null;
    /** @type {Animation[]} */
    this.animations = [];
  }

  /** @returns {ItemView} */
  get root() {
    return this.parent?.root ?? this;
  }

  /**
   * @param {Item} item
   * @param {number} order
   */
  place(item, order) {
    const centre = this.parent ? "50%" : "0px";
    Object.assign(this.box.style, {
      left: `calc(${centre} + ${item.x - item.width / 2}px)`,
      top: `calc(${centre} + ${item.y - item.height / 2}px)`,
      width: `${item.width}px`,
      height: `${item.height}px`,
      zIndex: order,
    });
    this.box.classList.toggle("loose", Boolean(item.slot));
    this.item = item;
    this.order = order;
  }

  showSprite() {
    const { sprite, flips } = this.item;
    const old = this.image;
    if (old && sprite && !flips) {
      old.src = sprites.get(sprite) ?? "";
      return;
    }
    const next = sprite ? image(sprite) : null;
    this.image = next;
    if (next) this.body.prepend(next);
    if (!old) return;
    const halves = { duration: 700, easing: "ease-in-out" };
    const turning = next && animate(old, { transform: TURNING_AWAY }, halves);
    if (!turning) return old.remove();
    animate(next, { transform: [...TURNING_AWAY].reverse() }, halves);
    turning.onfinish = turning.oncancel = () => old.remove();
  }

  /**
   * Glides from where it was, or from where a finger has dragged it.
   * @param {Item} old
   */
  glideFrom(old) {
    const { x, y, width } = this.item;
    const from = this.dragged ?? { x: old.x, y: old.y, scale: 1 };
    const scale = (old.width * from.scale) / width;
    this.drag(null);
    if (from.x === x && from.y === y && scale === 1) return;
    const start = `translate(${from.x - x}px, ${from.y - y}px) scale(${scale})`;
    animate(this.box, { transform: [start, "none"] }, { duration: 350, easing: "ease-out" });
  }

  /**
   * Shows it away from its place, or with null at its place again.
   * @param {Placement | null} to
   */
  drag(to) {
    this.dragged = to;
    this.box.style.transform = to
      ? `translate(${to.x - this.item.x}px, ${to.y - this.item.y}px) scale(${to.scale})`
      : "";
  }

  /** @param {Motion} motion */
  play(motion) {
    this.stop();
    /** @satisfies {KeyframeAnimationOptions} */
    const timing = {
      duration: motion.seconds * 1000,
      delay: motion.delay * 1000,
      iterations: motion.repeats ? Infinity : 1,
      fill: motion.stays ? "both" : "backwards",
    };
    const [right, down] = motion.pivot;
    this.body.style.transformOrigin = `calc(50% + ${right}px) calc(50% + ${down}px)`;
    const keyframes = motion.poses.map(keyframe);
    const moving = animate(this.body, keyframes, timing);
    if (!moving && motion.stays) Object.assign(this.body.style, keyframes.pop());
    if (!moving) return;
    this.animations.push(moving);
    if (!motion.repeats && !motion.stays) {
      const zIndex = IN_FRONT + this.root.order;
      this.animations.push(this.root.box.animate({ zIndex: [zIndex, zIndex] }, timing));
    }
    // Each face covers the item's own sprite for an equal share of the time.
    const share = timing.duration / (motion.faces.length + 1);
    motion.faces.forEach((sprite, number) => {
      const face = this.body.appendChild(image(sprite));
      face.style.opacity = "0";
      const turn = { duration: share, delay: timing.delay + number * share };
      const showing = face.animate({ opacity: [1, 1] }, turn);
      showing.onfinish = showing.oncancel = () => face.remove();
      this.animations.push(showing);
    });
  }

  stop() {
    for (const animation of this.animations.splice(0)) animation.cancel();
  }
}

/** One board on the page. It keeps each item's elements from one scene to the next. */
export class BoardView {
  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} table The board is scaled to fit it.
   */
  constructor(element, table) {
    this.element = element;
    this.table = table;
    /** @type {Map<string, ItemView>} */
    this.nodes = new Map();
    this.height = WIDTH;
    /** @type {string | null} */
    this.place = null;
  }

  get isShown() {
    return !this.element.hidden;
  }

  /**
   * @param {Board | null} board
   * @param {Set<string>} moving The keys of the items that are about to play a motion of their own.
   */
  show(board, moving) {
    const wasShown = this.isShown;
    const old = this.nodes;
    this.nodes = new Map();
    this.element.hidden = !board;
    this.place = board?.place ?? null;
    /** @type {(items: Item[], parent: ItemView | null) => void} */
    const add = (items, parent) =>
      items.forEach((item, order) => {
        const before = old.get(item.key)?.item;
        const node = old.get(item.key) ?? new ItemView(item, parent);
        old.delete(item.key);
        this.nodes.set(item.key, node);
        node.place(item, order);
        if (before?.sprite !== item.sprite) node.showSprite();
        if (!before) (parent?.body ?? this.element).append(node.box);
        if (moving.has(item.key)) node.drag(null);
        else if (before && !(item.slot && node.dragged)) node.glideFrom(before);
        else if (!before && wasShown) animate(node.box, { opacity: [0, 1] }, 200);
        add(item.parts, node);
      });
    if (board) {
      this.height = board.height;
      this.element.style.height = `${board.height}px`;
      add(board.items, null);
    }
    for (const node of old.values()) node.box.remove();
  }

  /** @param {Motion[]} motions */
  play(motions) {
    for (const motion of motions) this.nodes.get(motion.key)?.play(motion);
  }

  /**
   * Gives a class to just these items.
   * @param {string} name
   * @param {ItemView[]} nodes
   */
  mark(name, nodes) {
    for (const node of this.nodes.values()) node.box.classList.toggle(name, nodes.includes(node));
  }

  /** @param {Wanted} wanted */
  find(wanted) {
    return [...this.nodes.values()].filter((node) => wanted(node.item));
  }

  /**
   * The nearest wanted item under a point. A small finger may miss it by a little.
   * @param {Point} point In the board's units.
   * @param {Wanted} wanted
   */
  nodeAt({ x, y }, wanted) {
    /** @param {ItemView} node */
    const distance = ({ item }) => Math.hypot(item.x - x, item.y - y);
    /** @param {Item} item */
    const covers = (item) =>
      Math.abs(item.x - x) <= item.width / 2 + TOUCH_MARGIN &&
      Math.abs(item.y - y) <= item.height / 2 + TOUCH_MARGIN;
    const under = this.find((item) => wanted(item) && covers(item)).filter((x) => !x.parent);
    return under.sort((one, other) => distance(one) - distance(other))[0];
  }

  /**
   * A point of the screen, in the board's units.
   * @param {Point} point
   */
  fromScreen({ x, y }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    return { x: ((x - left) * WIDTH) / width, y: ((y - top) * WIDTH) / width };
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    return { x: left + (x * width) / WIDTH, y: top + (y * width) / WIDTH };
  }

  fit() {
    const { clientWidth, clientHeight } = this.table;
    const scale = Math.min(clientWidth / WIDTH, clientHeight / this.height);
    this.element.style.transform = `translate(-50%, -50%) scale(${scale})`;
  }
}
