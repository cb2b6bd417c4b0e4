/** The panel that never goes away: who is here, what was said, and the box to say more. */

/** @import { Room } from "./room.js" */
import { toast } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { chatLog } from "./chat-log.js";
import { DEED } from "./chat-message.js";
import { withDialogs } from "./dialogs.js";
import { peopleList } from "./people.js";
import { words } from "./words.js";

/** Past the server's limit, so that it is the server that explains a refusal. */
const LONGEST_DRAFT = 4000;

/** @param {Room} room */
export function chatPanel(room) {
  /** @param {string} handle */
  const onPerson = (handle) =>
    withDialogs((all) =>
      handle === room.me.handle
        ? all.showYou(room)
        : all.showPerson(room, handle, () => mention(handle)),
    );
  const log = chatLog(room, onPerson);
  const input = h("input", {
    type: "text",
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "send",
    maxlength: LONGEST_DRAFT,
    placeholder: words.messageHint,
    "aria-label": words.message,
  });
  const draft = () => `natterboard.draft.${location.pathname}`;
  const write = (/** @type {string} */ text) => {
    input.value = text;
    sessionStorage.setItem(draft(), text);
  };
  write(sessionStorage.getItem(draft()) ?? "");
  input.addEventListener("input", () => sessionStorage.setItem(draft(), input.value));
  room.on(["people"], () => {
    input.placeholder = room.me.muted ? words.youAreMuted : words.messageHint;
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") input.blur();
    const completion = event.key === "Tab" && completed(room, input.value);
    if (!completion) return;
    event.preventDefault();
    write(completion);
  });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    if (text.includes(room.secret)) return toast(words.notInChat);
    write("");
    if (/^\s*[!/]help\s*$/i.test(text)) return withDialogs((all) => all.showCommands());
    const answering = room.say(text.replace(/^\s*\/me\s+(?=\S)/i, DEED));
    log.showUntil(text, answering);
    const answer = await answering;
    if (answer?.table) location.hash = answer.table;
    if (!answer && !input.value) write(text);
  }

  /** @param {string} handle */
  function mention(handle) {
    write(`${input.value.trimEnd()} @${handle} `.trimStart());
    input.focus();
  }

  // Taking focus from the box would close a phone's keyboard.
  const keepFocus = { onpointerdown: (/** @type {Event} */ event) => event.preventDefault() };
  const send = h(
    "button",
    { class: "tool send", "aria-label": words.send, ...keepFocus },
    icon("send"),
  );
  const grow = h(
    "button",
    { class: "tool grow", "aria-label": words.growChat, "aria-pressed": "false", ...keepFocus },
    icon("up"),
  );
  grow.addEventListener("click", () => {
    grow.ariaPressed = String(grow.ariaPressed !== "true");
  });
  return h(
    "aside",
    { class: "chat", "aria-label": words.chat },
    h("div", { class: "chat-top" }, peopleList(room, onPerson), grow),
    log.element,
    h("form", { class: "compose", onsubmit }, input, send),
  );
}

/**
 * The text with the `@ha` at its end made into a whole handle.
 * @param {Room} room
 * @param {string} text
 */
function completed(room, text) {
  const begun = /@(\S*)$/.exec(text);
  const fits =
    begun &&
    room.others().find(({ handle }) => handle.toLowerCase().startsWith(begun[1].toLowerCase()));
  return fits && `${text.slice(0, begun.index)}@${fits.handle} `;
}
