/** @type {Record<string, string>} */
const PIECES = { b: "black man", B: "black king", w: "white man", W: "white king" };

export const words = {
  /** @param {string} piece */
  piece: (piece) => PIECES[piece],
};
