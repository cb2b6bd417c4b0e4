/** The top bar, and the dialogs that it opens: inviting, and you with your rooms. */

/** @import { Room } from "./room.js" */
import { openDialog } from "../kit/dialog.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { muted } from "../kit/sound.js";
import { avatar } from "./avatar.js";
import { nameInput } from "./door.js";
import { rememberedName, roomLinks } from "./identity.js";
import { words } from "./words.js";

/** @param {Room} room */
export function header(room) {
  const sound = h("button", { class: "tool", title: words.sound, "aria-label": words.sound });
  const showSound = () => {
    sound.ariaPressed = String(!muted.get());
    fill(sound, icon(muted.get() ? "muted" : "sound"));
  };
  sound.addEventListener("click", () => {
    muted.set(!muted.get());
    showSound();
  });
  showSound();
  const you = h("button", {
    class: "tool",
    title: words.you,
    "aria-label": words.you,
    onclick: () => showYou(room),
  });
  room.on(["people"], () => fill(you, avatar(room.me)));
  const logo = h("img", { src: "../assets/icon.svg", alt: words.product, width: 28, height: 28 });
  return h(
    "header",
    { class: "top" },
    h("a", { class: "brand", href: "#" }, logo, h("h1", { dir: "auto" }, room.title)),
    inviteButton(),
    sound,
    you,
  );
}

export function inviteButton() {
  return h("button", { class: "button", onclick: showInvitation }, icon("invite"), words.invite);
}

function showInvitation() {
  const address = location.origin + location.pathname;
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
  const link = h("input", {
    type: "text",
    readonly: true,
    value: address,
    "aria-label": words.inviteLink,
  });
  const copy = h("button", { class: "button primary", autofocus: true }, words.copy);
  copy.addEventListener("click", () => {
    link.select();
    // The clipboard API is missing over plain HTTP, which is how a home network is served.
    if (document.execCommand("copy")) copy.textContent = words.copied;
  });
  const code = `${address}/qr.svg?text=${encodeURIComponent(address)}`;
  openDialog(
    words.inviteTitle,
    h("p", {}, isLocal ? words.inviteLocal : words.inviteHow),
    h("div", { class: "entry" }, link, copy),
    !isLocal && h("img", { class: "qr-code", src: code, alt: words.inviteCode }),
  );
}

/** @param {Room} room */
function showYou(room) {
  const links = roomLinks();
  const dialog = openDialog(
    words.you,
    oneLineForm(words.yourName, nameInput({ value: room.me.name }), words.save, async (name) => {
      if (!(await room.ask({ type: "rename", name }))) return;
      rememberedName.set(room.me.name);
      dialog.close();
    }),
    h("p", { class: "quiet" }, words.handleIs(room.me.handle)),
    oneLineForm(
      words.newRoom,
      nameInput({ placeholder: words.roomName }),
      words.make,
      async (title) => {
        const answer = await room.ask({ type: "newRoom", title });
        if (answer) location.assign(answer.link);
      },
    ),
    links && h("div", { class: "field" }, h("span", {}, words.yourRooms), links),
  );
}

/**
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {string} action
 * @param {(value: string) => unknown} submit
 */
function oneLineForm(label, input, action, submit) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(input.value);
  };
  const field = h("label", { class: "field" }, h("span", {}, label), input);
  return h("form", { class: "entry", onsubmit }, field, h("button", { class: "button" }, action));
}
