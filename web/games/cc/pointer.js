/**
 * Moving with a mouse or a finger.
 *
 * A tap on a marked hole moves there, and so does a drag. A left click traces while the peg
 * could jump on; then the right button, or a second click on the same hole, makes the move.
 */

/** @import { Drawing } from "./drawing.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Place } from "./star.js" */
/** @import { Hole } from "./view.js" */
import { clickMoves } from "./preferences.js";
import { distance } from "./star.js";

/** How far off a hole a press may be. Just short of its neighbour, for a finger. */
const REACH = { mouse: 0.6, finger: 0.92 };
/** A press that wanders less than this is no drag. */
const SLACK = 0.45;

/**
 * @param {Drawing} drawing
 * @param {Hand} hand
 */
export function followPointer(drawing, hand) {
  const board = drawing.element;
  /** @type {{start: Place, peg?: Hole, wasChosen: boolean, isDrag: boolean} | undefined} */
  let press;
  let isMouse = true;

  /**
   * The nearest hole that means something now.
   * @param {MouseEvent} event
   * @returns {Hole | undefined}
   */
  function holeAt(event) {
    const place = drawing.placeOf(event);
    const away = (/** @type {Hole} */ hole) => distance(drawing.star.place(hole), place);
    return [...hand.pegs, ...hand.targets]
      .filter((hole) => away(hole) < (isMouse ? REACH.mouse : REACH.finger))
      .sort((one, other) => away(one) - away(other))[0];
  }

  function letGo() {
    if (press?.peg) drawing.carry(press.peg);
    board.classList.remove("cc-dragging");
    press = undefined;
    if (!isMouse) hand.aimAt(undefined);
  }

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    isMouse = event.pointerType === "mouse";
    // On a Mac, a click with Control is the right button.
    if (event.button !== 0 || event.ctrlKey) return;
    const hole = holeAt(event);
    const peg = hand.pegs.find((own) => own === hole);
    press = { start: drawing.placeOf(event), peg, wasChosen: peg === hand.chosen, isDrag: false };
    board.setPointerCapture(event.pointerId);
    if (peg && !press.wasChosen) hand.choose(peg);
    hand.aimAt(hole);
  });

  board.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    hand.aimAt(holeAt(event));
    if (!press?.peg || press.peg !== hand.chosen) return;
    const place = drawing.placeOf(event);
    press.isDrag ||= distance(place, press.start) > SLACK;
    board.classList.toggle("cc-dragging", press.isDrag);
    if (press.isDrag) drawing.carry(press.peg, place);
  });

  board.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const { peg, wasChosen, isDrag } = press;
    const hole = holeAt(event);
    letGo();
    if (isDrag) {
      if (hole) hand.moveTo(hole, true);
    } else if (peg ? wasChosen : !hole) hand.drop();
    else if (!peg && hole) {
      if (isMouse && !clickMoves.get() && !hand.isDeadEnd(hole)) hand.trace(hole);
      else hand.moveTo(hole);
    }
  });

  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A finger that rests on the board asks for the menu too.
    if (!isMouse) return;
    const hole = holeAt(event);
    letGo();
    if (hole && hand.targets.includes(hole)) hand.moveTo(hole);
    else hand.drop();
  });

  board.addEventListener("pointercancel", letGo);
  board.addEventListener("pointerleave", () => hand.aimAt(undefined));
}
