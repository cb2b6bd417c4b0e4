/** The way in and the way out: ask for a name if there is none, join, and lay out the room. */

/** @import { GameInfo } from "../kit/types.js" */
import { toast } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { attractAttention } from "./attention.js";
import { chatPanel } from "./chat.js";
import { isLinkDead } from "./connection.js";
import { receivePrivateLink, switchButtons } from "./device.js";
import { askName, showDoor } from "./door.js";
import { header } from "./header.js";
import { identity, rememberName } from "./identity.js";
import { offerInvitations } from "./invitations.js";
import { Room } from "./room.js";
import { stage } from "./stage.js";
import { tableList } from "./table-list.js";
import { fitAboveKeyboard } from "./viewport.js";
import { forgetRoom, rememberRoom } from "./visited.js";
import { words } from "./words.js";

/** @type {Promise<GameInfo[]>} */
const games = fetch("../games.json").then((response) => response.json());
const outage = h("p", { class: "outage", role: "alert", hidden: true });
document.body.append(outage);

/** @param {string} name */
async function join(name) {
  const room = new Room({ ...identity(), name }, await games);
  let isLaidOut = false;
  room.on(["turnedAway"], async (reason) => {
    // Once the room has been shown, the name is not what was wrong.
    if (isLaidOut) showTheDoor(room, reason);
    else join(await askName(reason));
  });
  room.on(["goodbye"], (reason) => {
    // Somebody who is locked out should not have to give their name again at each try.
    if (!identity().name) rememberName({ secret: room.secret, name });
    showTheDoor(room, reason);
  });
  room.on(["break"], () => {
    outage.textContent = isLaidOut ? words.reconnecting : words.unreachable;
    outage.hidden = false;
  });
  room.on(["moved"], () => room.isMine || toast(words.linkChanged));
  room.on(["welcome"], () => {
    outage.hidden = true;
    if (isLaidOut) return;
    isLaidOut = true;
    if (!identity().name) rememberName({ secret: room.secret, name: room.me.name });
    rememberRoom(room.title);
    const parts = [header(room), tableList(room), stage(room), chatPanel(room)];
    const frame = h("div", { class: "frame" }, ...parts);
    document.body.prepend(frame);
    fitAboveKeyboard(frame);
    attractAttention(room);
    offerInvitations(room);
  });
}

/**
 * @param {Room} room
 * @param {string} reason
 */
async function showTheDoor(room, reason) {
  // Going to the lobby stops whatever board is running.
  location.replace("#");
  document.body.replaceChildren();
  const again = h("button", { class: "button", onclick: () => location.reload() }, words.tryAgain);
  showDoor(
    room.title ? words.outOf(room.title) : words.notIn,
    h("p", { role: "alert" }, reason),
    again,
    ...switchButtons(room.secret),
    h("a", { class: "button", href: "../" }, words.yourRooms),
  );
  if (!(await isLinkDead())) return;
  again.remove();
  forgetRoom();
}

await receivePrivateLink();
join(identity().name || (await askName()));
