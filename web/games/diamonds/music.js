/** The tune, sixteen bars that go round. It plays for as long as it is asked for each frame. */

import { audio, play } from "../../kit/sound.js";

/** In seconds. There are eight steps to a bar. */
const STEP = 0.25;
const LOOK_AHEAD = 0.15;

/** Each bar's chord, as MIDI notes from the bass up, and its melody, with 0 for a rest. */
const BARS = [
  { chord: [45, 60, 64], melody: [76, 0, 0, 72, 74, 0, 76, 0] },
  { chord: [41, 60, 65], melody: [69, 0, 0, 72, 0, 0, 74, 72] },
  { chord: [48, 60, 64], melody: [79, 0, 0, 76, 74, 0, 72, 0] },
  { chord: [43, 59, 62], melody: [74, 0, 0, 0, 0, 0, 71, 74] },
  { chord: [45, 60, 64], melody: [76, 0, 0, 72, 74, 0, 76, 79] },
  { chord: [41, 60, 65], melody: [81, 0, 0, 77, 0, 76, 72, 0] },
  { chord: [38, 57, 65], melody: [74, 0, 77, 0, 76, 0, 72, 0] },
  { chord: [40, 59, 64], melody: [71, 0, 0, 68, 0, 0, 0, 0] },
  { chord: [41, 57, 64], melody: [0, 72, 76, 0, 81, 0, 79, 0] },
  { chord: [43, 59, 62], melody: [0, 71, 74, 0, 79, 0, 77, 0] },
  { chord: [40, 59, 67], melody: [76, 0, 0, 79, 0, 0, 83, 0] },
  { chord: [45, 60, 64], melody: [81, 0, 0, 0, 76, 0, 0, 0] },
  { chord: [38, 57, 65], melody: [0, 77, 76, 74, 0, 0, 69, 0] },
  { chord: [41, 57, 60], melody: [0, 72, 74, 76, 0, 0, 77, 0] },
  { chord: [40, 59, 62], melody: [76, 0, 74, 0, 71, 0, 68, 0] },
  { chord: [45, 57, 64], melody: [69, 0, 0, 0, 0, 0, 0, 0] },
];
/** Which note of the chord goes with each step. */
const ACCOMPANIMENT = [0, 1, 2, 0, 1, 2, 0, 2];

let step = 0;
let due = 0;

/** @param {number} note */
const hertz = (note) => 440 * 2 ** ((note - 69) / 12);

export function keepMusicGoing() {
  const now = audio()?.currentTime;
  if (now === undefined) return;
  if (due < now - STEP) due = now;
  for (; due < now + LOOK_AHEAD; due += STEP) playStep(step++, Math.max(0, due - now));
}

/**
 * @param {number} count
 * @param {number} delay
 */
function playStep(count, delay) {
  const [bar, beat] = [Math.floor(count / 8), count % 8];
  const { chord, melody } = BARS[bar % BARS.length];
  const round = Math.floor(bar / BARS.length) % 3;
  const isBass = ACCOMPANIMENT[beat] === 0;
  const pitch = hertz(chord[ACCOMPANIMENT[beat]]);
  play({
    pitch,
    delay,
    wave: "triangle",
    length: isBass ? 0.6 : 0.3,
    volume: isBass ? 0.08 : 0.025,
  });
  // The melody drops an octave the second time round and rests the third, so that it wears well.
  if (melody[beat] === 0 || round === 2) return;
  play({ pitch: hertz(melody[beat] - 12 * round), delay, length: 0.8, volume: 0.04 });
}
