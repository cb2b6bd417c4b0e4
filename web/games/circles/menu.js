/** The setup screen: the arcade menu for two at one keyboard, and the room's usual choices. */

/** @import { SetupHost } from "../../kit/types.js" */
import { fill, h } from "../../kit/dom.js";
import { onKeys } from "../../kit/keys.js";
import { opponentPicker, optionsPicker } from "../../kit/pickers.js";
import { badge } from "./circle.js";
import { GREEN, RED } from "./controls.js";
import { colourOf } from "./view.js";
import { words } from "./words.js";

const LENGTHS = ["3", "4", "5", "6", "7"];

/**
 * @param {HTMLElement} root
 * @param {SetupHost} host
 */
export function mountSetup(root, host) {
  const opponent = opponentPicker(host);
  const [length, pace, ...rest] = host.game.settings;
  const [lengthPicker, pacePicker, restPicker] = [[length], [pace], rest].map(optionsPicker);
  const tableOptions = () => `${pacePicker.options()} ${restPicker.options()}`;
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    host.open(opponent.seats(), `${lengthPicker.options()} ${tableOptions()}`);
  };
  const form = h(
    "form",
    { class: "panel", onsubmit },
    h("h3", {}, words.anyOpponent),
    opponent.element,
    lengthPicker.element,
    pacePicker.element,
    host.clockPicker,
    h("details", {}, h("summary", {}, words.options), restPicker.element),
    h("button", { class: "button primary" }, words.start),
  );
  const play = (/** @type {string} */ count) =>
    host.open([host.me, host.me], `connect=${count} ${tableOptions()}`);
  root.append(h("div", { class: "circles-setup" }, arcadeMenu(host, play), form));
}

/**
 * @param {SetupHost} host
 * @param {(count: string) => unknown} play
 */
function arcadeMenu(host, play) {
  const choices = h("div", { class: "circles-choices", "aria-live": "polite" });
  /** What each key does now. @type {Map<string, () => unknown>} */
  let actions = new Map();

  /**
   * @param {string} key
   * @param {string} [label]
   */
  const choice = (key, label) => {
    const onclick = () => actions.get(key.toLowerCase())?.();
    return h("button", { onclick }, h("kbd", {}, key === "Escape" ? "Esc" : key), label);
  };
  function showFirst() {
    actions = new Map([
      ["p", showLengths],
      ["i", host.showRules],
    ]);
    fill(choices, choice("P", words.play), choice("I", words.instructions));
  }
  function showLengths() {
    actions = new Map(LENGTHS.map((count) => [count, () => play(count)]));
    actions.set("escape", showFirst);
    const keys = h("div", { class: "circles-lengths" }, ...LENGTHS.map((count) => choice(count)));
    fill(choices, h("p", {}, words.howMany), keys, choice("Escape", words.back));
  }
  /** @param {KeyboardEvent} event */
  function down({ key, code, ctrlKey, metaKey, altKey }) {
    // Some keyboards have their digits behind Shift, or no Latin letters.
    const placed = code.replace(/^(Digit|Key)/, "");
    const action =
      actions.get(key.toLowerCase()) ??
      (/^[a-z]$/i.test(key) ? undefined : actions.get(placed.toLowerCase()));
    if (!action || ctrlKey || metaKey || altKey) return false;
    action();
    return true;
  }
  showFirst();
  onKeys({ down }, host.signal);

  const legend = [RED, GREEN].map((seat) =>
    h("li", {}, badge(colourOf(seat)), h("b", {}, words.colours[colourOf(seat)]), words.keys[seat]),
  );
  return h(
    "section",
    { class: "circles-menu", "aria-label": words.atOneKeyboard },
    h(
      "div",
      { class: "circles-parade" },
      badge("green"),
      badge("red"),
      badge("blue"),
      badge("green"),
      badge("red"),
    ),
    h("h3", {}, words.atOneKeyboard),
    choices,
    h("ul", {}, ...legend, h("li", {}, h("b", {}, "Esc"), words.escape)),
  );
}
