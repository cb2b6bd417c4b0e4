export const words = {
  moves: "Your moves",
  typeMove: "Type a move",
  play: "Play",
};
