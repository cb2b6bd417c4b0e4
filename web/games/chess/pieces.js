/** The chessmen. All but the knight are turned on a lathe: one profile, lit on the left. */

import { svg } from "../../kit/dom.js";

/**
 * @param {string} d
 * @param {string} look
 */
const shape = (d, look) => svg("path", { d, class: look });

/**
 * A part, from its right-hand profile.
 * @param {string} d
 */
function turned(d, look = "") {
  const left = svg("path", { d, class: "lit", transform: "scale(-1 1)" });
  return svg("g", { class: look }, left, shape(d, "shaded"));
}

/**
 * @param {number} top
 * @param {number} radius
 */
const ball = (top, radius, look = "") =>
  turned(`M0 ${top}a${radius} ${radius} 0 0 1 0 ${2 * radius}`, look);

/**
 * @param {number} top
 * @param {number} reach
 */
const ring = (top, reach, look = "") => turned(`M0 ${top}H${reach}a3.6 3.6 0 0 1 0 7.2H0`, look);

/** @param {number} reach */
const foot = (reach) => turned(`M0 78H${reach - 8}q8 0 8 8v3H0`);

/**
 * @param {number} cx
 * @param {number} cy
 */
const pearl = (cx, cy) => svg("circle", { cx, cy, r: 4.6, class: "lit gilt" });

/** @type {Record<string, () => SVGElement[]>} */
const PARTS = {
  p: () => [turned("M0 50H7C7 62 10 71 17 79H0"), ball(22, 12.5), ring(45, 11), foot(23)],
  r: () => [
    turned("M0 38H15L19 79H0"),
    turned("M0 16H6V25H13.5V16H24.5V33L17 41H0"),
    shape("M0 53V64", "cut"),
    foot(28),
  ],
  n: () => [
    shape(
      "M-19 79C-19 66-7 61-3 47C-7 51-12 52-16 53L-21 59Q-24 62-28 60L-33 56Q-36 53-33 49L-22 30Q-19 24-13 21L-12 9L-2 17C20 17 31 38 23 79Z",
      "lit",
    ),
    shape("M-2 17C20 17 31 38 23 79H12C19 52 16 31-2 17Z", "shaded"),
    shape("M-15 34l2-1.5", "cut"),
    shape("M-28 51.5v.1M-3 47Q0 43 0 39", "line"),
    foot(28),
  ],
  b: () => [
    turned("M0 62H8C8 69 12 75 18 79H0"),
    turned("M0 17C9 24 18 33 18 44C18 52 14 57 9 60H0"),
    shape("M8 32L-1 44", "cut"),
    ball(8.5, 5),
    ring(58, 12),
    foot(26),
  ],
  q: () => [
    turned("M0 68H16L22 79H0"),
    turned("M0 16L7 44L19 21L19.5 47L35 31L19 66H0"),
    ...[pearl(0, 13), pearl(-19, 19), pearl(19, 19), pearl(-35, 30), pearl(35, 30)],
    ring(64, 18, "gilt"),
    foot(30),
  ],
  k: () => [
    turned("M0 68H16L22 79H0"),
    turned("M0 5H4V12.5H11.5V20.5H4V33H0", "gilt"),
    turned("M0 30C10 30 23 32 29 38Q31 40 29.5 43L18 66H0"),
    shape("M0 41l5 7-5 7-5-7z", "jewel"),
    ring(64, 18, "gilt"),
    foot(30),
  ],
};

/** @param {string} piece Its letter in FEN. */
export function drawPiece(piece) {
  const kind = piece.toLowerCase();
  const look = `chess-piece ${kind === piece ? "black" : "white"}`;
  return svg("svg", { class: look, viewBox: "-50 -1 100 100" }, ...PARTS[kind]());
}
