/** The choice of games. */

/** @import { GameInfo } from "../kit/types.js" */
/** @import { Room } from "./room.js" */
import { fill, h } from "../kit/dom.js";
import { usualLevel } from "../kit/pickers.js";
import { gameIcon, hostFor } from "./games.js";
import { inviteButton } from "./header.js";
import { words } from "./words.js";

/**
 * @param {HTMLElement} screen
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {string} notice Why the address led here, if it was meant to lead elsewhere.
 */
export function showLobby(screen, room, signal, notice) {
  const alone = h("div");
  const showAlone = () =>
    fill(
      alone,
      room.people.size === 1 &&
        h("div", { class: "notice" }, h("p", {}, words.alone), inviteButton()),
    );
  room.on(["people"], showAlone, signal);
  showAlone();
  screen.append(
    h(
      "div",
      { class: "lobby" },
      notice && h("p", { class: "notice" }, notice),
      h("h2", {}, words.lobbyTitle),
      h("div", { class: "cards" }, ...room.games.map((game) => card(room, game, signal))),
      alone,
    ),
  );
}

/**
 * @param {Room} room
 * @param {GameInfo} game
 * @param {AbortSignal} signal
 */
function card(room, game, signal) {
  const host = hostFor(room, game, signal);
  const href = `#new/${game.name}`;
  const playBot = () => host.open([host.me, `bot:${usualLevel(game.name).get()}`]);
  const buttons =
    game.mostSeats === 1
      ? [h("a", { class: "button primary", href }, words.play)]
      : [
          h("a", { class: "button primary", href }, words.playFriend),
          game.hasBot && h("button", { class: "button", onclick: playBot }, words.playBot),
        ];
  return h(
    "section",
    { class: "card", "aria-label": game.title },
    h("a", { href, tabindex: -1, "aria-hidden": "true" }, gameIcon(game)),
    h("h3", {}, game.title),
    h("p", {}, game.tagline),
    h("div", { class: "buttons" }, ...buttons),
  );
}
