/** The messages: in order whichever way they arrive, and scrolled to the end unless one looks back. */

/** @import { Chat } from "../kit/types.js" */
/** @import { Room } from "./room.js" */
import { h } from "../kit/dom.js";
import { avatar } from "./avatar.js";
import { decorated, mentions } from "./chat-text.js";
import { words } from "./words.js";

/** Messages closer than this from one person share a heading. */
const SAME_BREATH = 5 * 60_000;
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Room} room */
export function chatLog(room) {
  /** @type {Map<number, {chat: Chat, element: HTMLElement}>} */
  const shown = new Map();
  /** Nothing is missing between the earliest message shown and this one. */
  let wholeUpTo = 0;
  let isAtEnd = true;
  const earlier = h(
    "button",
    { class: "earlier", hidden: true, onclick: showEarlier },
    words.earlier,
  );
  const messages = h("div", { class: "messages", "data-empty": words.quiet });
  const unsent = h("div", { class: "unsent" });
  const content = h("div", {}, earlier, messages, unsent);
  const scroller = h(
    "div",
    { class: "chat-log", role: "log", "aria-label": words.chat, tabindex: 0 },
    content,
  );
  const newer = h("button", { class: "newer", hidden: true, onclick: toEnd }, words.newer);

  let height = 0;
  scroller.addEventListener("scroll", () => {
    const isNearEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 30;
    // A scroll that comes with a change of size is the browser's doing, not the reader's.
    if (isNearEnd || height === scroller.scrollHeight + scroller.clientHeight) isAtEnd = isNearEnd;
    if (isAtEnd) newer.hidden = true;
  });
  const sizes = new ResizeObserver(() => {
    height = scroller.scrollHeight + scroller.clientHeight;
    if (isAtEnd) toEnd();
  });
  sizes.observe(scroller);
  sizes.observe(content);

  function toEnd() {
    isAtEnd = true;
    scroller.scrollTop = scroller.scrollHeight;
  }

  /** @param {Chat} chat */
  function add(chat) {
    if (shown.has(chat.number)) return;
    const element = message(room, chat);
    const later = [...shown.keys()].filter((number) => number > chat.number);
    messages.insertBefore(element, shown.get(Math.min(...later))?.element ?? null);
    shown.set(chat.number, { chat, element });
    for (const number of [chat.number, chat.number + 1]) {
      const [before, entry] = [shown.get(number - 1), shown.get(number)];
      if (!before || !entry || entry.element.previousSibling !== before.element) continue;
      const continues =
        before.chat.from === entry.chat.from && entry.chat.at - before.chat.at < SAME_BREATH;
      entry.element.classList.toggle("continues", continues);
    }
  }

  async function catchUp() {
    const after = wholeUpTo;
    const answer = await room.ask({ type: "history", after });
    if (!answer) return;
    if (answer.more) {
      // What is shown from before a gap goes, so that "earlier" can fill in without one.
      for (const [number, { element }] of shown) {
        if (number >= answer.chat[0].number) continue;
        element.remove();
        shown.delete(number);
      }
      earlier.hidden = false;
    }
    answer.chat.forEach(add);
    wholeUpTo = Math.max(wholeUpTo, answer.chat.at(-1)?.number ?? 0);
  }

  async function showEarlier() {
    const answer = await room.ask({ type: "history", before: Math.min(...shown.keys()) });
    if (!answer) return;
    const fromEnd = scroller.scrollHeight - scroller.scrollTop;
    answer.chat.forEach(add);
    earlier.hidden = !answer.more;
    scroller.scrollTop = scroller.scrollHeight - fromEnd;
  }

  room.on(["chat"], (chat) => {
    add(chat);
    if (chat.number === wholeUpTo + 1) wholeUpTo++;
    newer.hidden = isAtEnd;
  });
  room.on(["note"], ({ text, isBoard }) => {
    const [heading, ...rows] = isBoard ? text.split("\n") : [text];
    const parts = [
      h("small", {}, words.onlyYou),
      h("p", {}, heading),
      isBoard && h("pre", {}, rows.join("\n")),
    ];
    messages.append(h("div", { class: "note" }, ...parts));
  });
  room.on(["welcome"], catchUp);
  catchUp();

  return {
    element: h("div", { class: "chat-window" }, scroller, newer),
    /**
     * Shows a message as unsent until it is answered.
     * @param {string} text
     * @param {Promise<unknown>} answer
     */
    async showUntil(text, answer) {
      const element = unsent.appendChild(h("p", { dir: "auto" }, text));
      toEnd();
      await answer;
      element.remove();
    },
  };
}

/**
 * @param {Room} room
 * @param {Chat} chat
 */
function message(room, { at, from, name, text }) {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  const time = h(
    "time",
    { datetime: date.toISOString() },
    (isToday ? clock : calendar).format(date),
  );
  // Two people may share a name, but never a handle.
  const isNamesake = /\d$/.test(from) && !name.endsWith(from.slice(-1));
  const handle = isNamesake && h("bdi", { class: "handle" }, `@${from}`);
  return h(
    "div",
    { class: `message${from !== room.me.handle && mentions(text, room.me) ? " for-me" : ""}` },
    avatar({ handle: from, name }),
    h("div", { class: "said-by" }, h("bdi", { title: `@${from}` }, name), handle, time),
    h("p", { dir: "auto" }, ...decorated(text, [room.me, ...room.others()])),
  );
}
