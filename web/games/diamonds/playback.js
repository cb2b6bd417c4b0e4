/** Watching: moves that were played before drive the run. */

/** @import { Reel } from "./reel.js" */

/** In seconds: how long the board is shown before a recorded ball sets off. */
const FIRST_LOOK = 0.7;
/** In seconds. Live moves are held back so that one which comes late leaves no gap. */
const BUFFER = 0.35;
const HURRY_BEYOND = 1.5;
const IDLE_AFTER = 1.2;

/**
 * Plays a whole recording.
 * @param {Reel} reel
 * @param {{options: string, moves?: string[]}} run With no moves, the level's winning run.
 * @param {string} caption
 * @param {() => void} onEnd
 */
export function playBack(reel, { options, moves }, caption, onEnd) {
  const { simulation, cabinet } = reel;
  let looked = 0;
  const playback = {
    isPaused: false,
    skipLevel() {
      let { frame } = reel;
      const { level } = frame;
      while (frame.queued > 0 && frame.level === level) {
        simulation.step(frame.queued);
        frame = simulation.proceed();
      }
      reel.jumpTo(frame);
    },
  };
  function next() {
    const { phase, ticksASecond, queued } = reel.frame;
    if (playback.isPaused || queued === 0) return null;
    if (phase === "ready" && looked++ < FIRST_LOOK * ticksASecond) return null;
    looked = 0;
    return simulation.step(1);
  }
  reel.drive({ next, dress: () => cabinet.advise(caption, false), onEnd });
  simulation.start(options);
  reel.jumpTo(simulation.queue(moves ?? simulation.winningRun() ?? []));
  return playback;
}

/**
 * Plays moves as they arrive from somebody who is playing now.
 * @param {Reel} reel
 * @param {object} watcher
 * @param {(isIdle: boolean) => void} watcher.dress Idle is when no move has come for a while.
 * @param {() => void} watcher.onEnd
 */
export function follow(reel, { dress, onEnd }) {
  const { simulation } = reel;
  let queued = 0;
  let ticksToHold = 0;
  let idleTicks = 0;
  const seconds = (/** @type {number} */ ticks) => ticks / reel.frame.ticksASecond;
  function next() {
    if (queued === 0) idleTicks++;
    if (queued === 0 || ticksToHold-- > 0) return null;
    const frame = simulation.step(1);
    queued = frame.queued;
    reel.pace = seconds(queued) > HURRY_BEYOND ? 1.25 : 1;
    return frame;
  }
  reel.drive({ next, dress: () => dress(seconds(idleTicks) > IDLE_AFTER), onEnd });
  return {
    secondsBehind: () => seconds(queued),
    /** @param {string} move */
    add(move) {
      if (idleTicks > 0) ticksToHold = BUFFER * reel.frame.ticksASecond;
      idleTicks = 0;
      ({ queued } = simulation.queue([move]));
    },
  };
}
