/** A position as the server sends it. */

/**
 * @typedef {string} Hole Its row and number, such as `m5`.
 * @typedef {Hole[]} Path A peg's hole, then each landing.
 * @typedef {"red" | "purple" | "blue" | "cyan" | "yellow" | "green"} Colour
 *
 * @typedef {object} Army
 * @property {number} point Its home, 1 to 6 clockwise from the bottom.
 * @property {Colour} colour
 * @property {Hole[]} pegs
 * @property {number} distance
 * @property {boolean} finished
 * @property {boolean} resigned
 *
 * @typedef {object} View
 * @property {Army[]} seats
 * @property {number} round
 * @property {number} rounds
 * @property {number[]} closed The points that are out of play.
 * @property {number | null} toMove
 * @property {{seat: number, path: Path} | null} last The path of a pass is empty.
 * @property {Record<Hole, Hole[] | undefined>} steps From the pegs of the seat to move.
 * @property {Record<Hole, Hole[] | undefined>} hops From those, and from wherever they can land.
 */

export {};
