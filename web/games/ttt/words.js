export const words = {
  /**
   * @param {number} number
   * @param {string | undefined} mark
   */
  square: (number, mark) => `Square ${number}, ${mark ?? "empty"}`,
};
