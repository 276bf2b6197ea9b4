// Works out what a finger means while a game is on. Whatever it lands on responds.

/** @import { Point } from "./elements.js" */
/** @import { Gesture } from "./fingers.js" */
/** @import { View } from "./view.js" */
import { element } from "./elements.js";
import { hop, wiggle } from "./motion.js";

/** A wider item is the ground that others lie on, and stays still. */
const WIDEST_TOY = 420;

/**
 * What a touch answers is settled as it lands, so it cannot answer a question that comes later.
 * @param {View} view
 * @param {Point} point
 * @param {Element} target
 * @returns {Gesture | null}
 */
export function press(view, point, target) {
  const { answering, dragging, scene } = view;
  const isOnTable = target === element("table");
  const canDrag = isOnTable && view.front === view.board && !view.boardAnswer;
  if (canDrag && dragging.loose.length) view.hand.rest();
  const drag = canDrag ? dragging.press(point) : null;
  const onTurn = target === element("turn") ? scene.offer?.turn : null;
  const greeting = canDrag ? relativeAt(view, point) : onTurn;
  const key = drag ? null : (greeting ?? answerAt(view, point, target));
  const isShortcut = Boolean(greeting) || target.parentElement === element("shortcuts");
  if (!drag) respond(view, point, target);
  const isAnswer = key && answering.isLive && (scene.waiting || !isShortcut);
  if (!isAnswer && !drag && answering.isLive) view.targets.forEach(wiggle);
  const answer = () => {
    if (!isAnswer || !answering.isLive || answering.offer?.id !== scene.offer?.id) return;
    return isShortcut ? answering.send(key) : answering.give(key);
  };
  return {
    tap: answer,
    ...drag,
    end: (isLifted) => {
      drag?.end?.(isLifted);
      if (isLifted && !answering.given) answering.fumble();
    },
  };
}

/**
 * The key that calls the relative whose animal is there, unless an answer lies nearer.
 * @param {View} view
 * @param {Point} point
 */
function relativeAt({ answering, board, scene }, point) {
  const seats = scene.offer?.seats ?? {};
  const at = board.fromScreen(point);
  const node = board.nodeAt(at, (item) => item.key in seats || answering.takes(item.answer));
  return node && seats[node.item.key];
}

/**
 * A child touches the biggest picture. That answers if it can, or if there is only one answer.
 * @param {View} view
 * @param {Point} point
 * @param {Element} target
 */
function answerAt({ answering, front, boardAnswer, scene, offered }, point, target) {
  if (target instanceof HTMLElement && target.matches("button")) return target.dataset.key;
  if (target === element("table")) {
    const at = front.fromScreen(point);
    const node = front.nodeAt(at, (item) => !item.slot && answering.takes(item.answer));
    if (boardAnswer || node) return boardAnswer ?? node?.item.answer;
  }
  const [only, ...others] = scene.offer?.options ?? [];
  return others.length || offered.some((node) => node.item.slot) ? null : only?.key;
}

/**
 * @param {View} view
 * @param {Point} point
 * @param {Element} target
 */
function respond({ front, host }, point, target) {
  if (target === element("host")) {
    host.giggle();
  } else if (target === element("turn")) {
    hop(target);
  } else if (target.matches("button")) {
    wiggle(target);
  } else if (target === element("table")) {
    const at = front.fromScreen(point);
    const toy = front.nodeAt(at, (item) => item.width <= WIDEST_TOY);
    // What lies at one place is one thing to a child, such as a die on its mat.
    const whole = front.find((item) => item.x === toy?.item.x && item.y === toy.item.y);
    for (const node of whole) if (node.item.width <= WIDEST_TOY) wiggle(node.box);
  }
}
