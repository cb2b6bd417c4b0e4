/** Diamonds, played in Chromium. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { assertAccessible } from "./accessibility.js";
import { arrive, atPage } from "./diamonds-player.js";
import { eventually, launchBrowser, PHONE, say, startServer } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

async function atMenu(t, server, options) {
  const player = await arrive(t, browser, server, "Ann", options);
  await player.go("new/Diamonds");
  return player;
}

async function atRun(t, server, options) {
  const player = await atMenu(t, server, options);
  await player.open("Play");
  return player;
}

async function endAndSign({ page, click, passUntil }, initials) {
  await passUntil(() => page.getByLabel("Your initials").isVisible(), true);
  await page.keyboard.type(initials);
  await assertAccessible(page);
  await click("Enter");
  await page.locator(".diamonds-ranking [aria-current]").waitFor();
}

const listed = (page, list) =>
  page.getByRole("region", { name: list }).locator("li :is(b, data)").allTextContents();

test("a level is won, a life lost and the run signed, and its entry outlives the server", async (t) => {
  const server = await startServer(t);
  const ann = await atRun(t, server);
  const win = await ann.workOut("");
  await ann.playOut(win);
  await ann.sees("Cleared!");
  await ann.pass(100);
  await ann.sees("Level 2");
  await ann.steer("n3");
  await ann.page.keyboard.press("r");
  assert.equal(await ann.gauge("lives"), "4");
  await ann.click("End run");
  await ann.page.getByRole("dialog").getByRole("button", { name: "End run" }).click();
  await endAndSign(ann, "ann");

  await server.kill();
  await server.start();
  const bob = await arrive(t, browser, server, "Bob");
  await bob.go("new/Diamonds");
  await eventually(() => listed(bob.page, "The ten best"), ["ANN", String(win.score)]);
  await bob.page.getByRole("link", { name: /ANN/ }).click();
  await bob.click("Next level");
  await bob.sees("Level 2");
  await bob.passUntil(() => bob.page.getByRole("heading", { name: "Game over" }).isVisible(), true);
  assert.deepEqual([await bob.gauge("score"), await bob.gauge("lives")], [`${win.score}`, "4"]);
});

test("the daily level has a ranking of its own", async (t) => {
  const ann = await atMenu(t, await startServer(t));
  await ann.open("Play today’s");
  const win = await ann.workOut(ann.position.view.state.split(";")[0]);
  await ann.playOut(win);
  await endAndSign(ann, "day");
  await assertAccessible(ann.page);
  await ann.go("new/Diamonds");
  await eventually(() => listed(ann.page, "Daily level"), ["DAY", String(win.score)]);
  assert.deepEqual(await listed(ann.page, "The ten best"), []);
});

test("a second person sees the run as it is played, and cannot steer it", async (t) => {
  const server = await startServer(t);
  const ann = await atRun(t, server);
  const bob = await arrive(t, browser, server, "Bob");
  await bob.page.getByRole("link", { name: /Diamonds.*Ann/ }).click();
  await bob.passUntil(() => bob.page.getByText(/Waiting for .Ann/).isVisible(), true);
  await bob.page.keyboard.down("ArrowLeft");
  const win = await ann.workOut("");
  await ann.playOut(win);
  await bob.passUntil(() => bob.gauge("score"), String(win.score));
  await bob.passUntil(() => bob.page.getByText("Level 2").isVisible(), true);
  await bob.isStoredAs(win);
});

test("a run goes on through an outage, and waits where it was after a reload", async (t) => {
  const server = await startServer(t);
  const ann = await atRun(t, server);
  await server.kill();
  await ann.steer("l20n30r15");
  await ann.page.keyboard.press("p");
  await server.start();
  await ann.isStoredAs(await ann.workOut("", "l20n30r15"));

  await ann.page.reload();
  await ann.sees(/^Paused$/);
  await ann.pass(60);
  await ann.go("new/Diamonds");
  await ann.page.getByRole("link", { name: /Continue/ }).click();
  await ann.sees(/^Paused$/);
  await ann.steer("r9n4");
  await ann.page.keyboard.press("p");
  await ann.isStoredAs(await ann.workOut("", "l20n30r24n4"));
});

test("a run that is played on in another tab is followed, and can be taken back", async (t) => {
  const server = await startServer(t);
  const first = await atRun(t, server);
  const second = atPage(await first.page.context().newPage(), server);
  await second.go(first.table());
  await second.sees(/to set off/);
  await second.steer("l12n20");
  await second.page.keyboard.press("p");
  await first.isStoredAs(await first.workOut("", "l12n20"));
  await first.passUntil(() => first.page.getByText(/^Paused$/).isVisible(), true);
  await first.steer("r7");
  await first.page.keyboard.press("p");
  await second.isStoredAs(await first.workOut("", "l12n20r7"));
});

for (const framesASecond of [30, 60, 144]) {
  test(`the same keys win the same way at ${framesASecond} frames a second`, async (t) => {
    const ann = await atRun(t, await startServer(t), { framesASecond });
    const win = await ann.workOut("");
    await ann.playOut(win);
    await ann.isStoredAs(win);
  });
}

test("turning to the chat or another window pauses, and no key stays down", async (t) => {
  const ann = await atRun(t, await startServer(t));
  const { page } = ann;
  const ways = [
    () => page.getByLabel("Message", { exact: true }).click(),
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
  ];
  let moves = "";
  for (const turnAway of ways) {
    await page.keyboard.down("ArrowLeft");
    await ann.pass(5.5);
    await turnAway();
    await ann.sees(/^Paused$/);
    await ann.pass(80);
    // The key's release is never seen.
    await ann.click("Go");
    await ann.pass(9.5);
    await page.keyboard.press("p");
    moves += "l5n9";
    await ann.isStoredAs(await ann.workOut("", moves));
    await page.keyboard.up("ArrowLeft");
  }
});

test("a thumb steers on a phone, and slides from one pad to the other", async (t) => {
  const ann = await atRun(t, await startServer(t), { device: PHONE });
  const { x, y, width } = await ann.page.locator(".diamonds-pads").boundingBox();
  const screen = await ann.page.context().newCDPSession(ann.page);
  await ann.page.evaluate(() => {
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
      addEventListener(type, () => Object.assign(window, { lastTouch: type }));
    }
  });
  const touch = async (type, share, felt) => {
    const touchPoints = share ? [{ x: x + width * share, y: y + 30 }] : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await eventually(() => ann.page.evaluate(() => window.lastTouch), felt);
  };
  await touch("touchStart", 0.2, "pointerdown");
  await ann.pass(8.5);
  await touch("touchMove", 0.8, "pointermove");
  await ann.pass(5);
  await touch("touchEnd", 0, "pointerup");
  await ann.pass(4);
  await ann.click("Pause");
  await ann.isStoredAs(await ann.workOut("", "l8r5n4"));
});

test("practice shows the way without using up the player's ball", async (t) => {
  const ann = await atMenu(t, await startServer(t));
  await ann.page.getByRole("link", { name: "Practice" }).click();
  const offered = ann.page.locator(".diamonds-practice li button");
  await offered.click();
  await ann.click("Show me the way");
  const win = await ann.workOut("level=1");
  await ann.passUntil(() => ann.gauge("score"), String(win.score));
  await ann.passUntil(() => ann.gauge("score"), "0");
  await ann.playOut(win);
  await ann.isStoredAs(win);
  await ann.go("new/Diamonds/practice");
  await eventually(() => offered.count(), 2);
});

test("a skull costs a life, and a level that is lost says so", async (t) => {
  const ann = await arrive(t, browser, await startServer(t), "Ann");
  await ann.go("new/Diamonds/level-down-w*24XoR7R43-Trap");
  await ann.open("Play");
  await ann.steer("l12n4");
  await ann.sees("4 lives left");
  await ann.pass(60);
  await ann.steer("r8");
  await ann.sees(/white blocks are out of reach/);
});

test("the lamps show a key and swapped steering", async (t) => {
  const { page, go, open, pass } = await arrive(t, browser, await startServer(t), "Ann");
  await go("new/Diamonds/level-down-*26o7k7~36-Lamps");
  await open("Play");
  await page.keyboard.press("Space");
  await pass(4);
  await page.getByRole("img", { name: "You carry a key" }).waitFor();
  await page.getByRole("img", { name: "Steering is as usual" }).waitFor();
  await pass(60);
  await page.getByRole("img", { name: "Left and right are swapped" }).waitFor();
});

for (const [speed, ticks] of Object.entries({ Slow: 34, Fast: 101 })) {
  test(`${speed} is ${ticks} ticks a second, here steered from the keypad`, async (t) => {
    const ann = await atMenu(t, await startServer(t));
    await ann.page.getByRole("radio", { name: speed }).check();
    await ann.open("Play");
    await ann.page.keyboard.down("Numpad6");
    await ann.page.evaluate(() => passTime(1005));
    await ann.page.keyboard.press("p");
    await ann.isStoredAs(await ann.workOut(`speed=${speed}`, `r${ticks}`));
  });
}

test("a tampered, a cut-off and an oversized run are refused, and the chat goes on", async (t) => {
  const server = await startServer(t);
  const ann = await atRun(t, server);
  const bob = await arrive(t, browser, server, "Bob");
  const send = (number, move) => say(ann.page, `{d Diamonds,ALL,${ann.table()},${number},${move}`);
  const isRefused = async (number, move, reason) => {
    await send(number, move);
    await ann.page.locator(".toast").filter({ hasText: reason }).waitFor();
    await say(ann.page, `still here after ${move}`);
    await bob.sees(`still here after ${move}`);
  };
  await send(1, "n2");
  await isRefused(2, "sign:ANN:0", /its moves stop while it is still going on/);
  await isRefused(2, "n60000", /at most 600 ticks/);
  await send(2, "end");
  await isRefused(3, "sign:ANN:99999", /99999 points: its moves score 0/);
  await bob.go("new/Diamonds");
  await bob.page.getByRole("region", { name: "The ten best" }).getByText("No scores yet").waitFor();
});

const cell = (page, row, column) =>
  page.getByRole("button", { name: `Row ${row}, column ${column}:` });

async function atEditor(t, server) {
  const player = await arrive(t, browser, server, "Ann");
  await player.go("new/Diamonds/editor");
  return player;
}

async function saved({ page, click }) {
  const [download] = await Promise.all([page.waitForEvent("download"), click("Save")]);
  return readFile(await download.path(), "utf8");
}

test("a level is painted, kept through a reload, solved, shared and played by another", async (t) => {
  const server = await startServer(t);
  const ann = await atEditor(t, server);
  const { page } = ann;
  await ann.click("Try it");
  await ann.sees("at least one diamond");
  await cell(page, 1, 8).click();
  await page.getByRole("radio", { name: "White", exact: true }).check();
  await cell(page, 3, 2).dragTo(cell(page, 3, 5));
  await cell(page, 9, 1).click();
  await ann.click("Undo");
  await page.getByLabel("Name", { exact: true }).fill("<b>Well_done</b> 100%!");
  await page.reload();
  const file = await saved(ann);
  assert.match(file, /^name: <b>Well_done<\/b> 100%!\n\.{7}\*\n\.{8}\n\.wwww\.{3}\n[.o\n]+$/);

  await ann.click("Ask the solver");
  await ann.click("Watch how");
  await ann.passUntil(() => page.getByText("Cleared!").isVisible(), true);
  await ann.click("Back to the editor");
  const bob = await arrive(t, browser, server, "Bob");
  await ann.click("Share");
  await bob.page.locator(".message").getByText("“<b>Well_done</b> 100%!”").waitFor();
  assert.match(bob.chat[0], /: #new\/Diamonds\/\S+$/, "the room's link is not in the chat");
  await bob.page.locator(".message a").click();
  await bob.open("Play");
  await bob.page.getByRole("heading", { name: "<b>Well_done</b> 100%!" }).waitFor();
  await bob.page.goBack();
  await bob.click("Edit a copy");
  assert.equal(await saved(bob), file);
});

test("markup in a level's name stays text, and is refused as initials", async (t) => {
  const ann = await arrive(t, browser, await startServer(t), "Ann");
  const { page } = ann;
  const name = "<img src=x>&lt;<b>";
  const isText = async (place) => {
    await place.filter({ hasText: name }).first().waitFor({ state: "attached" });
    assert.equal(await page.locator("img[src=x]").count(), 0);
  };
  await ann.go(`new/Diamonds/level-down-*26o52-${encodeURIComponent(name)}`);
  await isText(page.getByRole("heading"));
  await ann.open("Play");
  await isText(page.locator(".board").getByRole("heading"));
  await page.goBack();
  await ann.click("Edit a copy");
  await isText(page.locator("option"));

  await ann.go("new/Diamonds");
  await ann.open("Play");
  const win = await ann.workOut("");
  await ann.playOut(win);
  await ann.isStoredAs(win);
  await say(page, `!move ${ann.table()} end`);
  await ann.passUntil(() => page.getByLabel("Your initials").isVisible(), true);
  await page.getByLabel("Your initials").fill("<b>");
  await ann.click("Enter");
  await page.locator(".diamonds-initials:invalid").waitFor();
  await say(page, `!move ${ann.table()} sign:<b>:${win.score}`);
  await page
    .locator(".toast")
    .filter({ hasText: /letters or digits/ })
    .waitFor();
});

test("a file from Windows loads like a clean one, and a wrong one loses nothing", async (t) => {
  const ann = await atEditor(t, await startServer(t));
  const load = (name, buffer) =>
    ann.page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  const clean = `name: Café\nstart: up\n.*....*.\n${"........\n".repeat(7)}.rr.o...\nR......#\n`;
  const fromWindows = `\ufeff${clean.replaceAll("\n", " \r\n")}\r\n`;
  await cell(ann.page, 2, 2).click();
  const painted = await saved(ann);
  for (const encoding of ["utf8", "utf16le"]) {
    await load(`${encoding}.txt`, Buffer.from(fromWindows, encoding));
    await ann.sees(new RegExp(`Loaded 1 level from .${encoding}`));
    assert.equal(await saved(ann), clean);
  }
  await load("wrong.txt", Buffer.from(clean.replace(".rr.o...", ".rr.o..")));
  await ann.sees(/Line 11: A row has 8 characters/);
  assert.equal(await saved(ann), clean);
  await ann.page.getByLabel("Your levels").selectOption({ index: 0 });
  assert.equal(await saved(ann), painted);
});
