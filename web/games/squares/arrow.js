/** An arrow over the squares, along the path of a move. */

/** @import { Grid } from "./grid.js" */
/** @import { Square } from "./view.js" */
import { svg } from "../../kit/dom.js";

/** In squares. */
const HEAD = 0.42;

/**
 * @param {Grid} grid
 * @param {Square[]} path
 */
export function arrow(grid, path) {
  const points = path.map((square) => {
    const { column, row } = grid.place(square);
    return [column + 0.5, row + 0.5];
  });
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const angle = Math.atan2(y - fromY, x - fromX);
  const neck = [x - HEAD * Math.cos(angle), y - HEAD * Math.sin(angle)];
  return svg(
    "g",
    {},
    svg("polyline", { points: [...points.slice(0, -1), neck].join(" ") }),
    svg("path", {
      d: `M0 0L${-HEAD}-.28v.56z`,
      transform: `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`,
    }),
  );
}
