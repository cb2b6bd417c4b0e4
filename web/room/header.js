/** The top bar. */

/** @import { Room } from "./room.js" */
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { muted } from "../kit/sound.js";
import { avatar } from "./avatar.js";
import { withDialogs } from "./dialogs.js";
import { LOGO } from "./door.js";
import { words } from "./words.js";

/** @param {Room} room */
export function header(room) {
  const sound = tool(words.sound, () => {
    muted.set(!muted.get());
    showSound();
  });
  const showSound = () => {
    sound.ariaPressed = String(!muted.get());
    fill(sound, icon(muted.get() ? "muted" : "sound"));
  };
  showSound();
  const you = tool(words.you, () => withDialogs((all) => all.showYou(room)));
  const manage = tool(words.manage, () => withDialogs((all) => all.showOwnersTools(room)));
  manage.append(icon("shield"));
  const lock = h("span", { role: "img", "aria-label": words.locked, title: words.locked });
  lock.append(icon("lock"));
  const show = () => {
    fill(you, avatar(room.me));
    manage.hidden = !room.isMine;
    lock.hidden = !room.isLocked;
  };
  room.on(["people", "rule"], show);
  show();
  const rooms = h(
    "button",
    { class: "tool", title: words.rooms, "aria-haspopup": "dialog" },
    h("bdi", {}, room.title),
    lock,
    icon("down"),
  );
  rooms.addEventListener("click", () => withDialogs((all) => all.showRooms(room)));
  const logo = h("img", { src: LOGO, alt: words.lobby, width: 28, height: 28 });
  return h(
    "header",
    { class: "top" },
    h("a", { class: "tool brand", href: "#" }, logo),
    h("h1", {}, rooms),
    h(
      "button",
      {
        class: "button",
        "aria-label": words.invite,
        onclick: () => withDialogs((all) => all.showInvitation(room)),
      },
      icon("invite"),
      h("span", {}, words.invite),
    ),
    manage,
    sound,
    you,
  );
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
function tool(label, onclick) {
  return h("button", { class: "tool", title: label, "aria-label": label, onclick });
}
