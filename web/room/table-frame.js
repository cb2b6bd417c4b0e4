/** What surrounds every board: the players, how the game stands, and what one can do about it. */

/** @import { Board, TableHost } from "../kit/types.js" */
/** @import { Room } from "./room.js" */
import { confirmed } from "../kit/dialog.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { rulesButton } from "./setup.js";
import { Standing } from "./standing.js";
import { words } from "./words.js";

/**
 * @param {HTMLElement} screen
 * @param {HTMLElement} root Where the board is drawn.
 * @param {Room} room
 * @param {TableHost} host
 */
export function tableFrame(screen, root, room, host) {
  const { id } = host.table();
  const tools = h("div", { class: "tools" });
  const players = h("ul", { class: "players" });
  const sentence = h("p", { role: "status" });
  const buttons = h("div", { class: "buttons" });
  const status = h("div", { class: "status" }, sentence, buttons);
  const title = h("h2", {}, host.game.title, h("small", {}, id));
  screen.classList.add("table");
  screen.append(
    h("div", { class: "screen-top" }, title, tools, rulesButton(host)),
    players,
    root,
    status,
  );

  /**
   * @param {string} label
   * @param {string} name
   */
  const command = (label, name, look = "button") => {
    const onclick = async () => {
      const answer = await room.say(`!${name} ${id}`);
      if (answer?.table && !host.signal.aborted) location.hash = answer.table;
    };
    return h("button", { class: look, onclick }, label);
  };

  /** @param {Standing} standing */
  const actions = ({ table, isInvited, maySit, isInvolved, isFinished }) => {
    if (isInvited)
      return [command(words.accept, "accept", "button primary"), command(words.decline, "resign")];
    if (maySit) return [command(words.sit, "accept", "button primary")];
    if (table.stage === "waiting" && isInvolved) return [command(words.callOff, "resign")];
    if (!isFinished || !isInvolved) return [];
    const isOffered = [...room.tables.values()].some(
      (other) =>
        other.game === table.game &&
        new Standing(room, other).isInvited &&
        hasSamePlayers(other, table),
    );
    return [
      command(isOffered ? words.acceptRematch : words.rematch, "rematch", "button primary"),
      h("a", { class: "button", href: "#" }, words.newGame),
    ];
  };

  const resign = tool("flag", words.resign, async () => {
    if (await confirmed(words.reallyResign, words.resign)) room.say(`!resign ${id}`);
  });
  const stop = tool("stop", words.stop, async () => {
    if (!host.mayStop() || (await confirmed(words.reallyStop, words.stop))) host.stop();
  });

  return {
    /**
     * @param {Standing} standing
     * @param {Board} board
     */
    show(standing, board) {
      status.hidden = tools.hidden = Boolean(board.standsAlone);
      players.hidden = Boolean(board.standsAlone || board.showsPlayers);
      const mayStop = standing.isDemo || (standing.isPlaying && standing.mayStop);
      fill(tools, mayStop && !board.hasStop && stop, standing.isPlaying && resign);
      fill(players, ...standing.table.seats.map((_, seat) => player(standing, seat, board)));
      fill(sentence, board.sentence?.() ?? standing.sentence());
      fill(buttons, ...actions(standing));
      status.dataset.state = standing.isFinished ? "finished" : standing.isMyTurn ? "mine" : "";
    },
  };
}

/**
 * @param {import("../kit/types.js").Table} one
 * @param {import("../kit/types.js").Table} other
 */
function hasSamePlayers(one, other) {
  const [first, second] = [one, other].map(({ seats }) =>
    seats
      .map((seat) => seat.handle)
      .sort()
      .join(),
  );
  return first === second;
}

/**
 * @param {"flag" | "stop"} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
function tool(picture, label, onclick) {
  return h(
    "button",
    { class: "tool worded", "aria-label": label, onclick },
    icon(picture),
    h("span", {}, label),
  );
}

/**
 * @param {Standing} standing
 * @param {number} index
 * @param {Board} board
 */
function player(standing, index, board) {
  const { seats, winners } = standing.table;
  const seat = seats[index];
  const remark =
    (seat.resigned && words.resigned) ||
    (!seat.taken && seat.handle && words.invited) ||
    (standing.isAway(index) && words.away) ||
    (standing.mine.length === 1 && standing.mine[0] === index && words.youMark);
  const states = {
    "to-move": standing.turn.includes(index),
    winner: winners.includes(index),
    empty: !seat.taken || seat.resigned,
  };
  const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
  return h(
    "li",
    { class: classes.join(" "), title: seat.label },
    h(
      "span",
      { class: "seat-mark", role: "img", "aria-label": seat.label },
      board.mark?.(index) ?? h("small", {}, seat.label),
    ),
    h("bdi", {}, standing.nameOf(index)),
    remark && h("small", {}, remark),
  );
}
