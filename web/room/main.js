/** The way in: ask for a name if there is none, join, and lay out the room. */

/** @import { GameInfo } from "../kit/types.js" */
import { h } from "../kit/dom.js";
import { attractAttention } from "./attention.js";
import { chatPanel } from "./chat.js";
import { askName } from "./door.js";
import { header } from "./header.js";
import { rememberedName, rememberRoom } from "./identity.js";
import { Room } from "./room.js";
import { stage } from "./stage.js";
import { tableList } from "./table-list.js";
import { words } from "./words.js";

/** @type {Promise<GameInfo[]>} */
const games = fetch("../games.json").then((response) => response.json());
const outage = h("p", { class: "outage", role: "alert", hidden: true });
document.body.append(outage);

/** @param {string} name */
async function join(name) {
  const room = new Room(name, await games);
  let isLaidOut = false;
  room.on(["turnedAway"], async (reason) => join(await askName(reason)));
  room.on(["break"], () => {
    outage.textContent = isLaidOut ? words.reconnecting : words.unreachable;
    outage.hidden = false;
  });
  room.on(["welcome"], () => {
    outage.hidden = true;
    if (isLaidOut) return;
    isLaidOut = true;
    if (!rememberedName.get()) rememberedName.set(room.me.name);
    rememberRoom(room.title);
    const parts = [header(room), tableList(room), stage(room), chatPanel(room)];
    document.body.prepend(h("div", { class: "frame" }, ...parts));
    attractAttention(room);
  });
}

join(rememberedName.get() || (await askName()));
