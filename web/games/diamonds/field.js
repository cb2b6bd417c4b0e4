/** The moving picture: blocks, sparks, and the ball between one tick and the next. */

/** @import { Pen } from "./art.js" */
/** @import { Frame } from "./simulation.js" */
/** @import { Point } from "./sparks.js" */
import { h } from "../../kit/dom.js";
import { COLOURS, drawBall, stroke } from "./art.js";
import { drawBlocks, HEIGHT, penFor, sharpCanvas, WIDTH } from "./picture.js";
import { rules } from "./simulation.js";
import { middleOfBall, Sparks } from "./sparks.js";

const TRAIL_TICKS = 9;
const ARROWS = {
  down: new Path2D("M-1.2 3.6L0 4.8l1.2-1.2"),
  up: new Path2D("M-1.2-3.6L0-4.8l1.2 1.2"),
};

export class Field {
  #sparks = new Sparks();
  /** The blocks change seldom, so they are drawn apart and copied. */
  #blocks = h("canvas");
  #blocksDrawn = "";
  /** Their size and ripeness; when either changes, all are drawn anew. */
  #blocksLook = "";
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Point[]} Where the ball was at the last few ticks, the latest first. */
  #trail = [];
  #isBallGone = false;
  /** Whether the canvas shows all there is to show, as it does through a pause. */
  #isSettled = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.canvas = sharpCanvas(() => {
      this.#isSettled = false;
      this.draw(performance.now(), 1);
    }, signal);
  }

  /**
   * Shows a frame that does not follow from the last.
   * @param {Frame} frame
   */
  jumpTo(frame) {
    this.#frame = frame;
    this.#trail = [middleOfBall(frame.ball)];
    this.#isBallGone = frame.lives === 0;
    this.#isSettled = false;
  }

  /** @param {Frame} frame */
  stepTo(frame) {
    this.#sparks.strike(frame, (this.#frame ?? frame).blocks);
    this.#frame = frame;
    this.#trail = [middleOfBall(frame.ball), ...this.#trail.slice(0, TRAIL_TICKS)];
    this.#isBallGone ||= frame.events.some(({ kind }) => kind === "lifeLost");
    this.#isSettled = false;
  }

  /** A tick has passed in which the ball did not move. */
  stand() {
    this.#trail.length = 1;
  }

  /**
   * @param {number} now
   * @param {number} share How far the time has come from the last tick to the next.
   */
  draw(now, share) {
    const frame = this.#frame;
    if (!frame || this.#isSettled) return;
    const pen = penFor(this.canvas);
    pen.resetTransform();
    pen.drawImage(this.#blocksOf(frame), 0, 0);
    pen.scale(this.canvas.width / WIDTH, this.canvas.height / HEIGHT);
    this.#sparks.draw(pen, now);
    if (!this.#isBallGone) this.#drawBall(pen, frame, share);
    this.#isSettled = this.#sparks.areOut && this.#trail.length === 1;
  }

  /** @param {Frame} frame */
  #blocksOf({ blocks, areDiamondsRipe }) {
    const { width, height } = this.canvas;
    const look = `${width} ${height} ${areDiamondsRipe}`;
    if (look !== this.#blocksLook) {
      Object.assign(this.#blocks, { width, height });
      this.#blocksDrawn = "";
    }
    drawBlocks(penFor(this.#blocks), blocks, areDiamondsRipe, this.#blocksDrawn);
    [this.#blocksLook, this.#blocksDrawn] = [look, blocks];
    return this.#blocks;
  }

  /**
   * @param {Pen} pen
   * @param {Frame} frame
   * @param {number} share
   */
  #drawBall(pen, { ball, phase }, share) {
    const { paint } = COLOURS[ball.colour];
    const places = this.#trail.map((to, index) => {
      const from = this.#trail[index + 1] ?? to;
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    });
    pen.fillStyle = `${paint}12`;
    places.forEach(({ x, y }, index) => {
      pen.beginPath();
      pen.arc(x, y, (rules.ballSize / 2) * (1 - index / (TRAIL_TICKS * 1.6)), 0, 2 * Math.PI);
      pen.fill();
    });
    pen.translate(places[0].x, places[0].y);
    drawBall(pen, ball.colour);
    const isWaiting = places.length === 1 && (phase === "ready" || phase === "playing");
    if (isWaiting) stroke(pen, ARROWS[ball.heading], paint, 0.5);
  }
}
