export const words = {
  board: "Board",
  recent: "Recent moves",
  chance: "Chance",
  moves: "Your moves",
  hinted: (/** @type {string} */ move) => `${move}, suggested`,
  typeMove: "Type a move",
  play: "Play",
};
