/** A story's moves, each a button that goes to its position, with the turning points marked. */

/** @import { Stop, Story } from "./story.js" */
import { fill, h } from "../kit/dom.js";
import { words } from "./words.js";

/**
 * @param {Story} story
 * @param {(stop: Stop) => string} written
 * @param {(stop: Stop) => Element | undefined} signOf Says whose move it is, where columns cannot.
 * @param {(stop: number) => void} goTo
 */
export function moveList(story, written, signOf, goTo) {
  const attributes = {
    class: "review-moves",
    role: "group",
    "aria-label": words.moves,
    tabindex: 0,
  };
  const element = h("div", attributes);
  const points = h("div", { class: "review-points", role: "group" });
  points.ariaLabel = words.turningPoints;
  /** @type {HTMLElement[]} */
  let buttons = [];

  function write() {
    const { stops } = story;
    buttons = stops.slice(1).map((stop, index) => {
      const mark = stop.mistake && h("b", {}, words.mark(stop.mistake.isGrave));
      const number = stop.round > stops[index].round && h("small", {}, String(stop.round));
      const attributes = { tabindex: -1, onclick: () => goTo(index + 1) };
      return h("button", attributes, number, signOf(stop), h("span", {}, written(stop), mark));
    });
    element.replaceChildren(...buttons);
    // Each goes to the position in which the better move could be made.
    const chips = stops.map(
      (stop, index) =>
        stop.mistake &&
        h(
          "button",
          { onclick: () => goTo(index - 1) },
          words.marked(stop.round, Boolean(stop.seat), written(stop), stop.mistake.isGrave),
        ),
    );
    const isClean = stops[0].chances && !chips.some(Boolean);
    fill(points, ...chips, isClean && h("p", { class: "quiet" }, words.noTurningPoints));
  }

  write();
  return {
    element,
    points,
    write,
    /** @param {number} stop */
    show(stop) {
      element.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const current = buttons[stop - 1];
      current?.setAttribute("aria-current", "true");
      // Not scrollIntoView, which would move the page as well.
      const { offsetLeft = 0, offsetTop = 0, offsetWidth = 0 } = current ?? {};
      const left = offsetLeft + (offsetWidth - element.clientWidth) / 2;
      element.scrollTo(left, offsetTop - element.clientHeight / 2);
    },
  };
}
