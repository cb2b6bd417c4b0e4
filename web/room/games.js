/** The room's side of a game's screens: loading their code, and what they may ask for. */

/** @import { GameInfo, GameModule, Host } from "../kit/types.js" */
/** @import { Room } from "./room.js" */
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { words } from "./words.js";

/** @type {Map<string, Promise<GameModule>>} */
const loaded = new Map();

/**
 * @param {string} game
 * @param {string} file
 */
function address(game, file) {
  return new URL(`../games/${game.toLowerCase()}/${file}`, import.meta.url).href;
}

/** @param {string} game */
export function gameIcon(game) {
  return h("img", { class: "game-icon", src: address(game, "icon.svg"), alt: "" });
}

/**
 * A game's code, once its styles are in place too.
 * @param {string} game
 */
export function loadGame(game) {
  const load = async () => {
    const styled = new Promise((onload, onerror) => {
      document.head.append(
        h("link", { rel: "stylesheet", href: address(game, "board.css"), onload, onerror }),
      );
    });
    const [module] = await Promise.all([import(address(game, "board.js")), styled]);
    return module;
  };
  const loading = loaded.get(game) ?? load();
  loaded.set(game, loading);
  return loading;
}

/** @param {GameInfo} game */
function showRules(game) {
  const paragraphs = game.howToPlay.map((text) => h("p", {}, text));
  const typed =
    game.mostSeats > 1 && h("p", { class: "quiet" }, `${words.typedMoves} ${game.notation}`);
  openDialog(game.title, ...paragraphs, typed);
}

/**
 * @param {Room} room
 * @param {GameInfo} game
 * @param {AbortSignal} signal
 * @returns {Host}
 */
export function hostFor(room, game, signal) {
  let isOpening = false;
  return {
    game,
    signal,
    me: room.me.handle,
    now: () => room.now(),
    ask: (ask) => room.ask(ask),
    async open(seats, options = "") {
      // A double click opens one table.
      if (isOpening) return false;
      isOpening = true;
      const answer = await room.ask({ type: "open", game: game.name, seats, options });
      isOpening = false;
      if (answer?.table && !signal.aborted) location.hash = answer.table;
      return Boolean(answer);
    },
    showSetup(detail) {
      location.hash = `new/${game.name}${detail ? `/${encodeURIComponent(detail)}` : ""}`;
    },
    showLobby() {
      location.hash = "";
    },
    showRules: () => showRules(game),
  };
}
