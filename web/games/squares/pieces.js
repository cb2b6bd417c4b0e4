/** The pieces above the squares, which glide from one position to the next. */

/** @import { Grid } from "./grid.js" */
/** @import { Square, Style } from "./view.js" */
import { h, prefersStillness } from "../../kit/dom.js";

/** @typedef {{letter: string, element: HTMLElement}} Piece */

const STEP = 190;

export class Pieces {
  element = h("div", { class: "squares-pieces", "aria-hidden": "true" });
  /** @type {Map<Square, Piece>} */
  #standing = new Map();
  /** @type {Piece | undefined} The one that follows the pointer. */
  #carried;
  #style;
  #grid;

  /**
   * @param {Style} style
   * @param {Grid} grid
   */
  constructor(style, grid) {
    this.#style = style;
    this.#grid = grid;
  }

  /**
   * Sets a position up. The piece at the start of `route` goes along it; any other that has left
   * its square is taken to be the nearest of its kind, which is how a rook castles.
   * @param {string[]} squares
   * @param {{route?: Square[], animate?: boolean, doomed?: Square[]}} how
   * @returns {number} The milliseconds until all is still.
   */
  show(squares, { route = [], animate = true, doomed = [] }) {
    const step = animate && !prefersStillness() ? STEP : 0;
    const left = this.#standing;
    this.#standing = new Map();
    let longest = 0;
    const bring = (/** @type {Square[]} */ path) => {
      const [piece, to] = [left.get(path[0]), path[path.length - 1]];
      if (!piece) return;
      left.delete(path[0]);
      this.#standing.set(to, piece);
      longest = Math.max(longest, this.#glide(piece, path, step));
    };
    const missing = () =>
      [...squares.keys()].filter((at) => squares[at] && !this.#standing.has(at));

    if (route.length > 1) bring(route);
    for (const at of missing()) if (left.get(at)?.letter === squares[at]) bring([at]);
    for (const at of missing()) {
      const alike = [...left.keys()].filter((from) => left.get(from)?.letter === squares[at]);
      const [nearest] = alike.sort((a, b) => distance(a, at) - distance(b, at));
      if (nearest !== undefined) bring([nearest, at]);
    }
    for (const at of missing()) {
      const element = h("div", { style: { translate: this.#offset(at) } });
      this.element.append(element);
      this.#standing.set(at, { letter: "", element });
    }
    for (const [at, piece] of this.#standing) {
      if (piece.letter !== squares[at])
        piece.element.replaceChildren(this.#style.draw(squares[at]));
      piece.letter = squares[at];
      piece.element.classList.toggle("doomed", doomed.includes(at));
    }
    const jumped = this.#style.jumped?.(route) ?? [];
    for (const [at, { element }] of left) {
      const delay = step * (Math.max(jumped.indexOf(at), 0) + 0.5);
      const fading = element.animate({ opacity: 0 }, { duration: step * 0.7, delay });
      fading.onfinish = () => element.remove();
    }
    return longest;
  }

  /**
   * Holds a piece with its middle at a point, measured in squares.
   * @param {Square} square
   * @param {number} x
   * @param {number} y
   */
  carry(square, x, y) {
    const piece = this.#standing.get(square);
    if (piece !== this.#carried) this.release();
    this.#carried = piece;
    piece?.element.classList.add("carried");
    piece?.element.style.setProperty("translate", `${x * 100 - 50}% ${y * 100 - 50}%`);
  }

  /** Sets the carried piece down on its square. */
  release() {
    for (const [at, piece] of this.#standing) {
      if (piece === this.#carried) piece.element.style.translate = this.#offset(at);
    }
    this.#carried?.element.classList.remove("carried");
    this.#carried = undefined;
  }

  /**
   * @param {Piece} piece
   * @param {Square[]} path
   * @param {number} step
   */
  #glide(piece, path, step) {
    if (piece === this.#carried) return 0;
    const frames = path.map((at) => ({ translate: this.#offset(at), zIndex: 2, easing: "ease" }));
    const duration = step * (path.length - 1);
    piece.element.style.translate = frames[frames.length - 1].translate;
    if (duration > 0) piece.element.animate(frames, duration);
    return duration;
  }

  /** @param {Square} square */
  #offset(square) {
    const { column, row } = this.#grid.place(square);
    return `${column * 100}% ${row * 100}%`;
  }
}

/**
 * @param {Square} one
 * @param {Square} other
 */
function distance(one, other) {
  return Math.hypot((one % 8) - (other % 8), (one >> 3) - (other >> 3));
}
