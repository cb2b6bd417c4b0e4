/** Playing by keyboard: a cursor that goes from star to star. */

/** @import { TableHost } from "../../kit/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Helm } from "./helm.js" */
import { onKeys } from "../../kit/keys.js";
import { distance, ownStars } from "./view.js";

/**
 * @param {SVGSVGElement} map
 * @param {Helm} helm
 * @param {Camera} camera
 * @param {TableHost} host
 */
export function takeKeys(map, helm, camera, host) {
  const here = () => {
    const { cursor, source, order } = helm.choice;
    return cursor ?? source ?? order?.to ?? ownStars(helm.draft.view)[0] ?? 0;
  };
  /** @param {number} cursor */
  const go = (cursor) => {
    helm.choose({ source: helm.choice.source, cursor });
    camera.reveal(helm.draft.view.stars[cursor]);
    map.focus();
  };
  /** @type {(dx: number, dy: number) => void} The nearest star that way, favouring straight ahead. */
  const step = (dx, dy) => {
    const { stars } = helm.draft.view;
    const from = stars[here()];
    const costs = stars.map((star) => {
      const ahead = (star.x - from.x) * dx + (star.y - from.y) * dy;
      return ahead > 0 ? distance(from, star) ** 2 / ahead : Infinity;
    });
    const least = Math.min(...costs);
    go(least < Infinity ? costs.indexOf(least) : here());
  };
  const next = () => {
    const own = ownStars(helm.draft.view);
    go(own.find((star) => star > here()) ?? own[0] ?? 0);
  };
  /** @type {Record<string, () => unknown>} */
  const actions = {
    arrowleft: () => step(-1, 0),
    arrowright: () => step(1, 0),
    arrowup: () => step(0, -1),
    arrowdown: () => step(0, 1),
    enter: () => helm.pick(here()),
    " ": () => helm.pick(here()),
    n: next,
    "+": () => helm.nudge(1),
    "=": () => helm.nudge(1),
    "-": () => helm.nudge(-1),
    a: () => helm.nudge(Infinity),
    delete: () => helm.cancel(),
    backspace: () => helm.cancel(),
    escape: () => helm.choose({}),
    c: () => helm.commit(),
    z: () => camera.zoom(1.3),
    x: () => camera.zoom(1 / 1.3),
  };
  /** @param {KeyboardEvent} event */
  const down = ({ key, ctrlKey, metaKey, altKey }) => {
    // Elsewhere in the room, such as in the chat's history, the arrows scroll.
    if (!document.activeElement?.matches("body, main, main *")) return false;
    // In a review the arrows step through the turns.
    if (host.isReview && key.startsWith("Arrow")) return false;
    const action = actions[key.toLowerCase()];
    const pressesButton =
      ["Enter", " "].includes(key) && document.activeElement?.matches("button, a");
    if (!action || pressesButton || ctrlKey || metaKey || altKey || helm.draft.view.turn === 0)
      return false;
    action();
    return true;
  };
  onKeys({ down }, host.signal);
}
