/** Sound, made on the spot with Web Audio. */

import { preference } from "./preferences.js";

export const muted = preference("muted", false);

/** @type {AudioContext | undefined} */
let context;

// Browsers allow sound only after a gesture.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, start, { capture: true });
}

async function start() {
  try {
    context ??= new AudioContext();
    if (context.state !== "running") await context.resume();
  } catch {
    // The games go on in silence.
  }
}

/**
 * The context, if a sound would be heard now. One scheduled any earlier would wait, and they would
 * all play together at the first click.
 */
export function audio() {
  return context?.state === "running" && !muted.get() ? context : null;
}

/**
 * @typedef {object} Tone
 * @property {number} pitch In hertz.
 * @property {number} [glideTo]
 * @property {number} [length] In seconds, as is `delay`.
 * @property {number} [delay]
 * @property {number} [volume]
 * @property {OscillatorType} [wave]
 */

/** @param {Tone[]} tones */
export function play(...tones) {
  const output = audio();
  if (!output) return;
  for (const { pitch, glideTo, length = 0.12, delay = 0, volume = 0.12, wave } of tones) {
    const begin = output.currentTime + delay;
    const source = new OscillatorNode(output, { type: wave ?? "sine" });
    source.frequency.setValueAtTime(pitch, begin);
    if (glideTo) source.frequency.exponentialRampToValueAtTime(glideTo, begin + length);
    const envelope = new GainNode(output, { gain: 0 });
    envelope.gain.setValueAtTime(0, begin);
    envelope.gain.linearRampToValueAtTime(volume, begin + 0.006);
    envelope.gain.exponentialRampToValueAtTime(0.0005, begin + length);
    source.connect(envelope).connect(output.destination);
    source.start(begin);
    source.stop(begin + length);
  }
}

/**
 * Notes one after another.
 * @param {number[]} pitches
 * @param {number} [step] Seconds from one to the next.
 */
export function tune(pitches, step = 0.11) {
  const wave = /** @type {const} */ ("triangle");
  play(...pitches.map((pitch, index) => ({ pitch, delay: index * step, length: step * 3, wave })));
}
