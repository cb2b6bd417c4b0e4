export const words = {
  board: "Board of three rows. The squares count from the top left, and a number key plays one.",
  /**
   * @param {number} number
   * @param {string | undefined} mark
   * @param {boolean} isHinted
   */
  square: (number, mark, isHinted) =>
    `Square ${number}, ${mark ?? "empty"}${isHinted ? ", suggested" : ""}`,
};
