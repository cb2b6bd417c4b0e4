/** The line under a board: how the game stands, what is being asked, and the buttons to answer. */

/** @import { Board, TableHost } from "../kit/types.js" */
/** @import { Room } from "../room/room.js" */
/** @import { Standing } from "../room/standing.js" */
/** @import { Answer } from "./questions.js" */
import { fill, h } from "../kit/dom.js";
import { words as roomWords } from "../room/words.js";
import { followNews } from "./news.js";
import { questionAt, standInFor } from "./questions.js";
import { words } from "./words.js";

/**
 * @param {Room} room
 * @param {TableHost} host
 * @param {() => void} refresh Asks for `show` to be called again.
 */
export function statusLine(room, host, refresh) {
  const { id } = host.table();
  const sentence = h("p", { role: "status" });
  const remark = h("p", { class: "remark", role: "status" });
  const buttons = h("div", { class: "buttons" });
  const element = h("div", { class: "status" }, sentence, remark, buttons);
  let [news, timer] = ["", 0];
  const tell = (/** @type {string} */ text) => {
    if (text === news) return;
    news = text;
    refresh();
  };
  followNews(room, id, tell, host.signal);
  host.signal.addEventListener("abort", () => clearTimeout(timer));

  /** @param {Answer} answer */
  function button({ label, command, isPrimary }) {
    const onclick = async () => {
      const answer = await room.say(`!${command} ${id}`);
      if (answer?.table && !host.signal.aborted) location.hash = answer.table;
    };
    // `fill` keeps a button that looks the same, so the command is part of its looks.
    const look = isPrimary ? "button primary" : "button";
    return h("button", { class: look, value: command, onclick }, label);
  }

  return {
    element,
    /**
     * @param {Standing} standing
     * @param {Board} board
     * @param {string} hint
     */
    show(standing, board, hint) {
      const { isFinished, isInvolved, isMyTurn, isDemo, table } = standing;
      const { text, answers = [] } = questionAt(room, standing) ?? {};
      element.hidden = Boolean(board.standsAlone);
      element.dataset.state = isFinished ? "finished" : isMyTurn ? "mine" : "";
      element.classList.toggle("asking", Boolean(text) && answers.length > 0);
      fill(sentence, board.sentence?.() ?? standing.sentence());
      fill(remark, !isFinished && ([text, hint].filter(Boolean).join(" ") || news));
      fill(
        buttons,
        ...answers.map(button),
        table.stage === "over" &&
          !isDemo &&
          h("a", { class: "button", href: `#${id}/review` }, words.review),
        isFinished && isInvolved && h("a", { class: "button spare", href: "#" }, roomWords.newGame),
      );
      clearTimeout(timer);
      const wait = (standInFor(room, standing)?.from ?? 0) - room.now();
      if (wait > 0) timer = setTimeout(refresh, wait);
    },
  };
}
