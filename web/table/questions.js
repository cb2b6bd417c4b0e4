/** What a table asks of the person at this screen, and the commands that answer it. */

/** @import { Table, Wish } from "../kit/types.js" */
/** @import { Room } from "../room/room.js" */
import { Standing } from "../room/standing.js";
import { words as roomWords } from "../room/words.js";
import { clockAt } from "./clock.js";
import { words } from "./words.js";

/** How long the server has the others wait before a bot may stand in, in milliseconds. */
const PATIENCE = { away: 15_000, here: 180_000 };

/**
 * @typedef {{label: string, command: string, isPrimary?: boolean}} Answer
 * @typedef {object} Question
 * @property {string} [text] Unless the status line says it already.
 * @property {Answer[]} answers
 */

/**
 * @param {Room} room
 * @param {Standing} standing
 * @returns {Question | undefined}
 */
export function questionAt(room, standing) {
  const { table, mine, isInvolved } = standing;
  if (table.stage === "waiting") return { answers: seating(standing) };
  if (standing.isFinished) return isInvolved ? { answers: [rematch(room, table)] } : undefined;
  if (standing.isPlaying && mine.some((seat) => table.seats[seat].standIn)) {
    const back = { label: words.takeSeatBack, command: "back", isPrimary: true };
    return { text: words.standsInForYou, answers: [back] };
  }
  const wish = table.wish ? wished(standing, table.wish) : undefined;
  const standIn = standInFor(room, standing);
  if (!standIn || standIn.from > room.now()) return wish;
  // Somebody who has left will never answer a wish.
  return wish && !standIn.isAway ? wish : standIn;
}

/**
 * @param {Standing} standing
 * @returns {Answer[]}
 */
function seating({ isInvited, maySit, isInvolved }) {
  const accept = { command: "accept", isPrimary: true };
  if (isInvited)
    return [
      { ...accept, label: roomWords.accept },
      { label: roomWords.decline, command: "resign" },
    ];
  if (maySit) return [{ ...accept, label: roomWords.sit }];
  return isInvolved ? [{ label: roomWords.callOff, command: "resign" }] : [];
}

/**
 * @param {Room} room
 * @param {Table} table
 */
function rematch(room, table) {
  const players = (/** @type {Table} */ { seats }) =>
    String(seats.map((seat) => seat.handle).sort());
  const isOffered = [...room.tables.values()].some(
    (other) =>
      other.game === table.game &&
      new Standing(room, other).isInvited &&
      players(other) === players(table),
  );
  const label = isOffered ? roomWords.acceptRematch : roomWords.rematch;
  return { label, command: "rematch", isPrimary: true };
}

/**
 * @param {Standing} standing
 * @param {Wish} wish
 * @returns {Question}
 */
function wished(standing, { kind, seats }) {
  const { mine, table, isPlaying } = standing;
  const { theirs, mine: asked } = words.wishes[kind];
  const text = mine.includes(seats[0]) ? asked : theirs(standing.nameOf(seats[0]));
  if (!isPlaying) return { text, answers: [] };
  if (!mine.some((seat) => seats.includes(seat))) {
    const agree = { label: words.agree, command: kind, isPrimary: true };
    return { text, answers: [agree, { label: words.decline, command: "no" }] };
  }
  const undecided = [...table.seats.keys()]
    .filter((seat) => !seats.includes(seat) && !table.seats[seat].resigned && !standing.isBot(seat))
    .map((seat) => standing.nameOf(seat));
  return {
    text: table.seats.length > 2 ? `${text} ${words.yetToAgree(undecided)}` : text,
    answers: [{ label: words.withdraw, command: "no" }],
  };
}

/**
 * The offer of a stand-in, which holds `from` a time that may be yet to come.
 * @param {Room} room
 * @param {Standing} standing
 */
export function standInFor(room, standing) {
  const { table } = standing;
  const game = room.game(table.game);
  const { since, turn = [] } = room.positions.get(table.id) ?? {};
  const fits = game?.hasBot && !clockAt(game, table)?.isDays;
  const awaited = turn.filter((seat) => !standing.mine.includes(seat) && !standing.isBot(seat));
  if (!fits || !standing.isPlaying || !since || awaited.length === 0) return undefined;
  const absent = awaited.find((seat) => standing.isAway(seat));
  const name = standing.nameOf(absent ?? awaited[0]);
  return {
    text: absent === undefined ? words.isSlow(name) : words.hasLeft(name),
    answers: [{ label: words.callStandIn, command: "standin" }],
    isAway: absent !== undefined,
    from: since + (absent === undefined ? PATIENCE.here : PATIENCE.away),
  };
}
