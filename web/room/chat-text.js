/** Finding the links and mentions in what somebody said. */

/** @import { Person } from "../kit/types.js" */
import { h } from "../kit/dom.js";

const LINK = /(\bhttps?:\/\/[^\s<>"]+|\bwww\.[^\s<>"]+)/i;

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
 * @param {string} text
 * @param {Person[]} people
 */
export function decorated(text, people) {
  const mention = mentionOf(people);
  return text.split(LINK).flatMap((part, index) => {
    if (index % 2 === 1) return link(part);
    return part
      .split(mention)
      .map((piece, at) => (at % 2 ? h("b", { class: "mention" }, piece) : piece));
  });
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
  const [, place] = href.split(`${location.pathname}#`);
  const where = place
    ? { href: `#${place}` }
    : { href, target: "_blank", rel: "noopener noreferrer" };
  return [h("a", { dir: "ltr", ...where }, address), found.slice(address.length)];
}
