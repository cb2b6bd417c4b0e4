/** What the room answers to a command. */

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { plain } from "./names.js";
import { words } from "./words.js";

/** @param {{text: string, isBoard: boolean}} answer */
export function note({ text, isBoard }) {
  const lines = plain(text).split("\n");
  const parts = isBoard ? board(lines[0], lines.slice(1)) : lines.map((line) => h("p", {}, line));
  return h("div", { class: "note" }, h("small", {}, words.onlyYou), ...parts);
}

/**
 * @param {string} heading
 * @param {string[]} rows
 */
function board(heading, rows) {
  const style = { "--columns": Math.max(1, ...rows.map((row) => [...row].length)) };
  const picture = () =>
    h("div", { class: "text-board" }, h("pre", { style, tabindex: 0 }, rows.join("\n")));
  const onclick = () =>
    openDialog(words.board, h("p", {}, heading), picture()).classList.add("wide");
  return [h("p", {}, heading), picture(), h("button", { class: "link", onclick }, words.enlarge)];
}
