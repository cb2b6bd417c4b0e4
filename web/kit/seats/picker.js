/** Choosing who takes each seat of a table for three or more. */

/** @import { SetupHost } from "../types.js" */
import { fill, h } from "../dom.js";
import { words as kitWords } from "../words.js";
import { words } from "./words.js";

export const LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8"];
// No handle holds a space, so this cannot be mistaken for one.
export const ANYONE = "any one";

/**
 * @param {SetupHost} host
 * @param {string} level Of the bots in seats that friends do not fill, if not the game's usual one.
 */
export function seatsPicker(host, level) {
  const { hasBot, engines, seatNames, usualLevel } = host.game;
  const usual = hasBot ? `bot:${level || usualLevel}` : ANYONE;
  /** @type {HTMLSelectElement[]} */
  const lists = [];
  const rows = h("div", { class: "seat-choices" });

  /** @returns {string[][]} Each a value and its label. */
  const choices = () => [
    [host.me, words.you],
    ...host.others().map(({ handle, name }) => [handle, name]),
    [ANYONE, kitWords.anyone],
    ...(hasBot ? LEVELS.map((each) => [`bot:${each}`, words.bot(each)]) : []),
    ...engines.map((name) => [`bot:${name}`, kitWords.engine(name)]),
  ];

  /**
   * The seat of a friend who has gone is left open.
   * @param {HTMLSelectElement} list
   * @param {string} wanted
   */
  function offer(list, wanted) {
    fill(list, ...choices().map(([value, label]) => h("option", { value }, label)));
    list.value = wanted;
    list.value ||= ANYONE;
  }

  function addSeat() {
    const people = [host.me, ...host.others().map(({ handle }) => handle)];
    const unseated = people.find((handle) => lists.every(({ value }) => value !== handle));
    const label = seatNames[lists.length] ?? words.seat(lists.length + 1);
    const list = h("select", { "aria-label": label });
    offer(list, unseated ?? usual);
    lists.push(list);
    rows.append(h("label", {}, h("span", {}, label), list));
  }

  host.onPeople(() => {
    for (const list of lists) offer(list, list.value);
  });
  return {
    element: h("fieldset", { class: "field" }, h("legend", {}, words.seats), rows),
    /** @param {number} count */
    resize(count) {
      for (const list of lists.splice(count)) list.parentElement?.remove();
      while (lists.length < count) addSeat();
    },
    seats: () => lists.map(({ value }) => (value === ANYONE ? null : value)),
  };
}
