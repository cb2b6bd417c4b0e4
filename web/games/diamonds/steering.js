/** Which way the player is steering, from the keys and fingers that are down. */

/** @import { Steer } from "./simulation.js" */

/** @type {Record<string, Steer | undefined>} By the key's code. */
export const STEERING_KEYS = { ArrowLeft: "l", Numpad4: "l", ArrowRight: "r", Numpad6: "r" };

export class Steering {
  /** @type {Map<string | number, Steer>} In the order of pressing; the latest wins. */
  #held = new Map();
  /** @type {Steer} A tap that is over before the next tick still counts for that tick. */
  #tapped = "n";
  #beforeChange;

  /** @param {() => void} beforeChange */
  constructor(beforeChange) {
    this.#beforeChange = beforeChange;
  }

  get held() {
    return [...this.#held.values()].at(-1);
  }

  /**
   * @param {string | number} by A key's code or a pointer's id.
   * @param {Steer} side
   */
  press(by, side) {
    this.#beforeChange();
    this.#held.delete(by);
    this.#held.set(by, side);
    this.#tapped = side;
  }

  /** @param {string | number} by */
  release(by) {
    this.#beforeChange();
    this.#held.delete(by);
  }

  releaseAll() {
    this.#held.clear();
    this.#tapped = "n";
  }

  /** The way to steer for one tick. */
  take() {
    const side = this.held ?? this.#tapped;
    this.#tapped = "n";
    return side;
  }

  /**
   * Makes the halves of an element steer, for a finger that lands on one or slides to it.
   * @param {HTMLElement} element
   * @param {() => boolean} onTouch Whether this touch is to steer.
   * @param {AbortSignal} signal
   */
  followTouches(element, onTouch, signal) {
    const sideOf = (/** @type {PointerEvent} */ { clientX }) => {
      const { left, width } = element.getBoundingClientRect();
      return clientX < left + width / 2 ? "l" : "r";
    };
    const land = (/** @type {PointerEvent} */ event) => {
      if (event.button !== 0 || !onTouch()) return;
      element.setPointerCapture(event.pointerId);
      this.press(event.pointerId, sideOf(event));
    };
    const slide = (/** @type {PointerEvent} */ event) => {
      const was = this.#held.get(event.pointerId);
      if (was && was !== sideOf(event)) this.press(event.pointerId, sideOf(event));
    };
    const lift = (/** @type {PointerEvent} */ event) => this.release(event.pointerId);
    element.addEventListener("pointerdown", land, { signal });
    element.addEventListener("pointermove", slide, { signal });
    element.addEventListener("pointerup", lift, { signal });
    element.addEventListener("pointercancel", lift, { signal });
    element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }
}
