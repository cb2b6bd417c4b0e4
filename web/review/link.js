/** Handing out the link to a game. */

import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { copyBox } from "../room/dialogs/sharing.js";
import { words } from "./words.js";

/** @param {string} fragment */
export function showLink(fragment) {
  const address = `${location.origin}${location.pathname}#${fragment}`;
  openDialog(words.linkTitle, h("p", {}, words.linkHow), copyBox(address, words.link));
}
