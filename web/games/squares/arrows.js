/** A layer of arrows over the squares. */

/** @import { Grid } from "./grid.js" */
/** @import { Square } from "./view.js" */
import { fill, svg } from "../../kit/dom.js";

/** In squares. */
const HEAD = 0.42;

/**
 * @param {Grid} grid
 * @param {string} [look]
 */
export function arrowLayer(grid, look = "") {
  const element = svg("svg", {
    class: `squares-arrows ${look}`,
    viewBox: "0 0 8 8",
    "aria-hidden": "true",
  });
  return {
    element,
    /** @param {Square[][]} paths One of a single square is drawn as a ring. */
    show: (paths) => fill(element, ...paths.map((path) => arrow(grid, path))),
  };
}

/**
 * @param {Grid} grid
 * @param {Square[]} path
 */
function arrow(grid, path) {
  const points = path.map((square) => {
    const { column, row } = grid.place(square);
    return [column + 0.5, row + 0.5];
  });
  if (points.length === 1) return svg("circle", { cx: points[0][0], cy: points[0][1], r: 0.45 });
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
