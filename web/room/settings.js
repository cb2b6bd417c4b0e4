/** The dialogs about you, and about your rooms. */

/** @import { Room } from "./room.js" */
import { openDialog, toast } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { mayNotify, wantsNotifications, wantsTurnSound } from "./attention.js";
import { switchButtons } from "./device.js";
import { nameInput } from "./door.js";
import { become, rememberName } from "./identity.js";
import { plain } from "./names.js";
import { ignoreButton, personRow } from "./people.js";
import { showPrivateLink } from "./sharing.js";
import { pathOf, roomLinks } from "./visited.js";
import { words } from "./words.js";

/** @param {Room} room */
export function showYou(room) {
  /** @param {string} name */
  const rename = async (name) => {
    if (!(await room.ask({ type: "rename", name }))) return;
    rememberName({ secret: room.secret, name: room.me.name });
    dialog.close();
  };
  const move = () => {
    dialog.close();
    showPrivateLink(room);
  };
  const ignored = [...room.ignored].map((handle) =>
    personRow(room, handle, "", ignoreButton(room, handle)),
  );
  const dialog = openDialog(
    words.you,
    oneLineForm(words.yourName, nameInput({ value: room.me.name }), words.save, rename),
    h("p", { class: "quiet" }, words.handleIs(plain(room.me.handle))),
    h("h3", {}, words.whenAway),
    tick(words.turnSound, wantsTurnSound.get(), (box) => wantsTurnSound.set(box.checked)),
    notificationsTick(),
    h("h3", {}, words.devices),
    h("button", { class: "button", onclick: move }, icon("phone"), words.otherDevice),
    ...switchButtons(room.secret),
    ignored.length > 0 && h("h3", {}, words.ignoredPeople),
    ignored.length > 0 && h("ul", { class: "rows" }, ...ignored),
  );
}

function notificationsTick() {
  if (!mayNotify()) return h("p", { class: "quiet" }, words.noNotifications);
  const isOn = wantsNotifications.get() && Notification.permission === "granted";
  return tick(words.notifications, isOn, async (box) => {
    if (box.checked && (await Notification.requestPermission()) !== "granted") {
      box.checked = false;
      toast(words.notificationsBlocked);
    }
    wantsNotifications.set(box.checked);
  });
}

/** @param {Room} room */
export function showRooms(room) {
  /** @param {string} title */
  const make = async (title) => {
    const answer = await room.ask({ type: "newRoom", title });
    if (!answer?.link) return;
    // The room is its maker's, who must come in as the same person.
    become({ secret: room.secret, name: room.me.name }, pathOf(answer.link));
    location.assign(answer.link);
  };
  const links = roomLinks();
  const title = nameInput({ autofocus: !links });
  openDialog(
    words.rooms,
    room.owner && h("p", {}, words.roomOf(room.title, room.isMine ? "" : room.nameOf(room.owner))),
    links && h("h3", {}, words.yourRooms),
    links,
    h("h3", {}, words.newRoom),
    h("p", { class: "quiet" }, room.mayMakeRooms ? words.newRoomHow : words.noNewRooms),
    room.mayMakeRooms && oneLineForm(words.roomName, title, words.make, make),
  );
}

/**
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {string} action
 * @param {(value: string) => Promise<unknown>} submit
 */
function oneLineForm(label, input, action, submit) {
  let isBusy = false;
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await submit(input.value);
    isBusy = false;
  };
  const field = h("label", { class: "field" }, h("span", {}, label), input);
  return h("form", { class: "entry", onsubmit }, field, h("button", { class: "button" }, action));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(box: HTMLInputElement) => unknown} onChange
 */
export function tick(label, checked, onChange) {
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, onchange: () => onChange(box) });
  return h("label", { class: "tick" }, box, label);
}
