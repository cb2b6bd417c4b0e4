/** Your own settings. */

/** @import { Room } from "../room.js" */
import { openDialog, toast } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { mayNotify, wantsNotifications, wantsTurnSound } from "../attention.js";
import { switchButtons } from "../device.js";
import { nameInput } from "../door.js";
import { rememberName } from "../identity.js";
import { plain } from "../names.js";
import { oneLineForm, tick } from "./fields.js";
import { ignoreButton, personRow } from "./person.js";
import { showPrivateLink } from "./sharing.js";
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
