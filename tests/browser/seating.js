/** Sitting people down at a table and moving for them, in any game. */

import { bare, eventually, say, startServer, status, visit } from "./harness.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** An element's text, less the marks that keep names from reordering it. */
export const plainTexts = async (locator) => (await locator.allTextContents()).map(bare);

/** Waits until an element's text is this. */
export const reads = (page, selector, text) =>
  eventually(() => plainTexts(page.locator(selector)), [text]);

/** Ann opens a table such as `Chess clock=5+3` against Bob, who accepts. */
export async function seatTwo(t, browser, table, bobsScreen) {
  const server = await startServer(t);
  const ann = await visit(t, browser, server, "Ann");
  const bob = await visit(t, browser, server, "Bob", bobsScreen);
  const [game, ...options] = table.split(" ");
  await say(ann, ["!play", game, "Bob", ...options].join(" "));
  await status(ann, "Waiting");
  await say(bob, "!accept");
  await status(ann, "Your turn");
  await status(bob, "to play");
  return { server, ann, bob };
}

/** The pages make these moves in turn. */
export async function alternate(pages, moves) {
  for (const [index, move] of moves.entries()) {
    const page = pages[index % pages.length];
    await status(page, "Your turn");
    await say(page, `!move ${move}`);
    await page.locator('.status[data-state="mine"]').waitFor({ state: "detached" });
  }
}

/** A Tic Tac Toe board, as nine of X, O and a dot. */
export const marks = (page) =>
  page
    .locator(".ttt button")
    .evaluateAll((all) =>
      all.map((square) => square.ariaLabel.match(/, (X|O)\b/)?.[1] ?? ".").join(""),
    );
