import { play, tune } from "../../kit/sound.js";

export const sounds = {
  pick: () => play({ pitch: 660, length: 0.07, volume: 0.07 }),
  order: () => play({ pitch: 440, glideTo: 880, volume: 0.08 }),
  commit: () => play({ pitch: 160, glideTo: 640, length: 0.35, wave: "triangle" }),
  tick: () => play({ pitch: 990, length: 0.05, volume: 0.06 }),
  turn: () => tune([392, 523]),
  gain: () => tune([523, 659, 784], 0.08),
  loss: () => play({ pitch: 150, glideTo: 45, length: 0.6, wave: "sawtooth", volume: 0.09 }),
  call: () => tune([880, 1175], 0.07),
  victory: () => tune([523, 659, 784, 1047, 1319]),
  defeat: () => tune([392, 330, 262, 196], 0.16),
};
