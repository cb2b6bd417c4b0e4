/** The words of the parts that games share. */

export const words = {
  close: "Close",
  cancel: "Cancel",
  against: "Against",
  aBot: "A bot",
  players: "Players",
  engine: (/** @type {string} */ name) => `The engine ${name}`,
  anyone: "Whoever takes the seat",
  atThisScreen: "Somebody at this screen",
  level: "Level, from gentle to merciless",
};
