/** The screen that steps through a game: its board, its moves, and who stood better. */

/** @import { Table } from "../kit/types.js" */
/** @import { Room } from "../room/room.js" */
/** @import { Review } from "./saved.js" */
/** @import { Stop } from "./story.js" */
import { fill, h } from "../kit/dom.js";
import { Standing } from "../room/standing.js";
import { announcer } from "../table/announcer.js";
import { clockFaces } from "../table/clock-faces.js";
import { playerList } from "../table/players.js";
import { stepControls } from "./controls.js";
import { graph } from "./graph.js";
import { moveList } from "./move-list.js";
import { projector } from "./projector.js";
import { analysisOf, pastTables } from "./saved.js";
import { Story } from "./story.js";
import { words } from "./words.js";

/**
 * @typedef {object} Subject
 * @property {Review} review
 * @property {Blob | string} saved What it was read from.
 * @property {string} id Its table in this room; empty for a file.
 * @property {number} [start] The stop to open at, if not the last; from the end if negative.
 * @property {Element} back The way out.
 * @property {Element[]} tools
 */

/**
 * A table that the room no longer holds, as far as its review tells.
 * @param {Subject} subject
 * @returns {Table}
 */
function tableOf({ id, review: { game, options, seats, winners, reason } }) {
  const unknown = { taken: true, standIn: false, hints: 0 };
  return {
    id,
    game,
    options,
    opener: null,
    opened: 0,
    ended: null,
    wish: null,
    seats: seats.map((seat) => ({ ...unknown, handle: seat.name, ...seat })),
    stage: winners ? "over" : "closed",
    winners: winners ?? [],
    reason: reason ?? (winners ? null : words.unfinished),
  };
}

/**
 * @param {HTMLElement} screen
 * @param {Room} room
 * @param {Subject} subject
 * @param {AbortSignal} signal
 */
export async function showViewer(screen, room, subject, signal) {
  const { review, id, start = Infinity } = subject;
  const game = room.game(review.game);
  if (!game) throw new Error(words.unknownGame(review.game));
  // A game for one is a run, which its own screens play back.
  const isRun = review.seats.length === 1;
  const story = new Story(isRun ? review.steps.slice(-1) : review.steps, game.isTurnByTurn);
  const remembered = pastTables.get(id) ?? tableOf(subject);
  const standing = () => new Standing(room, room.tables.get(id) ?? remembered);
  const isLive = !standing().isFinished;
  let at = Math.max(0, Math.min(start < 0 ? story.end + start : start, story.end));

  const root = h("div", { class: "board" });
  const { element: log, announce } = announcer();
  const chances = review.seats.map(() =>
    h("span", { class: "chance", title: words.chanceOfWinning }),
  );
  const clocks = isLive ? clockFaces(room, standing().table, announce, signal) : [];
  const players = playerList(review.seats.length, isLive ? clocks : chances);
  const title = h("h2", {}, game.title, h("small", {}, id));
  const tools = h("div", { class: "tools" }, ...subject.tools);
  const panel = h("div", { class: "review-panel", hidden: isRun });
  const body = h("div", { class: "review-body", tabindex: -1 }, root, panel);
  const top = h("div", { class: "screen-top" }, subject.back, title, tools);
  screen.className = "screen review";
  screen.replaceChildren(top, players.element, body, log);

  const projected = await projector(root, room, game, story, standing, signal);
  const written = (/** @type {Stop} */ { view, move }) =>
    projected.board().lastMove?.(view) ?? move ?? "";
  const signOf = (/** @type {Stop} */ { seat }) =>
    review.seats.length > 2 ? projected.board().mark?.(seat ?? 0) : undefined;
  const controls = stepControls(story, goTo, signal);
  // Orders given all at once, or a run's keystrokes, would make no list worth reading.
  const list = game.isTurnByTurn ? moveList(story, written, signOf, goTo) : null;
  const result = h("p", { class: "review-result", role: "status" });
  const caption = h("p", { class: "review-caption", role: "status" });
  const resume = isLive && h("a", { class: "button primary", href: `#${id}` }, words.backToGame);
  const foot = h("div", { class: "review-foot" }, controls.buttons, resume);
  fill(panel, result, list?.element, controls.timeline, list?.points, caption, foot);
  body.classList.toggle("listed", Boolean(list));

  function describe() {
    const [stop, next] = story.stops.slice(at, at + 2);
    const mover = (/** @type {Stop} */ { seat }) => standing().nameOf(seat ?? 0);
    if (!list) return words.place(at, story.end);
    if (next?.mistake) return words.instead(mover(next), written(next), next.mistake.written);
    if (at === 0) return words.start;
    if (!stop.mistake) return words.played(mover(stop), written(stop));
    return words.turned(mover(stop), written(stop), stop.mistake.loss, stop.mistake.written);
  }

  function showStanding() {
    players.show(standing(), projected.board());
    fill(result, standing().sentence());
  }

  /** @param {number} stop */
  function goTo(stop) {
    at = stop;
    controls.show(at);
    list?.show(at);
    fill(caption, describe());
    story.stops[at].chances?.forEach((chance, seat) => {
      fill(chances[seat], words.chance(chance));
    });
    projected.show(at);
  }

  async function analyse() {
    const waiting = h("p", { class: "review-graph quiet" }, words.analysing);
    controls.timeline.prepend(waiting);
    try {
      story.annotate(await analysisOf(subject.saved, signal));
    } catch (error) {
      return fill(waiting, /** @type {Error} */ (error).message);
    }
    const seats = review.seats.map(({ label }, seat) => ({
      label,
      mark: projected.board().mark?.(seat),
    }));
    waiting.replaceWith(graph(story.stops, seats));
    list?.write();
    goTo(at);
  }

  room.on(["people", "table", "position"], showStanding, signal);
  showStanding();
  if (game.isTurnByTurn && (review.winners || review.reason) && story.end > 0) analyse();
  goTo(at);
  // Whatever led here has gone, and the focus with it.
  if (document.activeElement === document.body) body.focus({ preventScroll: true });
  return {
    /** @param {import("./saved.js").Step} step What has been played since the review was read. */
    add(step) {
      story.add(step);
      list?.write();
      goTo(at);
    },
    at: () => at,
  };
}
