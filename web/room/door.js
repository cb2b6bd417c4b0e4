/** The one question that a newcomer is asked. */

import { h } from "../kit/dom.js";
import { words } from "./words.js";

/** @param {Record<string, string | boolean>} [attributes] */
export function nameInput(attributes) {
  // The server counts characters; `maxlength` would count an emoji as two.
  const rules = { required: true, pattern: "\\s*\\S.{0,31}\\s*", title: words.nameRule };
  return h("input", { type: "text", dir: "auto", autocomplete: "off", ...rules, ...attributes });
}

/**
 * @param {string} [fault] What was wrong with the last answer.
 * @returns {Promise<string>}
 */
export function askName(fault) {
  return new Promise((resolve) => {
    const input = nameInput({ autocomplete: "nickname" });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      door.remove();
      resolve(input.value);
    };
    const form = h(
      "form",
      { class: "door-card", onsubmit },
      h("img", { src: "../assets/icon.svg", alt: "", width: 56, height: 56 }),
      h("h1", {}, words.product),
      h("p", {}, words.pitch),
      h("label", { class: "field" }, h("span", {}, words.yourName), input),
      fault && h("p", { class: "fault", role: "alert" }, fault),
      h("button", { class: "button primary" }, words.comeIn),
    );
    const door = h("main", { class: "door" }, form);
    document.body.prepend(door);
    input.focus();
  });
}
