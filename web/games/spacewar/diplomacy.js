/** The standings, offers of alliance, and allies' talk. */

/** @import { Position, TableHost } from "../../kit/types.js" */
/** @import { View } from "./view.js" */
import { confirmed } from "../../kit/dialog.js";
import { fill, h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { botLevel, mark, nameOf } from "./empires.js";
import { ownSide } from "./view.js";
import { words } from "./words.js";

/**
 * An aside names its seat, so that talk which ends in something like "@3" stays talk.
 * @param {TableHost} host
 * @param {View} view
 * @param {string} text
 */
function aside(host, { seat }, text) {
  return host.move(`${text} @${(seat ?? 0) + 1}`);
}

/**
 * @param {TableHost} host
 * @param {Position<View>} position
 * @param {number} seat
 */
function player(host, { view, turn }, seat) {
  const { seats, stage, winners } = host.table();
  const [name, level] = [nameOf(host, seat), botLevel(host, seat)];
  const isIn = view.sides.some(({ members }) => members.includes(seat));
  const offer = view.offers.find(({ from, to }) => from === view.seat && to === seat);
  const remark =
    (!isIn && words.out) ||
    (!seats[seat].taken && seats[seat].handle && words.invited) ||
    (view.leaving.includes(seat) && words.leaving) ||
    (offer && (offer.isDeclined ? words.declined : words.offered)) ||
    (level && words.botLevel(level));
  const isPlaying = stage === "playing";
  const mayOffer = isPlaying && view.possibleAllies.includes(seat) && (!offer || offer.isDeclined);
  const onclick = () => aside(host, view, `ally ${seat + 1}`);
  return h(
    "li",
    {
      class: `sw-player ${isIn ? "" : "out"} ${winners.includes(seat) ? "winner" : ""}`,
      title: seats[seat].label,
      "data-for": view.seat,
    },
    mark(seat),
    h("span", {}, h("bdi", {}, name), remark && h("small", {}, remark)),
    mayOffer &&
      h("button", { class: "button", "aria-label": words.offerTo(name), onclick }, words.offer),
    isPlaying &&
      isIn &&
      !turn.includes(seat) &&
      h("i", { role: "img", "aria-label": words.ready, title: words.ready }, "✓"),
    view.turn > 0 && h("b", {}, words.stars(view.holdings[seat])),
  );
}

/**
 * Every side, the best first, and then those who are out.
 * @param {TableHost} host
 * @param {Position<View>} position
 */
export function standings(host, position) {
  const { view } = position;
  const rows = (/** @type {number[]} */ seats) => seats.map((seat) => player(host, position, seat));
  const sides = view.sides.flatMap(({ members, score }) =>
    members.length === 1
      ? rows(members)
      : h(
          "li",
          { class: "sw-alliance" },
          h("small", {}, words.alliance(score)),
          h("ul", {}, ...rows(members)),
        ),
  );
  const playing = view.sides.flatMap(({ members }) => members);
  const out = [...view.holdings.keys()].filter((seat) => !playing.includes(seat));
  const treaties = view.areAlliancesFixed
    ? words.alliancesFixed
    : words.allianceSize(view.largestAlliance);
  return [
    ...sides,
    ...rows(out),
    view.turn > 0 &&
      !view.isOver &&
      h("li", { class: "sw-note" }, `${words.goal(view.starsToWin)} ${treaties}`),
  ];
}

/**
 * The first offer that waits for an answer, with what it would do to the viewer's score.
 * @param {TableHost} host
 * @param {View} view
 */
export function offerCard(host, view) {
  const from = view.offers.find(({ to, isDeclined }) => to === view.seat && !isDeclined)?.from;
  if (from === undefined || host.table().stage !== "playing") return null;
  const [own, theirs] = [view.seat, from].map(
    (seat) => view.sides.find(({ members }) => members.includes(seat ?? -1))?.members ?? [],
  );
  const score = (/** @type {number[]} */ seats) =>
    (2 * seats.reduce((stars, seat) => stars + view.holdings[seat], 0)) / (seats.length + 1);
  /** @type {(label: string, move: string, look: string) => HTMLElement} */
  const answer = (label, move, look) =>
    h("button", { class: look, onclick: () => aside(host, view, `${move} ${from + 1}`) }, label);
  return h(
    "div",
    { class: "sw-offer", "data-for": view.seat },
    mark(from),
    h("p", {}, words.offers(nameOf(host, from), score([...own, ...theirs]), score(own))),
    answer(words.accept, "ally", "button primary"),
    answer(words.decline, "decline", "button"),
  );
}

/** @param {TableHost} host */
export function createTalk(host) {
  /** @type {View} */
  let shown;
  const lines = h("ul", { "aria-live": "polite" });
  const input = h("input", {
    type: "text",
    maxlength: 200,
    "aria-label": words.toAllies,
    placeholder: words.toAllies,
  });
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text && !(await aside(host, shown, `say ${text}`))) input.value ||= text;
  };
  const send = h("button", { class: "button", "aria-label": words.send }, icon("send"));
  const form = h("form", { class: "entry", onsubmit }, input, send);
  const onclick = async () => {
    if (await confirmed(words.reallyBreak, words.breakAway)) aside(host, shown, "break");
  };
  const leave = h("button", { class: "button", onclick }, words.breakAway);
  const note = h("p", { class: "sw-note" }, words.noAllies);
  return {
    element: h("div", { class: "sw-talk" }, leave, note, h("div", {}, lines), form),
    /** @param {View} view */
    show(view) {
      shown = view;
      form.hidden = ownSide(view).length < 2 || host.table().stage !== "playing";
      leave.hidden =
        form.hidden || view.areAlliancesFixed || view.leaving.includes(view.seat ?? -1);
      note.hidden = view.talk.length > 0;
      const said = view.talk.map(({ from, to, words: text }) => {
        const speaker = nameOf(host, from) + (to === null ? "" : words.privately(nameOf(host, to)));
        return h(
          "li",
          {},
          mark(from),
          h("p", {}, h("b", {}, h("bdi", {}, speaker)), " ", h("bdi", {}, text)),
        );
      });
      fill(lines, ...said);
    },
  };
}
