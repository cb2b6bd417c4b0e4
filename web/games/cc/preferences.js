/** The settings that are kept between visits. */

import { preference } from "../../kit/preferences.js";

/** In milliseconds: one hop of a peg, and the pause before a dragon moves. */
export const SPEEDS = {
  slow: { hop: 440, pause: 1400 },
  normal: { hop: 250, pause: 700 },
  fast: { hop: 130, pause: 300 },
  instant: { hop: 0, pause: 60 },
};

export const speed = preference("cc.speed", /** @type {keyof typeof SPEEDS} */ ("normal"));
export const soundSet = preference(
  "cc.sound",
  /** @type {"off" | "standard" | "custom"} */ ("standard"),
);
/** Whether a left click on a marked hole moves there at once, as a tap does. */
export const clickMoves = preference("cc.clickMoves", /** @type {boolean} */ (false));
