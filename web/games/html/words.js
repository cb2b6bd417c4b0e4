export const words = {
  /**
   * @param {string} game
   * @param {string} what
   */
  fault: (game, what) => `${game}: ${what}`,
  notPlaying: "you are not playing just now.",
  tooFast: "it sends lines faster than the room can take them.",
  noSeat: "it sent a line to a seat that is not there.",
};
