/** Trying a draft, by hand or by the solver's run. Nothing of it goes to the server. */

/** @import { Level } from "../simulation.js" */
import { Cabinet } from "../cabinet.js";
import { button } from "../controls.js";
import { pilot } from "../pilot.js";
import { optionsFor } from "../places.js";
import { playBack } from "../playback.js";
import { Reel } from "../reel.js";
import { newSimulation } from "../simulation.js";
import { words } from "../words.js";

/**
 * Shows the level in `root` until its run ends or is left.
 * @param {HTMLElement} root
 * @param {Level} level
 * @param {string[] | null} moves The solver's, or none to play it oneself.
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether it was won.
 */
export async function trial(root, level, moves, signal) {
  const leaving = new AbortController();
  const either = AbortSignal.any([signal, leaving.signal]);
  const cabinet = new Cabinet(either, { name: level.name });
  const reel = new Reel(await newSimulation(), cabinet, either);
  const options = optionsFor(`custom=${level.code}`);
  root.append(cabinet.element);
  await new Promise((resolve) => {
    const onEnd = () => resolve(null);
    const back = button(words.backToEditor, onEnd);
    if (moves) {
      playBack(reel, { options, moves }, words.theWay, onEnd);
      cabinet.offer(back);
    } else {
      reel.jumpTo(reel.simulation.start(options));
      pilot(reel, { onEnd, buttons: [back] });
    }
  });
  leaving.abort();
  cabinet.element.remove();
  return reel.frame.phase === "won";
}
