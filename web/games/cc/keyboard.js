/** Moving with the keyboard: the arrows go round the pegs that can move, or the holes in reach. */

/** @import { Drawing } from "./drawing.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Hole } from "./view.js" */
import { onKeys } from "../../kit/keys.js";
import { words } from "./words.js";

/** @type {Record<string, [axis: number, way: number] | undefined>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [1, -1], ArrowDown: [1, 1] };

/**
 * @param {Drawing} drawing
 * @param {Hand} hand
 * @param {(text: string) => void} announce
 * @param {AbortSignal} signal
 */
export function followKeys(drawing, hand, announce, signal) {
  const board = drawing.element;

  /**
   * @param {number} axis
   * @param {number} way
   */
  function aimAlong(axis, way) {
    const holes = (hand.chosen ? hand.targets : hand.movable).sort((one, other) => {
      const [a, b] = [drawing.star.place(one), drawing.star.place(other)];
      return way * (a[axis] - b[axis] || a[1 - axis] - b[1 - axis]);
    });
    if (holes.length > 0) aimAt(holes[(holes.indexOf(hand.aim ?? "") + 1) % holes.length]);
  }

  /** @param {Hole} hole */
  function aimAt(hole) {
    hand.aimAt(hole);
    const route = hand.routeTo(hole);
    announce(route ? words.route(route) : words.pegAt(hole));
  }

  /** Own points are at the bottom, so the highest hole is the likeliest. */
  function aimHighest() {
    hand.aimAt(undefined);
    aimAlong(1, 1);
  }

  /** @param {boolean} isTracing */
  function act(isTracing) {
    const { aim } = hand;
    if (!aim) aimHighest();
    else if (hand.pegs.includes(aim)) {
      hand.choose(aim);
      aimHighest();
    } else if (isTracing) hand.trace(aim);
    else hand.moveTo(aim);
  }

  /** @param {KeyboardEvent} event */
  function down({ key, altKey, ctrlKey, metaKey }) {
    const isFree = document.activeElement === board || document.activeElement === document.body;
    if (!isFree || altKey || ctrlKey || metaKey || hand.pegs.length === 0) return false;
    const [arrow, peg] = [ARROWS[key], hand.chosen];
    if (arrow) aimAlong(...arrow);
    else if (key === "Enter" || key === " ") act(key === " ");
    else if (key === "Escape" && peg) {
      hand.drop();
      aimAt(peg);
    } else return false;
    board.focus({ preventScroll: true });
    board.classList.add("cc-keyed");
    return true;
  }

  onKeys({ down }, signal);
  board.addEventListener("pointerdown", () => board.classList.remove("cc-keyed"));
}
