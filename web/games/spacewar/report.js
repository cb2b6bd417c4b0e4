/** What happened last turn, and what is on its way. */

/** @import { TableHost } from "../../kit/types.js" */
/** @import { Battle, View } from "./view.js" */
import { h } from "../../kit/dom.js";
import { mark, nameOf } from "./empires.js";
import { threats } from "./view.js";
import { words } from "./words.js";

/**
 * How many stars the viewer took and lost last turn.
 * @param {View} view
 */
export function balance({ battles, seat }) {
  const changes = battles.filter(
    ({ defender, left }) => seat !== null && defender.owner !== left.owner,
  );
  return {
    won: changes.filter(({ left }) => left.owner === seat).length,
    lost: changes.filter(({ defender }) => defender.owner === seat).length,
  };
}

/**
 * Threats first, then the viewer's own battles, then the rest.
 * @param {TableHost} host
 * @param {View} view
 * @param {(star: number) => void} showStar
 */
export function report(host, view, showStar) {
  const name = (/** @type {number | null} */ seat) => (seat === null ? null : nameOf(host, seat));
  const object = (/** @type {number | null} */ seat) =>
    name(seat) === words.you ? words.you.toLowerCase() : name(seat);
  /** @type {(seat: number | null, star: number, isBad: boolean, text: string, detail?: string) => HTMLElement} */
  const row = (seat, star, isBad, text, detail) =>
    h(
      "li",
      {},
      h(
        "button",
        { class: `sw-event ${isBad ? "bad" : ""}`, onclick: () => showStar(star) },
        seat === null ? h("span", { class: "sw-mark" }) : mark(seat),
        h("span", {}, text, detail && h("small", {}, detail)),
      ),
    );
  const warnings = threats(view).map(({ owner, ships, to, turns }) =>
    row(owner, to, true, words.threat(ships, nameOf(host, owner), to, turns)),
  );
  const isOwn = (/** @type {Battle} */ { defender, landed }) =>
    Number([defender, ...landed].some(({ owner }) => owner === view.seat));
  const battles = [...view.battles]
    .sort((one, other) => isOwn(other) - isOwn(one))
    .map(({ star, defender, landed, left }) => {
      const isTaken = left.owner !== defender.owner;
      const text = isTaken
        ? words.took(name(left.owner) ?? "", star, object(defender.owner))
        : words.held(name(left.owner), star);
      const forces = landed.map(({ owner, ships }) => `${ships} (${object(owner)})`);
      const isLoss = isTaken && view.seat !== null && defender.owner === view.seat;
      return row(left.owner, star, isLoss, text, words.fight(defender.ships, forces, left.ships));
    });
  const news = view.news.map(({ kind, seat, with: other = seat }) =>
    h(
      "li",
      { class: "sw-event" },
      mark(seat),
      words.news[kind](nameOf(host, seat), object(other) ?? ""),
    ),
  );
  return [
    ...warnings,
    ...battles,
    ...news,
    battles.length === 0 && h("li", { class: "sw-note" }, words.nothingHappened),
  ];
}
