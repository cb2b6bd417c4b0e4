/** A person's initial, on a colour that is theirs on every screen. */

import { h } from "../kit/dom.js";
import { plain } from "./names.js";

const letters = new Intl.Segmenter();

/** @param {{handle: string, name: string}} person */
export function avatar({ handle, name }) {
  const hue = [...handle].reduce(
    (sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0) * 137) % 360,
    7,
  );
  const initial = letters.segment(plain(name)).containing(0)?.segment.toUpperCase();
  return h("span", { class: "avatar", "aria-hidden": "true", style: { "--hue": hue } }, initial);
}
