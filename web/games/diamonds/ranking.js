/** A list of best scores, each of which can be watched. */

/** @import { Host } from "../../kit/types.js" */
import { h } from "../../kit/dom.js";
import { addressOf } from "./places.js";
import { words } from "./words.js";

/** @typedef {{id: number, initials: string, points: number, at: number}} Entry */

export const PLACES = 10;

/**
 * The ten best, or with a day this room's ranking on that day's level.
 * @param {Host} host
 * @param {number} [day]
 * @returns {Promise<Entry[]>}
 */
export async function bestScores(host, day) {
  return (await host.ask({ type: "scores", game: host.game.name, day }))?.scores ?? [];
}

/**
 * @param {Entry[]} entries
 * @param {Entry} [marked]
 */
export function ranking(entries, marked) {
  if (entries.length === 0) return h("p", { class: "quiet" }, words.noScores);
  const rows = entries.map((entry, index) => {
    const { id, initials, points, at } = entry;
    const link = h(
      "a",
      { href: addressOf(`watch-${id}`), "aria-current": entry === marked && "true" },
      h("span", {}, String(index + 1)),
      h("b", {}, initials),
      h("data", { value: points }, String(points)),
      h("small", {}, words.date(at)),
      h("span", { class: "watch" }, words.watch),
    );
    return h("li", {}, link);
  });
  return h("ol", { class: "diamonds-ranking" }, ...rows);
}
