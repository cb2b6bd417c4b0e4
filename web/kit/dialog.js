/** Dialogs, and short messages that go away by themselves. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { words } from "./words.js";

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  const closer = h("button", { class: "tool", "aria-label": words.close, onclick: close });
  closer.append(icon("close"));
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, closedby: "any", onclose: () => dialog.remove() },
    h("header", {}, h("h2", {}, title), closer),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes) {
  const dialog = openDialog(
    question,
    h(
      "form",
      { method: "dialog", class: "buttons" },
      h("button", { class: "button", autofocus: true }, words.cancel),
      h("button", { class: "button primary", value: "yes" }, yes),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

const toasts = h("div", { class: "toasts", role: "status" });
document.body.append(toasts);

/**
 * @param {string} text
 * @param {{label: string, href: string}} [link]
 */
export function toast(text, link) {
  const action = link && h("a", { href: link.href }, link.label);
  /** @type {HTMLElement} */
  const note = h("p", { class: "toast", onclick: () => note.remove() }, text, action);
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), link ? 9000 : 5000);
}
