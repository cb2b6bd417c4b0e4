/** The parts of a setup screen: whom to play, and with which options. */

/** @import { Setting, SetupHost } from "./types.js" */
import { fill, h } from "./dom.js";
import { preference } from "./preferences.js";
import { words } from "./words.js";

/** More choices than this go in a list. */
const MOST_SEGMENTS = 8;
const LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8"];
// No handle holds a space, so these cannot be mistaken for one.
const BOT = "a bot";
const ANYONE = "any one";

let groups = 0;

/**
 * A row of choices, of which one is chosen.
 * @param {string} legend
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} onChoice
 */
export function segments(legend, choices, chosen, onChoice) {
  const name = `choice-${++groups}`;
  const labels = choices.map(([value, label]) => {
    const checked = value === chosen;
    const radio = h("input", { type: "radio", name, checked, onchange: () => onChoice(value) });
    return h("label", {}, radio, h("bdi", {}, label));
  });
  const row = h("div", { class: "segments" }, ...labels);
  return h("fieldset", { class: "field" }, h("legend", {}, legend), row);
}

/**
 * The bot level last chosen for a game.
 * @param {string} game
 */
export function usualLevel(game) {
  return preference(`level.${game}`, "");
}

/**
 * Who takes the other seats, how many there are, and who goes first.
 * @param {SetupHost} host
 */
export function opponentPicker(host) {
  const level = usualLevel(host.game.name);
  const { hasBot, engines, fewestSeats, mostSeats } = host.game;
  const usual = hasBot ? BOT : ANYONE;
  let opponent = host.others()[0]?.handle ?? usual;
  let count = Math.max(fewestSeats, 2);
  const counts = {
    key: "",
    about: words.players,
    values: { range: /** @type {[number, number]} */ ([fewestSeats, mostSeats]) },
    default: String(count),
  };
  const size =
    fewestSeats < mostSeats &&
    control(counts, (value) => {
      count = Number(value);
    });
  const first = h("input", { type: "checkbox", checked: true });
  const order = h("label", { class: "tick" }, first, words.illPlay(host.game.seatNames[0]));
  const levels = segments(
    words.level,
    LEVELS.map((n) => [n, n]),
    level.get() || String(host.game.usualLevel),
    level.set,
  );
  const who = h("div");
  const choose = (/** @type {string} */ value) => {
    opponent = value;
    levels.hidden = value !== BOT;
    order.hidden = value === host.me;
  };
  const list = () => {
    /** @type {[string, string][]} */
    const choices = host.others().map(({ handle, name }) => [handle, name]);
    if (hasBot) choices.push([BOT, words.aBot]);
    for (const name of engines) choices.push([`bot:${name}`, words.engine(name)]);
    choices.push([ANYONE, words.anyone], [host.me, words.atThisScreen]);
    choose(choices.some(([value]) => value === opponent) ? opponent : usual);
    fill(who, segments(words.against, choices, opponent, choose));
  };
  list();
  host.onPeople(list);
  return {
    element: h("div", { class: "fields" }, size, who, levels, order),
    seats() {
      const other = opponent === BOT ? `bot:${level.get()}` : opponent === ANYONE ? null : opponent;
      // A friend is offered one seat, and any others are left open.
      const isFriend = host.others().some(({ handle }) => handle === other);
      const others = Array.from({ length: count - 1 }, (_, index) =>
        isFriend && index > 0 ? null : other,
      );
      return first.checked ? [host.me, ...others] : [...others, host.me];
    },
  };
}

/**
 * A control for each setting that has a fixed set of values.
 * @param {Setting[]} settings
 */
export function optionsPicker(settings) {
  /** @type {Map<string, string>} */
  const chosen = new Map();
  const controls = settings.map((setting) =>
    control(setting, (value) => {
      if (value === setting.default) chosen.delete(setting.key);
      else chosen.set(setting.key, value);
    }),
  );
  return {
    element: h("div", { class: "fields" }, ...controls),
    options: () => [...chosen].map(([key, value]) => `${key}=${value}`).join(" "),
  };
}

/**
 * @param {Setting} setting
 * @param {(value: string) => void} choose
 */
function control({ about, values, default: usual }, choose) {
  if (values === "text") return null;
  const legend = about.charAt(0).toUpperCase() + about.slice(1);
  const all = "choice" in values ? values.choice : numbers(...values.range);
  if (all.length <= MOST_SEGMENTS)
    return segments(
      legend,
      all.map((value) => [value, value]),
      usual,
      choose,
    );
  const options = all.map((value) => h("option", { selected: value === usual }, value));
  /** @type {HTMLSelectElement} */
  const list = h("select", { onchange: () => choose(list.value) }, ...options);
  return h("label", { class: "field" }, h("span", {}, legend), list);
}

/**
 * @param {number} least
 * @param {number} most
 */
function numbers(least, most) {
  return Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
}
