export const words = {
  board: "Board",
  recent: "Recent moves",
  chance: "Chance",
  moves: "Your moves",
  hinted: (/** @type {string} */ move) => `${move}, suggested`,
  others: " For a move that has no button, choose As text.",
};
