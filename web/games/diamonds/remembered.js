/** What this browser remembers about its player. */

import { preference } from "../../kit/preferences.js";

export const speed = preference("diamonds.speed", "normal");
export const wantsMusic = preference("diamonds.music", true);
export const initials = preference("diamonds.initials", "");
export const levelReached = preference("diamonds.reached", 1);

/** @param {number} level */
export function reach(level) {
  if (level > levelReached.get()) levelReached.set(level);
}

/** A table's options carry a shared level without its name. */
export const lastShared = preference("diamonds.shared", { code: "", name: "" });
