/** A turn's orders while they can still be changed. */

/** @import { Position, TableHost } from "../../kit/types.js" */
/** @import { Order, View } from "./view.js" */
import { defenders, flight, landingWith } from "./view.js";

export const MOST_ORDERS = 20;
/** Milliseconds before the deadline at which orders go by themselves. */
const LAST_CALL = 2000;

/**
 * By table. A draft and its timer outlive the board, since people play at other tables meanwhile.
 * @type {Map<string, Draft>}
 */
const drafts = new Map();

/**
 * @param {TableHost} host
 * @param {Position<View>} position
 */
export function draftFor(host, position) {
  // A review must not disturb the orders that wait at the same table.
  if (host.isReview) return new Draft(host, position);
  const { table, view } = position;
  let draft = drafts.get(table);
  draft?.stopTimer();
  if (draft?.view.turn !== view.turn || draft.view.seat !== view.seat)
    draft = new Draft(host, position);
  drafts.set(table, draft);
  draft.follow(host, position);
  return draft;
}

export class Draft {
  /** @type {Order[]} */
  orders = [];
  #host;
  #position;
  #isSent = false;
  #timer = 0;

  /**
   * @param {TableHost} host
   * @param {Position<View>} position
   */
  constructor(host, position) {
    this.#host = host;
    this.#position = position;
  }

  get view() {
    return this.#position.view;
  }

  get isOpen() {
    return this.#isDue && !this.#isSent;
  }

  get #isDue() {
    return this.#position.moves.length > 0 && this.#host.table().stage === "playing";
  }

  /**
   * @param {TableHost} host
   * @param {Position<View>} position
   */
  follow(host, position) {
    this.#host = host;
    this.#position = position;
    if (!this.#isDue) this.orders = position.view.orders;
    this.#setTimer();
  }

  /** @param {number} star */
  spare(star) {
    const leaving = this.orders.filter(({ from }) => from === star);
    return leaving.reduce((left, { ships }) => left - ships, this.view.stars[star].ships ?? 0);
  }

  /**
   * Sends a free star just enough to take it, and any other all that can be spared.
   * @param {number} from
   * @param {number} to
   */
  add(from, to) {
    const [order, target] = [{ from, to, ships: this.spare(from) }, this.view.stars[to]];
    if (target.owner === null) {
      const guards = defenders(target, flight(this.view, order)) ?? 0;
      const wanted = guards + 1 - landingWith(this.view, this.orders, order);
      if (wanted > 0) order.ships = Math.min(order.ships, wanted);
    }
    this.orders.push(order);
    this.#setTimer();
    return order;
  }

  /**
   * @param {Order} order
   * @param {number} ships
   */
  resize(order, ships) {
    order.ships = Math.max(1, Math.min(ships, order.ships + this.spare(order.from)));
  }

  /** @param {Order} order */
  remove(order) {
    this.orders = this.orders.filter((other) => other !== order);
    this.#setTimer();
  }

  async commit() {
    if (!this.isOpen) return;
    this.#isSent = true;
    const orders = this.orders.map(({ from, to, ships }) => `${from + 1}>${to + 1}:${ships}`);
    this.#isSent = await this.#host.move(orders.join() || "hold");
  }

  stopTimer() {
    clearTimeout(this.#timer);
  }

  #setTimer() {
    this.stopTimer();
    const { deadline } = this.#position;
    const left = (deadline ?? 0) - this.#host.now();
    if (!this.isOpen || left <= 0 || this.orders.length === 0) return;
    this.#timer = setTimeout(() => this.commit(), Math.max(left - LAST_CALL, left / 4));
  }
}
