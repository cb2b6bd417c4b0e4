/** @type {Record<string, string>} */
const KINDS = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

export const words = {
  /** @param {string} piece */
  piece: (piece) => `${piece in KINDS ? "black" : "white"} ${KINDS[piece.toLowerCase()]}`,
};
