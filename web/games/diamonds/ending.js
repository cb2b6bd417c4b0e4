/** The card over a run that has ended: its result, the initials, and what to do next. */

/** @import { TableHost } from "../../kit/types.js" */
/** @import { Cabinet } from "./cabinet.js" */
/** @import { Frame } from "./simulation.js" */
import { h } from "../../kit/dom.js";
import { isBusyElsewhere } from "../../kit/keys.js";
import { button, linkTo } from "./controls.js";
import { openRun, today } from "./places.js";
import { bestScores, PLACES, ranking } from "./ranking.js";
import { initials } from "./remembered.js";
import { levels } from "./simulation.js";
import { words } from "./words.js";

/** @param {TableHost} host */
function dayOf(host) {
  const { day } = host.table().options;
  return day === undefined ? undefined : Number(day);
}

/** @param {Frame} frame */
export function result(frame) {
  return h(
    "header",
    {},
    h("h3", {}, words.outcome(frame)),
    h("p", { class: "points" }, words.points(frame.score)),
  );
}

/** @param {HTMLElement | null} element */
function suggest(element) {
  if (!isBusyElsewhere()) element?.focus({ preventScroll: true });
}

/**
 * @param {Cabinet} cabinet
 * @param {TableHost} host
 * @param {Frame} frame
 * @param {(move: string) => void} send
 */
export async function askInitials(cabinet, host, frame, send) {
  const letters = h("input", {
    type: "text",
    class: "diamonds-initials",
    value: initials.get(),
    maxlength: 3,
    pattern: "[A-Za-z0-9]{3}",
    title: words.initialsAre,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    // A player who is still tapping the space bar must not wipe the initials that are offered.
    onbeforeinput: (event) => event.data === " " && event.preventDefault(),
  });
  const close = (/** @type {string} */ move) => {
    form.inert = true;
    send(move);
  };
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    initials.set(letters.value.toUpperCase());
    close(`sign:${initials.get()}:${frame.score}`);
  };
  const prospect = h("p", { class: "quiet" }, words.initialsAre);
  const form = h(
    "form",
    { class: "fields", onsubmit },
    h("label", { class: "field" }, h("span", {}, words.initials), letters),
    prospect,
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "button primary" }, words.sign),
      button(words.dontSign, () => close("finish")),
    ),
  );
  cabinet.cover(result(frame), form);
  if (!isBusyElsewhere()) letters.select();
  suggest(letters);
  const entries = await bestScores(host, dayOf(host));
  const place = entries.filter(({ points }) => points >= frame.score).length + 1;
  prospect.textContent = place > PLACES ? words.outsideTheBest : words.wouldPlace(place);
}

/**
 * @param {Cabinet} cabinet
 * @param {TableHost} host
 * @param {Frame} frame
 * @param {string | null} lastMove
 */
export async function showEnding(cabinet, host, frame, lastMove) {
  const { level, custom } = host.table().options;
  const day = dayOf(host);
  const course =
    (level && `level=${level}`) || (custom && `custom=${custom}`) || (day && `day=${today(host)}`);
  const isMine = host.mySeats().length > 0;
  const mayGoOn = isMine && frame.phase === "won" && level && Number(level) < levels.length;
  const choices = [
    mayGoOn && button(words.nextLevel, () => openRun(host, `level=${Number(level) + 1}`)),
    isMine && button(words.again, () => openRun(host, course || "")),
    linkTo(words.menu),
  ];
  const buttons = h("div", { class: "buttons" }, ...choices);
  const list = h("div", { hidden: true });
  const player = !isMine && h("p", { class: "quiet" }, words.playedBy(host.nameOf(0)));
  cabinet.cover(result(frame), player, list, buttons);
  buttons.firstElementChild?.classList.add("primary");
  if (isMine) suggest(buttons.querySelector("button"));
  if (!frame.isRanked) return;
  const entries = await bestScores(host, day);
  const signed = entries.findLast((entry) => lastMove === `sign:${entry.initials}:${entry.points}`);
  list.append(h("h4", {}, day ? words.dailyRanking : words.tenBest), ranking(entries, signed));
  list.hidden = false;
}
