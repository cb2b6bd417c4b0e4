/** A board with what lies beside it: the players' gains, the moves, and the buttons to look back. */

/** @import { Style, View } from "./view.js" */
import { fill, h, svg } from "../../kit/dom.js";
import { onKeys } from "../../kit/keys.js";
import { SquaresBoard } from "./board.js";
import { moveList } from "./move-list.js";
import { words } from "./words.js";

const PICTURES = {
  earlier: "M15 6l-6 6 6 6",
  later: "M9 6l6 6-6 6",
  flip: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
};

/**
 * @param {keyof typeof PICTURES} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function tool(picture, label, onclick) {
  const drawing = svg("path", { d: PICTURES[picture] });
  const icon = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, drawing);
  return h("button", { class: "tool", "aria-label": label, title: label, onclick }, icon);
}

/**
 * @typedef {object} Owner The screen that the desk is part of.
 * @property {AbortSignal} signal
 * @property {(seat: number) => string} nameOf
 * @property {(played: number) => void} goTo Asked to show the position after so many moves.
 * @property {(text: string) => void} [onMove]
 * @property {Element} action What the screen is for, beside the tools.
 * @property {Element[]} [tools]
 */

/**
 * @param {Style} style
 * @param {Owner} owner
 */
export function createDesk(style, { signal, nameOf, goTo, onMove, action, tools = [] }) {
  const board = new SquaresBoard(style, (text) => onMove?.(text));
  const list = moveList(goTo);
  const [far, near] = ["far", "near"].map((side) => h("p", { class: `squares-side ${side}` }));
  const ending = h("p", { class: "squares-ending", role: "status" });
  let [bottom, played, length] = [0, 0, 0];
  /** @type {string[]} */
  let squares = [];

  function showSides() {
    [near, far].forEach((side, index) => {
      const seat = (bottom + index) % 2;
      const { pieces, points } = style.lead(squares, seat);
      const gains = h("span", {}, ...pieces.map(style.draw), points > 0 && `+${points}`);
      fill(side, h("bdi", {}, nameOf(seat)), gains);
    });
  }

  /** @param {number} seat */
  function face(seat) {
    bottom = seat;
    board.face(seat);
    showSides();
  }

  /** @param {number} to */
  const step = (to) => to >= 0 && to <= length && to !== played && goTo(to);
  /** @type {Record<string, () => unknown>} */
  const keys = {
    ArrowLeft: () => step(played - 1),
    ArrowRight: () => step(played + 1),
    ArrowUp: () => step(0),
    ArrowDown: () => step(length),
    Home: () => step(0),
    End: () => step(length),
    Escape: () => board.putBack(),
    f: () => face(1 - bottom),
  };
  /** @param {KeyboardEvent} event */
  const down = ({ key, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || !(key in keys)) return false;
    // Elsewhere in the room, such as in the chat's history, these keys scroll.
    if (!document.activeElement?.matches("body, main, main *")) return false;
    keys[key]();
    return true;
  };
  onKeys({ down }, signal);

  const earlier = tool("earlier", words.earlier, keys.ArrowLeft);
  const later = tool("later", words.later, keys.ArrowRight);
  const buttons = [earlier, later, tool("flip", words.flip, keys.f), ...tools];
  const sheet = h("div", { class: "squares-sheet" }, list.element, ending);
  const controls = h("div", { class: "squares-controls" }, action, h("div", {}, ...buttons));
  const panel = h("div", { class: "squares-panel" }, far, sheet, controls, near);
  return {
    element: h("div", { class: `squares ${style.name}` }, board.element, panel),
    face,
    board,
    /**
     * @param {View} view
     * @param {View} latest The last of the same game.
     * @param {Parameters<SquaresBoard["show"]>[1]} how
     */
    show(view, latest, how) {
      [squares, played, length] = [view.squares, view.history.length, latest.history.length];
      earlier.ariaDisabled = String(played === 0);
      later.ariaDisabled = String(played === length);
      fill(ending, latest.ending);
      list.show(latest, played);
      showSides();
      return board.show(view, how);
    },
  };
}
