/** The middle of the page. The address says what it shows: `#`, `#new/GAME` or `#TABLE`. */

/** @import { Room } from "./room.js" */
import { h } from "../kit/dom.js";
import { showLobby } from "./lobby.js";
import { showSetup } from "./setup.js";
import { showTable } from "./table.js";
import { words } from "./words.js";

/** @param {Room} room */
export function stage(room) {
  const main = h("main", { class: "stage" });
  const paused = h("p", { class: "paused", role: "status", hidden: !room.isQuiet }, words.paused);
  let leaving = new AbortController();
  async function route() {
    leaving.abort();
    leaving = new AbortController();
    const { signal } = leaving;
    const screen = h("div", { class: "screen" });
    // An arcade game must not run on unseen, so a pause takes every board off the stage.
    paused.hidden = !room.isQuiet;
    main.replaceChildren(paused, screen);
    const [first, name = "", detail = ""] = location.hash.slice(1).split("/");
    const [game, table] = [room.game(name), room.tables.get(first)];
    if (!table) room.ask({ type: "watch", table: null });
    if (room.isQuiet) return;
    try {
      if (table) await showTable(screen, room, table, signal);
      else if (first === "new" && game)
        await showSetup(screen, room, game, decodeURIComponent(detail), signal);
      else showLobby(screen, room, signal, first ? words.noTable : "");
    } catch (error) {
      screen.replaceChildren(h("p", { class: "notice" }, words.cannotLoad));
      throw error;
    }
  }
  addEventListener("hashchange", route);
  room.on(["quiet", "welcome"], () => paused.hidden === room.isQuiet && route());
  queueMicrotask(route);
  return main;
}
