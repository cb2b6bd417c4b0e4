/** Finding the links and mentions in what somebody said. */

/** @import { Person } from "../kit/types.js" */
/** @import { Room } from "./room.js" */
import { h } from "../kit/dom.js";
import { gameIcon } from "./games.js";
import { words } from "./words.js";

const LINK = /(\bhttps?:\/\/[^\s<>"]+|\bwww\.[^\s<>"]+)/i;
/** A place in this room, by the end of its address: `#new/GAME`, `#new/GAME/DETAIL` or `#TABLE`. */
const PLACE = /(?<![^\s(])(#new\/\w+(?:\/[\w%~*.!'-]*[\w~*-])?|#\w+(?:-\w+)*)/;

/** @param {string} text */
function literally(text) {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/**
 * `@handle` or `@Name`, as a whole word.
 * @param {Person[]} people
 */
function mentionOf(people) {
  const names = people.flatMap(({ handle, name }) => [handle, name]);
  const longestFirst = names.sort((a, b) => b.length - a.length).map(literally);
  return new RegExp(`(?<![\\p{L}\\p{N}])(@(?:${longestFirst.join("|")}))(?![\\p{L}\\p{N}])`, "iu");
}

/**
 * @param {string} text
 * @param {Person} person
 */
export function mentions(text, person) {
  // `Ann: hello` is how people on IRC do it.
  const addressed = new RegExp(`^${literally(person.handle)}[:,]`, "iu");
  return mentionOf([person]).test(text) || addressed.test(text);
}

/**
 * @param {Room} room
 * @param {string} text
 */
export function decorated(room, text) {
  const people = [room.me, ...room.others()].map((person) => ({
    ...person,
    name: room.names.of(person.handle) ?? person.name,
  }));
  const mention = (/** @type {string} */ found) => [
    h("b", { class: "mention", dir: "auto" }, found),
  ];
  return marked(text, LINK, link, (unlinked) =>
    marked(
      unlinked,
      PLACE,
      (found) => [place(room, found)],
      (rest) => (rest.includes("@") ? marked(rest, mentionOf(people), mention) : [rest]),
    ),
  );
}

/**
 * @typedef {(text: string) => (HTMLElement | string)[]} Marker
 * @param {string} text
 * @param {RegExp} pattern With one group, around all of it.
 * @param {Marker} found
 * @param {Marker} between
 */
function marked(text, pattern, found, between = (rest) => [rest]) {
  return text.split(pattern).flatMap((part, index) => (index % 2 ? found : between)(part));
}

/**
 * A labelled link, or the text as it is if it leads nowhere.
 * @param {Room} room
 * @param {string} href
 */
function place(room, href) {
  const [first, name = "", detail] = href.slice(1).split("/");
  const table = room.tables.get(first);
  const game = room.game(table?.game ?? name);
  if (!game || !isDecodable(href)) return href;
  const label = table
    ? words.tableLink(game.title, table.id)
    : (detail ? words.sharedLink : words.gameLink)(game.title);
  return h("a", { class: "place", href, dir: "ltr" }, gameIcon(game), label);
}

/** @param {string} text */
function isDecodable(text) {
  try {
    return Boolean(decodeURIComponent(text));
  } catch {
    return false;
  }
}

/**
 * A link, then the punctuation that belongs to the sentence around it.
 * @param {string} found
 * @returns {(HTMLElement | string)[]}
 */
function link(found) {
  const address = found.replace(found.includes("(") ? /[.,;:!?'’]+$/ : /[.,;:!?'’)\]]+$/, "");
  const href = /^www\./i.test(address) ? `https://${address}` : address;
  // The sender may know this server by another name, such as localhost.
  const [, within] = href.split(`${location.pathname}#`);
  const where = within
    ? { href: `#${within}` }
    : { href, target: "_blank", rel: "noopener noreferrer" };
  return [h("a", { dir: "ltr", ...where }, address), found.slice(address.length)];
}
