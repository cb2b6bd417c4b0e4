/** The way to the room's dialogs, which are kept out of the first load. */

import { toast } from "../kit/dialog.js";
import { words } from "./words.js";

let isLoading = false;

/** @param {(dialogs: typeof import("./dialogs/all.js")) => unknown} show */
export async function withDialogs(show) {
  // A double click opens one dialog.
  if (isLoading) return;
  isLoading = true;
  const dialogs = await import("./dialogs/all.js").catch(() => toast(words.cannotLoadDialog));
  try {
    if (dialogs) await show(dialogs);
  } finally {
    isLoading = false;
  }
}
