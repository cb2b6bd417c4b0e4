/** Everything that the Chinese Checkers screens say. */

import { isolated } from "../../kit/words.js";

const list = new Intl.ListFormat("en");
const capital = (/** @type {string} */ word) => word[0].toUpperCase() + word.slice(1);

const STRENGTHS = {
  cyan: "the gentlest",
  yellow: "an easy",
  green: "a steady",
  red: "a tough",
  purple: "a very tough",
  blue: "the strongest",
};

export const words = {
  colour: capital,
  characters: {
    cyan: "Just hatched, but never misses a ladder.",
    yellow: "A mother hen: no peg is left behind.",
    green: "Builds a ladder today, climbs it tomorrow.",
    red: "Has seen your plan, and is standing in it.",
    purple: "Steps aside with a smile. Worry.",
    blue: "Very old, very calm, and far ahead of you.",
  },

  setupHow: "Choose a dragon to take its seat.",
  players: "Players",
  arrangement: "Arrangement",
  /** @type {Record<string, string | undefined>} */
  arrangements: {
    14: "Face to face",
    13: "One apart",
    12: "Side by side",
    135: "Evenly spaced",
    123: "Side by side",
    1245: "Two facing two",
    1234: "Side by side",
    12345: "Side by side",
  },
  ownArrangement: "Your own",
  turn: "Turn",
  turnClockwise: "Turn the star clockwise",
  turnBack: "Turn the star the other way",
  you: "You",
  here: "This screen",
  anyone: "Anyone",
  add: (/** @type {string} */ colour) => `+ ${capital(colour)}`,
  dragon: (/** @type {keyof typeof STRENGTHS} */ colour) =>
    `${capital(colour)}, ${STRENGTHS[colour]} dragon`,
  atThisScreen: "You, or somebody beside you",
  openToAnyone: "Whoever takes the seat",
  whoPlays: (/** @type {string} */ colour) => `Who plays ${colour}`,
  seatOf: (/** @type {string} */ colour, name = "the dragon") => `${capital(colour)} seat: ${name}`,
  emptyPoint: (/** @type {string} */ colour) => `Add ${capital(colour)} to the game`,
  giveBack: (/** @type {string} */ colour) => `Give the seat back to ${capital(colour)}`,
  movesFirst: "Moves first.",
  needsYou: "A game needs you in it. Take a dragon’s seat, or watch the demo.",
  moreOptions: "More options",
  goal: "A goal is full with",
  goals: { full: "Any pegs, if one is yours", strict: "Your ten pegs" },
  play: "Play",
  demo: "Demo",
  settings: "Settings",
  quit: "Quit",

  board: "The board. Arrow keys go from peg to peg, Enter chooses and moves, Escape lets go.",
  pegs: "Where the pegs are",
  army: (/** @type {string} */ colour, /** @type {string[]} */ pegs) =>
    `${capital(colour)}: ${pegs.join(", ")}`,
  pegAt: (/** @type {string} */ hole) => `Peg in ${hole}`,
  route: (/** @type {string[]} */ path) => `To ${path.slice(1).join(", then ")}`,
  moved: (/** @type {string} */ colour, /** @type {string[]} */ path) =>
    `${capital(colour)}: ${path.join(" to ") || "pass"}`,
  hints: {
    peg: "Choose a peg.",
    stuck: "That peg has no move.",
    tap: "Tap a marked hole, or drag to it.",
    click: "Click a marked hole, or drag to it.",
    trace: "Click a marked hole, or drag to it. A right-click always moves at once.",
    finish: "Click the tick to stop there, or a marked hole to jump on.",
    keyPeg: "Arrows find a peg, and Enter chooses it.",
    keyHole: "Enter moves, Space traces, Escape lets go.",
  },

  info: "The game so far",
  round: (/** @type {number} */ round, /** @type {number | undefined} */ limit) =>
    limit ? `Round ${round} of ${limit}` : `Round ${round}`,
  toPlay: (/** @type {string} */ colour) => `${capital(colour)} to play`,
  stop: "Stop",
  setup: "Setup",
  reallyStop: "Stop this game, with no result?",
  leave: "Go to setup",
  reallyLeave: "Others are playing, so the game goes on and your seat waits for you.",
  pass: "Pass",
  mustPass: "No peg of yours can move.",
  passed: (/** @type {string} */ colour) => `${capital(colour)} had no move, and passed.`,
  lastRound: "This is the last round.",
  playingOut: (/** @type {string[]} */ colours) =>
    `${list.format(colours.map(capital))} got home. The round is played out.`,

  congratulations: "Congratulations",
  congratulate: (/** @type {string[]} */ names) =>
    `Congratulations, ${list.format(names.map(isolated))}!`,
  wonHome: (/** @type {number} */ round, /** @type {number} */ winners) =>
    winners > 1 ? `Home together in round ${round}.` : `Home in ${round} rounds.`,
  wonNearest: (/** @type {number} */ rounds) => `Nearest the goal when round ${rounds} ended.`,
  wonByStaying: "Nobody is left to race against.",
  seeBoard: "Look at the board",
  nextDemo: "The next game begins in a moment.",

  speed: "Animation speed",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  click: "A mouse click on a marked hole",
  clicks: { traces: "Traces, if the peg can jump on", moves: "Moves at once" },
  sound: "Sound",
  soundSets: { off: "Off", standard: "Standard", custom: "My own files" },
  roomIsMuted: "All sound is off just now. The speaker at the top of the page turns it on.",
  events: {
    choose: "Choosing a peg",
    step: "A step",
    jump: "A jump",
    turn: "Your turn",
    win: "A win",
    lose: "A loss",
  },
  chooseFile: "Choose…",
  chooseFor: (/** @type {string} */ event) => `${event}: choose a file`,
  removeFor: (/** @type {string} */ event) => `${event}: go back to the standard sound`,
  listenTo: (/** @type {string} */ event) => `${event}: listen`,
  soundUnplayable: (/** @type {string} */ file) =>
    `${isolated(file)} cannot be played. Try an MP3, WAV or Ogg file.`,
  soundTooLarge: (/** @type {string} */ file, /** @type {number} */ megabytes) =>
    `${isolated(file)} is too large. A sound may be up to ${megabytes} MB.`,
  soundNotKept: (/** @type {string} */ file) =>
    `This browser would not store ${isolated(file)}. Its storage may be full or turned off.`,
  soundFailed: (/** @type {string} */ event) =>
    `Your file for “${event}” cannot be played, so the standard sound stands in.`,
};
