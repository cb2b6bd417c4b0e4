import { isolated } from "../../kit/words.js";

export const words = {
  /**
   * @param {string} game
   * @param {string} what
   */
  fault: (game, what) => `${game}: ${what}`,
  notPlaying: "you are not playing just now.",
  tooFast: "it sends lines faster than the room can take them.",
  noSeat: "it sent a line to a seat that is not there.",
  sharedScreen: "a line for one seat was left out, because people share this screen.",
  /**
   * @param {string} message
   * @param {number} line
   */
  scriptError: (message, line) => (line > 0 ? `${message} (line ${line})` : message),
  /** @param {string[]} names */
  awaited: (names) =>
    `Waiting for ${new Intl.ListFormat("en").format(names.map(isolated))} to confirm the result`,
};
