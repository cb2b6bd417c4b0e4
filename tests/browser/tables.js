/** Driving a table from a test, whatever its game. */

import { enter, eventually, newPage, say, startServer } from "./harness.js";

/** Ann's page, at a new `page.server`. `page.positions` holds each position that it has been sent. */
export async function alone(t, browser, options) {
  const page = await newPage(t, browser, options);
  page.positions = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      if (message.type === "position") page.positions.push(message);
    }),
  );
  page.server = await startServer(t);
  return enter(page, page.server, "Ann");
}

/** Has Tic Tac Toe drawn by the plain board, as if it had none of its own. */
export async function withPlainBoard(page) {
  await page.route("**/games.json", async (route) => {
    const url = route.request().url().replace("home.test", "127.0.0.1");
    const games = await (await fetch(url)).json();
    const json = games.map((game) => (game.name === "TTT" ? { ...game, board: "plain" } : game));
    await route.fulfill({ json });
  });
  await page.reload();
}

/** Opens a table with `!play`, and waits for its board. */
export async function sitDown(page, words) {
  const before = page.url();
  await say(page, `!play ${words}`);
  await page.waitForURL((url) => url.href !== before);
  await page.locator(".board > *").first().waitFor();
}

/** The latest position at the table on screen, once it is Ann's turn there. */
export async function nextTurn(page, after = -1) {
  const latest = () => page.positions.findLast(({ table }) => page.url().endsWith(`#${table}`));
  await eventually(() => latest()?.played > after && latest().moves.length > 0, true);
  return latest();
}

/** Plays moves through the chat. A function among them chooses one from a position. */
export async function playMoves(page, ...moves) {
  let played = -1;
  for (const move of moves) {
    const position = await nextTurn(page, played);
    await say(page, `!move ${position.table} ${move.call ? move(position) : move}`);
    played = position.played;
  }
  await eventually(() => page.positions.at(-1).played > played, true);
}
