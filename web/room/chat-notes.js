/** What the room answers to a command. */

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { plain } from "./names.js";
import { words } from "./words.js";

/**
 * The note as it stands in the chat, or nothing if it has opened as a dialog.
 * @param {{text: string, isBoard: boolean}} note
 */
export function showNote({ text, isBoard }) {
  const lines = plain(text).split("\n");
  if (lines.length > 1 && lines[0].startsWith("!")) return showCommands(lines);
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

/** @param {string[]} lines Each is `!COMMAND …: what it does`. */
function showCommands(lines) {
  const entries = [...lines.map((line) => line.split(/: (.*)/)), ...words.pageCommands];
  const rows = entries.map(([forms, meaning = ""]) =>
    h(
      "div",
      {},
      h("dt", {}, ...forms.split(/, (?=!)/).map((form) => h("code", {}, form))),
      h("dd", {}, meaning),
    ),
  );
  const list = h("dl", { class: "commands" }, ...rows);
  openDialog(words.commands, h("p", { class: "quiet" }, words.commandsHow), list).classList.add(
    "wide",
  );
  return null;
}
