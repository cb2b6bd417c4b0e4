/** Every table at a glance, with those that wait for you marked. */

/** @import { Room } from "./room.js" */
import { openDialog } from "../kit/dialog.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { gameIcon } from "./games.js";
import { isUnwanted } from "./invitations.js";
import { Standing } from "./standing.js";
import { timeLeft } from "./time-left.js";
import { words } from "./words.js";

const FINISHED_LISTED = 5;

/** The table that the address names, if any. */
const place = () => location.hash.slice(1).split("/")[0];

/** @param {Room} room */
export function tableList(room) {
  const nav = h("nav", { class: "table-list tabs", "aria-label": words.tables });
  const idleToggle = h("button", { class: "idle", "aria-expanded": "false" });
  idleToggle.addEventListener("click", () => {
    idleToggle.ariaExpanded = String(idleToggle.ariaExpanded !== "true");
    show();
  });
  // Where the list is a strip, most of it is out of sight, and this opens it whole.
  const count = h("button", { class: "table-count" });
  const whole = h("div", { class: "tabs" });
  count.addEventListener("click", () => {
    const dialog = openDialog(words.tables, whole);
    whole.onclick = ({ target }) => target !== whole && dialog.close();
    show();
  });

  function show() {
    const { open, mine, others, idle, finished } = sorted(room);
    const active = () => [
      ...group(room, words.openSeats, open),
      ...group(room, words.yourTables, mine),
      ...group(room, words.otherTables, others),
    ];
    const isOpen = idleToggle.ariaExpanded === "true";
    const idleShown = idle.filter(({ table }) => isOpen || table.id === place());
    const live = open.length + mine.length + others.length + idle.length;
    fill(idleToggle, words.idleTables(idle.length), icon("down"));
    fill(count, icon("list"), String(live));
    count.ariaLabel = words.allTables(live);
    const isCalling = mine.some((standing) => callOf(standing) && standing.table.id !== place());
    count.classList.toggle("calling", isCalling);
    fill(
      nav,
      h(
        "a",
        { class: "new-game", href: "#", "aria-current": ["", "new"].includes(place()) && "page" },
        icon("plus"),
        h("span", {}, words.newGame),
      ),
      ...active(),
      idle.length > 0 && idleToggle,
      ...idleShown.map((standing) => tab(room, standing)),
      ...group(room, words.finishedTables, finished),
      live > 0 && count,
    );
    if (!whole.isConnected) return whole.replaceChildren();
    fill(
      whole,
      ...active(),
      ...group(room, words.idleTables(idle.length), idle),
      ...group(room, words.finishedTables, finished),
    );
  }

  // Tabs arrive and widen after the address changes, so the list follows until somebody takes over.
  let follows = true;
  for (const type of ["wheel", "pointerdown", "focusin"]) {
    nav.addEventListener(type, () => (follows = false), { passive: true });
  }

  function update() {
    show();
    if (!follows) return;
    nav.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  room.on(["people", "table", "position", "ignored"], update);
  addEventListener("hashchange", () => {
    follows = true;
    update();
  });
  return nav;
}

/** @param {Room} room */
function sorted(room) {
  /** @type {Record<"open" | "mine" | "others" | "idle" | "finished", Standing[]>} */
  const groups = { open: [], mine: [], others: [], idle: [], finished: [] };
  for (const table of room.tables.values()) {
    const standing = new Standing(room, table);
    const isDeserted =
      !standing.isDemo && !table.seats.some((s) => s.taken && room.people.has(s.handle ?? ""));
    if (standing.isFinished) {
      if (table.stage === "over" && !standing.isDemo) groups.finished.push(standing);
    } else if (isUnwanted(room, standing)) continue;
    else if (standing.isInvolved) groups.mine.push(standing);
    else groups[isDeserted ? "idle" : standing.maySit ? "open" : "others"].push(standing);
  }
  groups.finished.sort((one, other) => endOf(other) - endOf(one)).splice(FINISHED_LISTED);
  return groups;
}

/** @param {Standing} standing */
function endOf({ table }) {
  return table.ended ?? table.opened;
}

/**
 * What a table wants of me, if anything.
 * @param {Standing} standing
 */
function callOf({ table, isInvited, maySit, isMyTurn }) {
  return (
    (isInvited && words.invited) ||
    (maySit && words.openSeat) ||
    (isMyTurn && table.seats.length > 1 && words.yourTurn)
  );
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
  const call = callOf(standing);
  const detail = standing.isFinished
    ? standing.sentence()
    : words.versus(
        others
          .filter((seat) => seats[seat].handle || !standing.maySit)
          .map((seat) => standing.nameOf(seat)),
      );
  return h(
    "a",
    {
      class: `tab${standing.isFinished ? " finished" : ""}`,
      href: `#${id}`,
      "aria-current": place() === id && "page",
    },
    info && gameIcon(info),
    h("b", {}, info?.title ?? game),
    h("small", {}, detail),
    call &&
      h(
        "span",
        { class: `badge${standing.maySit ? " soft" : ""}` },
        call,
        standing.isMyTurn && timeLeft(room, id),
      ),
  );
}
