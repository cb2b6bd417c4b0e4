/** A canvas with one pixel for each of the screen's, and still pictures of blocks on one. */

import { h } from "../../kit/dom.js";
import { drawBlock, NIGHT } from "./art.js";
import { rules } from "./simulation.js";

/** @import { Pen } from "./art.js" */

export const WIDTH = rules.columns * rules.blockWidth;
export const HEIGHT = rules.rows * rules.blockHeight;

/** @param {HTMLCanvasElement} canvas */
export function penFor(canvas) {
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/**
 * A canvas that takes its size from the styles.
 * @param {(pen: Pen) => void} redraw Called when a new size has wiped it, before that is seen.
 * @param {AbortSignal} signal
 */
export function sharpCanvas(redraw, signal) {
  const canvas = h("canvas", { "aria-hidden": "true" });
  const fit = () => {
    const { width, height } = canvas.getBoundingClientRect();
    if (width < 1 || height < 1) return;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    redraw(penFor(canvas));
  };
  const observer = new ResizeObserver(fit);
  observer.observe(canvas);
  signal.addEventListener("abort", () => observer.disconnect());
  // A window that moves to another screen keeps its size but not its pixels.
  const followScreen = () => {
    const screen = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    screen.addEventListener("change", fit, { once: true, signal });
    screen.addEventListener("change", followScreen, { once: true, signal });
  };
  followScreen();
  return canvas;
}

/**
 * Fills the canvas with a grid of blocks, each on whole pixels so that all look alike.
 * @param {Pen} pen
 * @param {string} symbols
 * @param {boolean} isRipe
 */
export function drawBlocks(pen, symbols, isRipe, columns = rules.columns) {
  const { width, height } = pen.canvas;
  const [across, down] = [width / columns, height / (symbols.length / columns)];
  pen.resetTransform();
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, width, height);
  [...symbols].forEach((symbol, cell) => {
    const left = Math.round((cell % columns) * across);
    const top = Math.round(Math.floor(cell / columns) * down);
    const [wide, high] = [across / rules.blockWidth, down / rules.blockHeight];
    pen.setTransform(wide, 0, 0, high, left + across / 2, top + down / 2);
    if (symbol === ".") {
      pen.fillStyle = "#ffffff12";
      pen.fillRect(-0.2, -0.2, 0.4, 0.4);
    }
    drawBlock(pen, symbol, isRipe);
  });
}

/**
 * A picture of a level, or of a single block.
 * @param {string} symbols
 * @param {AbortSignal} signal
 */
export function still(symbols, signal) {
  const columns = Math.min(symbols.length, rules.columns);
  const canvas = sharpCanvas((pen) => drawBlocks(pen, symbols, true, columns), signal);
  canvas.className = columns === 1 ? "diamonds-block" : "diamonds-still";
  return canvas;
}
