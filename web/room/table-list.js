/** Every table at a glance, with those that wait for you marked. */

/** @import { Room } from "./room.js" */
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { gameIcon } from "./games.js";
import { Standing } from "./standing.js";
import { words } from "./words.js";

const FINISHED_LISTED = 5;

/** @param {Room} room */
export function tableList(room) {
  const nav = h("nav", { class: "table-list", "aria-label": words.tables });
  const show = () => {
    const all = [...room.tables.values()].map((table) => new Standing(room, table));
    const live = all.filter((standing) => !standing.isFinished);
    const finished = all.filter(({ table, isDemo }) => table.stage === "over" && !isDemo);
    const isAtTable = room.tables.has(location.hash.slice(1));
    fill(
      nav,
      h(
        "a",
        { class: "new-game", href: "#", "aria-current": !isAtTable && "page" },
        icon("plus"),
        h("span", {}, words.newGame),
      ),
      ...group(
        room,
        words.yourTables,
        live.filter((standing) => standing.isInvolved),
      ),
      ...group(
        room,
        words.otherTables,
        live.filter((standing) => !standing.isInvolved),
      ),
      ...group(room, words.finishedTables, finished.slice(-FINISHED_LISTED).reverse()),
    );
  };
  room.on(["people", "table", "position"], show);
  addEventListener("hashchange", () => {
    show();
    nav.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  return nav;
}

/**
 * @param {Room} room
 * @param {string} heading
 * @param {Standing[]} standings
 */
function group(room, heading, standings) {
  return standings.length > 0
    ? [h("h2", {}, heading), ...standings.map((standing) => tab(room, standing))]
    : [];
}

/**
 * @param {Room} room
 * @param {Standing} standing
 */
function tab(room, standing) {
  const { id, game, seats } = standing.table;
  const info = room.game(game);
  const isSolo = seats.length === 1;
  const others = [...seats.keys()].filter(
    (seat) => isSolo || standing.mine.length > 1 || seats[seat].handle !== room.me.handle,
  );
  const call =
    (standing.isInvited && words.invited) ||
    (standing.maySit && words.openSeat) ||
    (standing.isMyTurn && !isSolo && words.yourTurn);
  const detail = standing.isFinished
    ? standing.sentence()
    : words.versus(others.map((seat) => standing.nameOf(seat)));
  return h(
    "a",
    {
      class: `tab${standing.isFinished ? " finished" : ""}`,
      href: `#${id}`,
      "aria-current": location.hash === `#${id}` && "page",
    },
    info && gameIcon(info),
    h("b", {}, info?.title ?? game),
    h("small", {}, detail),
    call && h("span", { class: `badge${standing.maySit ? " soft" : ""}` }, call),
  );
}
