/** The words of the parts that games share. */

export const words = {
  close: "Close",
  cancel: "Cancel",
  against: "Against",
  aBot: "A bot",
  anyone: "Whoever takes the seat",
  atThisScreen: "Somebody at this screen",
  level: "Level, from gentle to merciless",
  illPlay: (/** @type {string} */ seat) => `I’ll play ${seat}, and go first`,
};
