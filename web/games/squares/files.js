/** Game files: the server reads and writes them, and the page carries them to and fro. */

/** @import { View } from "./view.js" */
import { h } from "../../kit/dom.js";
import { words } from "./words.js";

/** @typedef {{players: string[], moves: string[]}} SavedGame */

/**
 * @param {string} game
 * @param {Blob | string} body
 * @param {string} query
 * @throws {Error} With words for the player.
 */
async function read(game, body, query) {
  const address = `${location.pathname}/read/${game}${query}`;
  const response = await fetch(address, { method: "POST", body }).catch(() => {
    throw new Error(words.unreachable);
  });
  if (response.ok) return response.json();
  const refusal = await response.json().catch(() => ({ text: words.unreadable }));
  throw new Error(refusal.text);
}

/**
 * @param {string} game
 * @param {Blob} file
 * @returns {Promise<SavedGame[]>}
 */
export async function gamesIn(game, file) {
  return (await read(game, file, "")).games;
}

/**
 * The views of one of a file's games, before any move and after each.
 * @param {string} game
 * @param {Blob | string} file
 * @param {number} index
 * @returns {Promise<View[]>}
 */
export async function viewsIn(game, file, index) {
  return (await read(game, file, `?game=${index}`)).views;
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  h("a", {
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`,
    download: name,
  }).click();
}
