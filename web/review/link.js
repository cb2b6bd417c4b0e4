/** Handing out the link to a game. */

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { words as roomWords } from "../room/dialogs/words.js";
import { words } from "./words.js";

/** @param {string} fragment */
export function showLink(fragment) {
  const value = `${location.origin}${location.pathname}#${fragment}`;
  const link = h("input", { type: "text", readonly: true, value, "aria-label": words.link });
  const copy = h("button", { class: "button primary", autofocus: true }, roomWords.copy);
  copy.addEventListener("click", () => {
    link.select();
    // The clipboard API is missing over plain HTTP.
    if (document.execCommand("copy")) copy.textContent = roomWords.copied;
  });
  openDialog(words.linkTitle, h("p", {}, words.linkHow), h("div", { class: "entry" }, link, copy));
}
