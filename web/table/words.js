/** What the frame around a board says of take-backs, draws, hints, clocks and stand-ins. */

import { BOT_NAMES, isolated } from "../kit/words.js";

const list = new Intl.ListFormat("en");

const names = (/** @type {string[]} */ all) => list.format(all.map(isolated));

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const words = {
  /** @type {(level: string, bot: string, seat: number) => string} Of several that are alike. */
  oneOfBots: (level, bot, seat) =>
    /^\d$/.test(level) ? `Bot ${BOT_NAMES[seat]}, level ${level}` : `${bot} (${BOT_NAMES[seat]})`,
  players: "Players",
  lookBack: "Look back",
  review: "Review",

  hint: "Hint",
  thinking: "Thinking of a hint…",
  hinted: (/** @type {string} */ move) => `Hint: ${move}`,
  tookHint: (/** @type {string} */ name) => `${isolated(name)} took a hint.`,
  hints: (/** @type {number} */ count) => counted(count, "hint"),

  takeBack: "Take back",
  takenBack: "The move was taken back.",
  draw: "Draw",
  reallyDraw: "End this game as a draw?",
  wishes: {
    undo: {
      theirs: (/** @type {string} */ name) => `${isolated(name)} asks to take a move back.`,
      mine: "You asked to take your move back.",
      dropped: "No take-back. Play on.",
    },
    draw: {
      theirs: (/** @type {string} */ name) => `${isolated(name)} offers a draw.`,
      mine: "You offered a draw.",
      dropped: "No draw. Play on.",
    },
  },
  /** @type {(game: string, news: string) => string} */
  atTable: (game, news) => `${game}: ${news}`,
  yetToAgree: (/** @type {string[]} */ players) => `Waiting for ${names(players)}.`,
  agree: "Agree",
  decline: "Decline",
  withdraw: "Withdraw",

  hasLeft: (/** @type {string} */ name) => `${isolated(name)} has left.`,
  isSlow: (/** @type {string} */ name) => `${isolated(name)} has not moved for a while.`,
  callStandIn: "Let a bot stand in",
  standInMark: "Bot stands in",
  standsIn: (/** @type {string} */ name) => `A bot stands in for ${isolated(name)}.`,
  standsInForYou: "A bot is playing for you.",
  takeSeatBack: "Take my seat back",
  isBack: (/** @type {string} */ name) => `${isolated(name)} is back.`,

  clock: "Clock",
  noClock: "No clock",
  /** @type {(minutes: string, seconds: string) => string} */
  minutesClock: (minutes, seconds) => `${minutes} min${seconds === "0" ? "" : ` + ${seconds} s`}`,
  daysClock: (/** @type {number} */ days) => `${counted(days, "day")} a move`,
  otherClock: "Another clock…",
  otherClockTitle: "Another clock",
  minutesEach: "Minutes each",
  increment: "Seconds added a move",
  orDays: "Or days a move",
  useMinutes: "Use minutes",
  useDays: "Use days",
  /** @type {(days: number, hours: number) => string} */
  daysLeft: (days, hours) => `${days}d ${hours}h`,
  shortOfTime: "You are short of time.",
  lateMark: "Out of time",
  youRanOut: "You ran out of time.",
  ranOut: (/** @type {string[]} */ players) => `${names(players)} ran out of time.`,

  /** @type {(name: string, move: string) => string} */
  played: (name, move) => `${isolated(name)} played ${move}.`,
  youPlayed: (/** @type {string} */ move) => `You played ${move}.`,
  asText: "As text",
  position: "The position",
  yourMove: "Your move",
  play: "Play",
  legalMoves: (/** @type {number} */ count) => counted(count, "legal move"),
};
