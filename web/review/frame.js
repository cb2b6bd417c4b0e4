/** What the screens of this folder share: their styles, and the way back. */

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";

export const styled = new Promise((onload, onerror) => {
  const href = new URL("review.css", import.meta.url).href;
  document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
});

/**
 * @param {string} href
 * @param {string} label
 */
export function backLink(href, label) {
  return h("a", { class: "tool", href, "aria-label": label, title: label }, icon("back"));
}
