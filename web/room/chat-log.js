/** The messages: in order whichever way they arrive, and scrolled to the end unless one looks back. */

/** @import { Chat } from "../kit/types.js" */
/** @import { Room } from "./room.js" */
import { h } from "../kit/dom.js";
import { Message } from "./chat-message.js";
import { note } from "./chat-notes.js";
import { words } from "./words.js";

/**
 * @param {Room} room
 * @param {(handle: string) => void} onPerson
 */
export function chatLog(room, onPerson) {
  /** @type {Message[]} By number. */
  let shown = [];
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
    {
      class: "chat-log",
      role: "log",
      "aria-label": words.chat,
      tabindex: 0,
      onkeydown: stepThroughBins,
    },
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

  /** @param {Chat[]} chats */
  function add(...chats) {
    for (const chat of chats) {
      const place = shown.findLastIndex((other) => other.chat.number <= chat.number) + 1;
      if (shown[place - 1]?.chat.number === chat.number) continue;
      const message = new Message(room, chat, onPerson);
      messages.insertBefore(message.element, shown[place]?.element ?? null);
      shown.splice(place, 0, message);
    }
    arrange();
  }

  /** @param {(number: number) => boolean} isGone */
  function drop(isGone) {
    for (const { chat, element } of shown) if (isGone(chat.number)) element.remove();
    shown = shown.filter(({ chat }) => !isGone(chat.number));
  }

  function arrange() {
    let before;
    for (const message of shown) {
      message.element.hidden = room.ignored.has(message.chat.from);
      if (message.element.hidden) continue;
      message.follow(before);
      before = message;
    }
    messages.classList.toggle("erasable", room.isMine);
  }

  /** The latest page replaces what was shown: there may be a gap, and any may have been deleted. */
  async function catchUp() {
    const stale = new Set(shown.map(({ chat }) => chat.number));
    const answer = await room.ask({ type: "history" });
    if (!answer) return;
    for (const { number } of answer.chat) stale.delete(number);
    drop((number) => stale.has(number));
    add(...answer.chat);
    earlier.hidden = !answer.more;
  }

  async function showEarlier() {
    const answer = await room.ask({ type: "history", before: shown[0]?.chat.number });
    if (!answer) return;
    const fromEnd = scroller.scrollHeight - scroller.scrollTop;
    add(...answer.chat);
    earlier.hidden = !answer.more;
    scroller.scrollTop = scroller.scrollHeight - fromEnd;
  }

  /** @param {KeyboardEvent} event */
  function stepThroughBins(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step || !room.isMine) return;
    const bins = [...messages.querySelectorAll(":not([hidden]) > .message > button")];
    const at = bins.findIndex((bin) => bin.matches(":focus"));
    const next = at < 0 ? bins.at(-1) : bins[at + step];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    event.stopPropagation();
    next.focus();
  }

  room.on(["chat"], (chat) => {
    add(chat);
    if (!room.ignored.has(chat.from)) newer.hidden = isAtEnd;
  });
  room.on(["erased"], (erased) => drop((number) => number === erased.number));
  room.on(["erased", "people", "rule", "ignored"], arrange);
  room.on(["note"], (answer) => messages.append(note(answer)));
  room.on(["quiet"], ({ quiet, by }) => {
    const text = (quiet ? words.pausedBy : words.resumedBy)(room.nameOf(by));
    messages.append(h("p", { class: "event" }, text));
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
