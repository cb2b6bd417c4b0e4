/** The rooms that this browser has been in, and what it keeps for each. */

import { h } from "../kit/dom.js";
import { preference } from "../kit/preferences.js";

const titles = preference("rooms", /** @type {Record<string, string>} */ ({}));

/**
 * A preference that holds in one room, and follows it to a new link.
 * @template Value
 * @param {string} name
 * @param {Value} usual
 */
export function roomPreference(name, usual) {
  const at = (/** @type {string} */ path) => preference(`${name}.${path}`, usual);
  return {
    get: () => at(location.pathname).get(),
    set: (/** @type {Value} */ value, path = location.pathname) => at(path).set(value),
  };
}

/** @param {string} title */
export function rememberRoom(title) {
  titles.set({ ...titles.get(), [location.pathname]: title });
}

export function forgetRoom() {
  const { [location.pathname]: _, ...rest } = titles.get();
  titles.set(rest);
}

/**
 * The path of the room with this link, under whatever prefix the server is reached by.
 * @param {string} link
 */
export function pathOf(link) {
  return new URL(link, location.href).pathname;
}

/**
 * Takes the address bar, and all that is kept, to the room's new link.
 * @param {string} link
 * @param {string} title
 */
export function followRoom(link, title) {
  const [from, to] = [location.pathname, pathOf(link)];
  if (from === to) return;
  for (const storage of [localStorage, sessionStorage]) {
    for (const [key, value] of Object.entries(storage)) {
      if (!key.endsWith(from)) continue;
      storage.setItem(key.replace(from, to), value);
      storage.removeItem(key);
    }
  }
  forgetRoom();
  history.replaceState(null, "", to + location.hash);
  rememberRoom(title);
}

/** Links to the other rooms, or nothing if there are none. */
export function roomLinks() {
  const others = Object.entries(titles.get()).filter(([path]) => path !== location.pathname);
  const rows = others.map(([href, title]) => h("li", {}, h("a", { href }, h("bdi", {}, title))));
  return rows.length > 0 && h("ul", { class: "rows room-links" }, ...rows);
}
