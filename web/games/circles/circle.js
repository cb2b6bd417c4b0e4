/** A circle's picture, one cell across. Each colour has a mark of its own. */

/** @import { Colour } from "./view.js" */
import { svg } from "../../kit/dom.js";

const MARKS = {
  green: "M0-.21a.21.21 0 1 0 .001 0zm0 .09a.12.12 0 1 1-.001 0z",
  red: "M0-.21.21 0 0 .21-.21 0z",
  blue: "M.07-.29-.18.05h.15L-.07.29.18-.05H.03z",
};

/** @param {Colour} colour */
export function circle(colour) {
  return svg(
    "g",
    { class: `circles-circle ${colour}` },
    svg("circle", { class: "rim", r: 0.44 }),
    svg("circle", { class: "face", r: 0.395, cy: -0.025 }),
    svg("path", { class: "gloss", d: "M-.29-.15a.32.32 0 0 1 .17-.17" }),
    svg("path", { class: "mark", d: MARKS[colour] }),
  );
}

/**
 * A circle that can stand among text.
 * @param {Colour} colour
 */
export function badge(colour) {
  const attributes = { class: "circles-badge", viewBox: "-.5 -.5 1 1", "aria-hidden": "true" };
  return svg("svg", attributes, circle(colour));
}
