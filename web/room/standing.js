/** How a table stands for the person at this screen. */

/** @import { Seat, Table } from "../kit/types.js" */
/** @import { Room } from "./room.js" */
import { words as tableWords } from "../table/words.js";
import { plain } from "./names.js";
import { words } from "./words.js";

const BOT = "bot:";

export class Standing {
  #room;

  /**
   * @param {Room} room
   * @param {Table} table
   * @param {number[]} [turn] The seats to move, if not those of the latest position.
   */
  constructor(room, table, turn = room.positions.get(table.id)?.turn ?? []) {
    this.#room = room;
    this.table = table;
    const me = room.me.handle;
    this.isFinished = table.stage === "over" || table.stage === "closed";
    this.turn = this.isFinished ? [] : turn;
    this.mine = this.#seats((seat) => seat.taken && seat.handle === me);
    this.isInvolved = table.seats.some((seat) => seat.handle === me);
    this.isInvited =
      table.stage === "waiting" && table.seats.some((s) => !s.taken && s.handle === me);
    this.maySit =
      table.stage === "waiting" && !this.isInvolved && table.seats.some((s) => !s.handle);
    this.isPlaying =
      table.stage === "playing" && this.mine.some((seat) => !table.seats[seat].resigned);
    this.isMyTurn = this.turn.some((seat) => this.mine.includes(seat) && !this.isBot(seat));
    this.isDemo = table.seats.every(isBot);
    /** Nobody else's game would be cut short. */
    this.mayStop =
      this.mine.length > 0 &&
      table.seats.every((s) => s.handle === me || isBot(s) || s.resigned || !s.taken);
  }

  /** @param {number} index */
  nameOf(index) {
    const seat = this.table.seats[index];
    if (!seat.handle) return words.openSeat;
    const alike = this.#seats((other) => other.handle === seat.handle);
    const bot = botName(seat.handle);
    if (bot && alike.length === 1) return bot;
    if (bot) return tableWords.oneOfBots(seat.handle.slice(BOT.length), bot, index);
    // People who share a screen share a name, so their seats tell them apart.
    if (alike.length > 1) return seat.label;
    return this.#room.nameOf(
      seat.handle,
      this.#room.names.of(seat.handle) ?? plain(seat.name ?? seat.handle),
    );
  }

  /**
   * Whether a bot makes a seat's moves, as its own or as a stand-in.
   * @param {number} index
   */
  isBot(index) {
    const seat = this.table.seats[index];
    return isBot(seat) || seat.standIn;
  }

  /**
   * Whether "you" can only mean this seat.
   * @param {number} index
   */
  isOnlyMine(index) {
    return this.mine.length === 1 && this.mine[0] === index;
  }

  /** @param {number} index */
  isAway(index) {
    const seat = this.table.seats[index];
    return (
      seat.taken && !this.isFinished && !isBot(seat) && !this.#room.people.has(seat.handle ?? "")
    );
  }

  /** One line on what is happening. */
  sentence() {
    if (this.isFinished) return this.table.reason ?? `${this.#result()} ${this.#cause()}`.trim();
    if (this.isInvited) return words.youAreInvited;
    if (this.maySit) return words.seatIsOpen;
    if (this.table.stage === "waiting") {
      const invited = this.#seats((seat) => !seat.taken && Boolean(seat.handle));
      return invited.length > 0 ? words.waitingFor(this.#names(invited)) : words.waitingForAnyone;
    }
    if (this.isMyTurn && this.mine.length === 1) return words.yourTurn;
    return this.turn.length > 0 ? words.turnOf(this.#names(this.turn)) : "";
  }

  #result() {
    const { winners, seats } = this.table;
    if (seats.length === 1) return words.gameOver;
    const others = winners.filter((seat) => !this.mine.includes(seat));
    if (winners.length === 0) return words.tie;
    if (this.mine.length !== 1) return words.won(this.#names(winners));
    if (others.length === winners.length) return words.youLost(this.#names(winners));
    return others.length > 0 ? words.youWonWith(this.#names(others)) : words.youWon;
  }

  /** Why a game of two ended early. */
  #cause() {
    const { seats } = this.table;
    const [out] = this.#seats((seat) => seat.resigned);
    if (seats.length !== 2 || out === undefined) return "";
    const name = this.#names([out]);
    if (seats[out].late)
      return this.isOnlyMine(out) ? tableWords.youRanOut : tableWords.ranOut(name);
    return this.isOnlyMine(out) ? "" : words.gaveUp(name);
  }

  /** @param {(seat: Seat) => boolean} isWanted */
  #seats(isWanted) {
    return this.table.seats.flatMap((seat, index) => (isWanted(seat) ? [index] : []));
  }

  /** @param {number[]} seats */
  #names(seats) {
    return seats.map((seat) => this.nameOf(seat));
  }
}

/** @param {string} handle */
export function botName(handle) {
  return handle.startsWith(BOT) ? words.bot(handle.slice(BOT.length)) : undefined;
}

/** @param {Seat} seat */
function isBot(seat) {
  return seat.handle?.startsWith(BOT) ?? false;
}
