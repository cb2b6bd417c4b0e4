/** What a person may ask for at a table, each shown only where it fits. */

/** @import { Board, TableHost } from "../kit/types.js" */
/** @import { Room } from "../room/room.js" */
/** @import { Standing } from "../room/standing.js" */
import { confirmed } from "../kit/dialog.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { onKeys } from "../kit/keys.js";
import { words as roomWords } from "../room/words.js";
import { picture, tool } from "./tool.js";
import { words } from "./words.js";

/**
 * @param {Room} room
 * @param {TableHost} host
 * @param {{askForHint(): void, asText: HTMLElement}} parts
 */
export function tableTools(room, host, { askForHint, asText }) {
  const { id } = host.table();
  const { isTurnByTurn, hasBot, board: folder } = host.game;
  const element = h("div", { class: "tools" });
  let [isPlaying, mayLookBack] = [false, false];

  const hint = tool(picture("hint"), words.hint, askForHint);
  const undo = tool(picture("undo"), words.takeBack, () => room.say(`!undo ${id}`));
  const draw = tool(picture("draw"), words.draw, async () => {
    // With nobody else to ask, it would end the game at a touch.
    if (!host.mayStop() || (await confirmed(words.reallyDraw, words.draw))) room.say(`!draw ${id}`);
  });
  const resign = tool(icon("flag"), roomWords.resign, async () => {
    if (await confirmed(roomWords.reallyResign, roomWords.resign)) room.say(`!resign ${id}`);
  });
  const stop = tool(icon("stop"), roomWords.stop, async () => {
    if (!host.mayStop() || (await confirmed(roomWords.reallyStop, roomWords.stop))) host.stop();
  });
  const lookBack = tool(picture("history"), words.lookBack, () => {
    location.hash = `${id}/review/-1`;
  });
  const rules = tool(icon("help"), roomWords.howToPlay, host.showRules);

  /** @param {KeyboardEvent} event */
  function down({ key, defaultPrevented, altKey, ctrlKey, metaKey }) {
    // A player's arrows belong to the board.
    const isBack = key === "PageUp" || (key === "ArrowLeft" && !isPlaying);
    if (!isBack || !mayLookBack || defaultPrevented || altKey || ctrlKey || metaKey) return false;
    lookBack.click();
    return true;
  }
  onKeys({ down }, host.signal);

  return {
    element,
    /**
     * @param {Standing} standing
     * @param {Board} board
     * @param {number} played
     */
    show(standing, board, played) {
      if (board.standsAlone) return fill(element, rules);
      const { table, isFinished, isDemo, isMyTurn } = standing;
      isPlaying = standing.isPlaying;
      mayLookBack = isTurnByTurn && !isDemo && !board.looksBack;
      const mayAsk = isPlaying && isTurnByTurn;
      const mayStop = !isFinished && (isDemo || (isPlaying && standing.mayStop));
      const hasBots = table.seats.some((seat, index) => !seat.resigned && standing.isBot(index));
      hint.ariaDisabled = String(!isMyTurn);
      undo.ariaDisabled = String(played === 0 || Boolean(table.wish));
      draw.ariaDisabled = String(Boolean(table.wish));
      lookBack.ariaDisabled = String(played === 0);
      fill(
        element,
        mayAsk && hasBot && hint,
        mayAsk && undo,
        mayAsk && !hasBots && draw,
        mayStop && !board.hasStop && stop,
        isPlaying && resign,
        mayLookBack && table.stage !== "over" && lookBack,
        folder !== "html" && asText,
        rules,
      );
    },
  };
}
