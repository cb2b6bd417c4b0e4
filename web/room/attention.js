/** Calling a person back: the tab's title, and word of invitations and mentions. */

/** @import { Room } from "./room.js" */
import { toast } from "../kit/dialog.js";
import { tune } from "../kit/sound.js";
import { mentions } from "./chat-text.js";
import { Standing } from "./standing.js";
import { words } from "./words.js";

/** @param {Room} room */
export function attractAttention(room) {
  let unseenMentions = 0;
  const showTitle = () => {
    const standings = [...room.tables.values()].map((table) => new Standing(room, table));
    const calls = [
      unseenMentions > 0 && `(@${unseenMentions})`,
      standings.some((s) => s.isMyTurn && s.table.seats.length > 1) && `● ${words.yourTurn}`,
      standings.some((s) => s.isInvited) && words.invited,
    ];
    document.title = [...calls, room.title, words.product].filter(Boolean).join(" · ");
  };
  room.on(["people", "table", "position"], showTitle);
  document.addEventListener("visibilitychange", () => {
    unseenMentions = 0;
    showTitle();
  });
  room.on(["chat"], ({ from, text }) => {
    if (from === room.me.handle || !mentions(text, room.me)) return;
    tune([784, 1047]);
    if (document.hidden) unseenMentions++;
    showTitle();
  });
  room.on(["table"], ({ table, before }) => {
    const standing = new Standing(room, table);
    if (before || !standing.isInvited) return;
    const host = standing.table.seats.findIndex(
      (seat) => seat.taken && room.people.has(seat.handle ?? ""),
    );
    const title = room.game(table.game)?.title ?? table.game;
    toast(words.invites(standing.nameOf(Math.max(host, 0)), title), {
      label: words.look,
      href: `#${table.id}`,
    });
    tune([523, 659, 784]);
  });
}
