/** The words that the games on 64 squares share. */

export const words = {
  board: "Board",
  /**
   * @param {string} name
   * @param {string} piece
   * @param {boolean} isTarget
   */
  square: (name, piece, isTarget) => `${name}, ${piece || "empty"}${isTarget ? ", move here" : ""}`,
  promoteTo: "Promote to",
  mustCapture: "A capture must be made.",
  jumpOn: "Keep jumping.",
  moves: "Moves",
  noMoves: "No moves yet",
  /**
   * @param {string} side
   * @param {string} move
   */
  played: (side, move) => `${side} played ${move}`,
  typeMove: "Type a move",
  typeMoveLike: (/** @type {string} */ move) => `Type a move: ${move}`,
  earlier: "Previous move",
  later: "Next move",
  present: "Back to the game",
  flip: "Flip the board",
  download: (/** @type {string} */ format) => `Download ${format}`,
  start: "Start",
  elsewhere: "Start from a position or a file",
  fen: "Position, as FEN",
  openFile: (/** @type {string} */ format) => `Open a ${format} file`,
  unreachable: "The server could not be reached.",
  unreadable: "That file could not be read.",
  game: "Game",
  /**
   * @param {number} number
   * @param {string[]} players
   * @param {number} turns
   */
  gameInFile: (number, players, turns) =>
    `${number}. ${players.join(" – ")}, ${turns} ${turns === 1 ? "move" : "moves"}`,
  closeFile: "Close the file",
  playOn: "Play on from here",
  illPlay: "I’ll play",
  eitherSide: "Toss for it",
};
