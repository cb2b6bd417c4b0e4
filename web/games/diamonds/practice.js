/** Choosing a level to practise, from those that the player has reached. */

/** @import { SetupHost } from "../../kit/types.js" */
import { h, svg } from "../../kit/dom.js";
import { linkTo, speedPicker } from "./controls.js";
import { still } from "./picture.js";
import { openRun } from "./places.js";
import { levelReached } from "./remembered.js";
import { levels } from "./simulation.js";
import { words } from "./words.js";

const PADLOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";

/**
 * @param {HTMLElement} root
 * @param {SetupHost} host
 */
export function showPractice(root, host) {
  const tiles = levels.map(({ name, symbols }, index) => {
    const number = String(index + 1);
    if (index >= levelReached.get()) {
      const attributes = {
        class: "icon",
        viewBox: "0 0 24 24",
        role: "img",
        "aria-label": words.unreached,
      };
      return h(
        "li",
        { class: "unreached" },
        number,
        svg("svg", attributes, svg("path", { d: PADLOCK })),
      );
    }
    const onclick = () => openRun(host, `level=${number}`);
    const label = h("span", {}, h("b", {}, number), ` ${name}`);
    return h("li", {}, h("button", { onclick }, still(symbols, host.signal), label));
  });
  const about = h(
    "div",
    {},
    h("h3", {}, words.practice),
    h("p", { class: "quiet" }, words.practiceIs),
  );
  root.append(
    h(
      "div",
      { class: "diamonds-practice" },
      h("header", {}, about, speedPicker(), linkTo(words.menu)),
      h("ul", {}, ...tiles),
    ),
  );
}
