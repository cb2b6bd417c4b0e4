/** What the page knows of the room, kept up to date from the server's messages. */

/** @import { GameInfo, Person, Position, Table } from "../kit/types.js" */
import { toast } from "../kit/dialog.js";
import { Connection } from "./connection.js";

export class Room {
  title = "";
  /** A moderator has paused every game. */
  isQuiet = false;
  /** @type {Person} */
  me = { handle: "", name: "", here: true };
  /** @type {Map<string, Person>} */
  people = new Map();
  /** @type {Map<string, Table>} */
  tables = new Map();
  /** @type {Map<string, Position>} The latest of each table where I sit or watch. */
  positions = new Map();
  #clockOffset = 0;
  #events = new EventTarget();
  #connection;

  /**
   * @param {string} name
   * @param {GameInfo[]} games
   */
  constructor(name, games) {
    this.games = games;
    this.#connection = new Connection(name, {
      onMessage: (message) => this.#hear(message),
      onBreak: () => this.#announce("break"),
      onRefusal: (reason) => toast(reason),
      onTurnedAway: (reason) => this.#announce("turnedAway", reason),
    });
  }

  /**
   * Listens for the server's messages by type, once the room has taken them in. The listener gets
   * the message, but for `table` it gets `{table, before}`. `people` also follows each `person`.
   * `break` and `turnedAway` come from the connection.
   * @param {string[]} changes
   * @param {(detail: any) => void} listener
   * @param {AbortSignal} [signal]
   */
  on(changes, listener, signal) {
    const hear = (/** @type {any} */ event) => listener(event.detail);
    for (const change of changes) this.#events.addEventListener(change, hear, { signal });
  }

  /** @param {Record<string, unknown>} ask */
  ask(ask) {
    return this.#connection.ask(ask);
  }

  /** @param {string} text */
  say(text) {
    return this.ask({ type: "say", text });
  }

  /** The server's time, in milliseconds since 1970. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  /** @param {string} name */
  game(name) {
    return this.games.find((game) => game.name.toLowerCase() === name.toLowerCase());
  }

  others() {
    return [...this.people.values()].filter(({ handle }) => handle !== this.me.handle);
  }

  /** @param {any} message */
  #hear(message) {
    switch (message.type) {
      case "welcome":
        this.me = message.you;
        this.title = message.title;
        this.isQuiet = message.quiet;
        this.#clockOffset = message.now - Date.now();
        this.tables = new Map(message.tables.map((/** @type {Table} */ t) => [t.id, t]));
        this.positions.clear();
        break;
      case "people":
        this.people = new Map(message.people.map((/** @type {Person} */ p) => [p.handle, p]));
        break;
      case "person":
        if (message.here) this.people.set(message.handle, message);
        else this.people.delete(message.handle);
        if (message.handle === this.me.handle) this.me = message;
        this.#announce("people");
        break;
      case "table": {
        const before = this.tables.get(message.id);
        this.tables.set(message.id, message);
        return this.#announce("table", { table: message, before });
      }
      case "position":
        this.positions.set(message.table, message);
        break;
      case "quiet":
        this.isQuiet = message.quiet;
        break;
      case "objection":
        toast(message.text);
    }
    this.#announce(message.type, message);
  }

  /**
   * @param {string} change
   * @param {unknown} [detail]
   */
  #announce(change, detail) {
    this.#events.dispatchEvent(new CustomEvent(change, { detail }));
  }
}
