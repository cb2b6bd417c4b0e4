/** The board of a game that has none of its own: its text board, and a button for each move. */

/** @import { Board, TableHost } from "../../kit/types.js" */
import { fill, h } from "../../kit/dom.js";
import { play } from "../../kit/sound.js";
import { words } from "./words.js";

/** With more moves than this, typing is quicker than looking. */
const MANY_MOVES = 30;

/**
 * @param {HTMLElement} root
 * @param {TableHost} host
 * @returns {Board}
 */
export function mountBoard(root, host) {
  const text = h("pre", { "aria-live": "polite" });
  const buttons = h("div", { class: "buttons", role: "group", "aria-label": words.moves });
  const input = h("input", {
    type: "text",
    autocomplete: "off",
    "aria-label": words.typeMove,
    placeholder: words.typeMove,
  });
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (await host.move(input.value.trim())) input.value = "";
  };
  const form = h(
    "form",
    { class: "entry", hidden: true, onsubmit },
    input,
    h("button", { class: "button" }, words.play),
  );
  const notation = h("p", { class: "quiet" }, host.game.notation);
  root.append(
    h("div", { class: "plain" }, h("div", { class: "plain-text" }, text), buttons, form, notation),
  );

  return {
    async show({ table, moves }, { animate }) {
      const answer = await host.ask({ type: "describe", table });
      const rows = String(answer?.text ?? "")
        .trimEnd()
        .split("\n");
      text.textContent = rows.join("\n");
      text.style.setProperty("--rows", String(rows.length));
      text.style.setProperty("--columns", String(Math.max(...rows.map((row) => row.length))));
      fill(
        buttons,
        ...moves.map((move) =>
          h("button", { class: "button", onclick: () => host.move(move) }, move),
        ),
      );
      if (moves.length > MANY_MOVES || (moves.length > 0 && !host.game.listsEveryMove))
        form.hidden = false;
      if (animate) play({ pitch: 440, glideTo: 260, wave: "triangle" });
    },
  };
}
