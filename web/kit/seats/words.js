/** The words for choosing who sits where. */

export const words = {
  goFirst: "I’ll go first",
  seats: "Who sits where, in order of play",
  seat: (/** @type {number} */ number) => `Seat ${number}`,
  you: "You, or somebody at this screen",
  bot: (/** @type {string} */ level) => `Bot, level ${level}`,
};
