/** What is always in sight above the field: level, score, bonus, lives, key and steering. */

/** @import { Frame } from "./simulation.js" */
import { h, svg } from "../../kit/dom.js";
import { words } from "./words.js";

const KEY = "M10.5 12a4 4 0 1 0 0 .01M10.5 12H22v4M17.5 12v3";
const SWAP = "M20 8H4l4-4M4 8l4 4M4 16h16l-4-4M20 16l-4 4";

/**
 * Changes an element's text only if it differs, since this is called at every tick.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {"score" | "bonus" | "lives"} name */
function counter(name) {
  const value = h("dd");
  return { value, element: h("div", { class: name }, h("dt", {}, words[name]), value) };
}

/**
 * @param {"key" | "reversed"} name
 * @param {string} drawing
 */
function lamp(name, drawing) {
  const picture = svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: drawing }));
  const element = h(
    "span",
    { class: `lamp ${name}`, role: "img" },
    picture,
    words.lamps[name].word,
  );
  return {
    element,
    /** @param {boolean} isLit */
    show(isLit) {
      const label = words.lamps[name][isLit ? "on" : "off"];
      if (element.ariaLabel === label) return;
      element.ariaLabel = label;
      element.classList.toggle("lit", isLit);
    },
  };
}

export function gauges() {
  const [course, name] = [h("small"), h("bdi")];
  const [score, bonus, lives] = [counter("score"), counter("bonus"), counter("lives")];
  const [key, reversed] = [lamp("key", KEY), lamp("reversed", SWAP)];
  return {
    element: h(
      "div",
      { class: "diamonds-gauges" },
      h("h3", {}, course, name),
      h("dl", {}, score.element, bonus.element, lives.element),
      h("div", { class: "lamps" }, key.element, reversed.element),
    ),
    /**
     * @param {Frame} frame
     * @param {string} customName A level's code does not carry its name.
     */
    show(frame, customName) {
      write(course, words.course(frame));
      write(name, frame.name || customName || words.unnamed);
      write(score.value, String(frame.score));
      write(bonus.value, String(frame.bonus));
      write(lives.value, String(frame.lives));
      key.show(frame.hasKey);
      reversed.show(frame.isReversed);
    },
  };
}
