/** Who this browser is, and which rooms it has been in. */

import { h } from "../kit/dom.js";
import { preference } from "../kit/preferences.js";

export const rememberedName = preference("name", "");
const keptSecret = preference("secret", "");
const visited = preference("rooms", /** @type {Record<string, string>} */ ({}));

/** 128 random bits. `crypto.randomUUID` would not do: plain HTTP does not have it. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What makes this browser the same person in every tab and on every visit. */
export function secret() {
  if (!keptSecret.get()) keptSecret.set(randomText());
  return keptSecret.get();
}

/** @param {string} title */
export function rememberRoom(title) {
  visited.set({ ...visited.get(), [location.pathname]: title });
}

/** Links to the other rooms, or nothing if there are none. */
export function roomLinks() {
  const others = Object.entries(visited.get()).filter(([path]) => path !== location.pathname);
  const links = others.map(([href, title]) => h("li", {}, h("a", { href, dir: "auto" }, title)));
  return links.length > 0 && h("ul", { class: "room-links" }, ...links);
}
