/** What the game sounds like. */

import { play, tune } from "../../kit/sound.js";

export const sounds = {
  shoot: () => play({ pitch: 240, glideTo: 960, length: 0.2, wave: "triangle" }),
  land: () => play({ pitch: 210, glideTo: 90, length: 0.11, volume: 0.22 }),
  miss: () => play({ pitch: 300, glideTo: 130, length: 0.3, volume: 0.08, wave: "triangle" }),
  blue: () => tune([1175, 1568, 2093], 0.05),
  wipe: () =>
    play(
      { pitch: 110, glideTo: 1500, length: 0.8, volume: 0.07, wave: "sawtooth" },
      { pitch: 165, glideTo: 2250, length: 0.8, volume: 0.07 },
    ),
  /** Each circle of a wipe pops a tone higher than the last. @param {number} count */
  pop: (count) =>
    play({ pitch: 520 * 2 ** (count / 6), length: 0.09, volume: 0.06, wave: "square" }),
  win: () => tune([392, 523, 659, 784, 659, 784, 1047], 0.1),
  loss: () => tune([523, 440, 349, 262], 0.14),
  draw: () => tune([440, 392, 440], 0.16),
};
