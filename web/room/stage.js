/**
 * The middle of the page. The address says what it shows: `#`, `#new/GAME`, `#TABLE`,
 * `#TABLE/review`, `#past` or `#open`. All but the first two load their code when they are wanted.
 */

/** @import { Room } from "./room.js" */
import { h } from "../kit/dom.js";
import { callToWishes } from "../table/news.js";
import { showLobby } from "./lobby.js";
import { showSetup } from "./setup.js";
import { words } from "./words.js";

const TABLE_ID = /^[a-z]{1,4}\d{1,10}$/;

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
    const address = location.hash.slice(1).split("/");
    if (!room.tables.has(address[0])) room.ask({ type: "watch", table: null });
    if (room.isQuiet) return;
    try {
      await show(screen, room, address, signal);
    } catch (error) {
      if (signal.aborted) return;
      screen.replaceChildren(h("p", { class: "notice" }, words.cannotLoad));
      throw error;
    }
  }
  addEventListener("hashchange", route);
  room.on(["quiet", "welcome"], () => paused.hidden === room.isQuiet && route());
  callToWishes(room);
  queueMicrotask(route);
  return main;
}

/**
 * @param {HTMLElement} screen
 * @param {Room} room
 * @param {string[]} address
 * @param {AbortSignal} signal
 */
async function show(screen, room, [first, second = "", detail = ""], signal) {
  const game = room.game(second);
  if (first === "new" && game)
    return showSetup(screen, room, game, decodeURIComponent(detail), signal);
  if (first === "past") return (await import("../review/past.js")).showPast(screen, room, signal);
  if (first === "open") return (await import("../review/open.js")).showOpen(screen, room, signal);
  if (room.tables.has(first) && second !== "review") {
    const { showTable } = await import("../table/screen.js");
    return signal.aborted || showTable(screen, room, first, signal);
  }
  if (TABLE_ID.test(first)) {
    const { showReview } = await import("../review/table.js");
    const start = /^-?\d+$/.test(detail) ? Number(detail) : undefined;
    if (signal.aborted || (await showReview(screen, room, first, start, signal))) return;
    if (room.tables.has(first) && !signal.aborted) return location.replace(`#${first}`);
    screen.replaceChildren();
  }
  showLobby(screen, room, signal, first ? words.noTable : "");
}
