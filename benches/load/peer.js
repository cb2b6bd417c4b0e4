/** Tic Tac Toe on boardgame.io, with its usual settings. The first line of output is its address. */

import { createRequire } from "node:module";

// The package has no map of exports, so `import` cannot find its parts.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

/** @typedef {{squares: (string | null)[]}} Board */

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  Array.from(line, Number),
);

const game = {
  name: "ttt",
  setup: () => ({ squares: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /** @type {(state: {G: Board, playerID: string}, square: number) => string | undefined} */
    mark({ G, playerID }, square) {
      if (G.squares[square] !== null) return INVALID_MOVE;
      G.squares[square] = playerID;
    },
  },
  /** @param {{G: Board, ctx: {currentPlayer: string}}} state */
  endIf({ G, ctx }) {
    const winner = ctx.currentPlayer;
    if (LINES.some((line) => line.every((square) => G.squares[square] === winner))) {
      return { winner };
    }
    if (!G.squares.includes(null)) return { draw: true };
  },
};

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`127.0.0.1:${appServer.address().port}`);
