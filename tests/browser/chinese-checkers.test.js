/** Chinese Checkers as people play it: by mouse, finger and keyboard. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  enter,
  eventually,
  launchBrowser,
  newPage,
  PHONE,
  say,
  startServer,
  status,
  visit,
} from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const button = (page, name) => page.getByRole("button", { name, exact: true });
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const info = (page, text) => page.locator(".cc-info").getByText(text, { exact: true });
const myTurn = (page) => page.locator(".cc-my-turn").waitFor();
const lastMove = (page) => () => page.locator(".cc-trail .cc-line").getAttribute("data-path");
const tableId = (page) => new URL(page.url()).hash;
const attributes = (page, selector, name) =>
  page.locator(selector).evaluateAll((all, key) => all.map((one) => one.getAttribute(key)), name);

async function openSetup(page) {
  await page.getByRole("region", { name: "Chinese Checkers" }).getByText("Set up a table").click();
  await button(page, "Play").waitFor();
  return page;
}

async function atSetup(t, options) {
  return openSetup(await visit(t, browser, await startServer(t), "Ann", options));
}

/** Red and Cyan, both at this screen. */
async function playBothSides(page) {
  await button(page, "Cyan seat: the dragon").click();
  await button(page, "Play").click();
  await myTurn(page);
  return page;
}

async function chooseSettings(page, ...names) {
  await button(page, "Settings").click();
  for (const name of names) await radio(page, name).click();
  await button(page, "Close").click();
}

async function middle(page, hole) {
  const { x, y, width, height } = await page.locator(`[data-hole=${hole}]`).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function click(page, ...holes) {
  for (const hole of holes) await page.mouse.click(...(await middle(page, hole)));
}

/** Finds the foremost peg, chooses it, and moves it as far up as it can go. */
async function moveByKeys(page) {
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Enter");
}

/** A quarter of a second of silence. */
function wav() {
  const header = "52494646f407000057415645666d74201000000001000100401f0000401f00000100080064617461";
  return Buffer.concat([Buffer.from(`${header}d0070000`, "hex"), Buffer.alloc(2000, 128)]);
}

test("the diamond has holes only where a peg may go, and the star has them all again", async (t) => {
  const page = await visit(t, browser, await startServer(t), "Ann");
  const holes = () => page.locator(".cc-star .cc-hole").count();
  await say(page, "!play cc bot board=diamond");
  await eventually(holes, 81);
  await say(page, "!play cc bot");
  await eventually(holes, 121);
});

test("a path is traced with the left button, dropped, traced again and ended with the right", async (t) => {
  const page = await playBothSides(await atSetup(t));
  await say(page, "!move o2-m6");
  await say(page, "!move d1-e5");
  await info(page, "Round 2").waitFor();
  const traced = () => attributes(page, ".cc-traced", "data-path");
  assert.equal(
    await page.locator(".cc-star").evaluate((e) => getComputedStyle(e).cursor),
    "pointer",
  );

  await click(page, "o1", "m5");
  assert.deepEqual(await traced(), ["o1-m5"]);
  await click(page, "o1");
  assert.deepEqual(await traced(), []);
  assert.equal(await page.locator(".cc-chosen, .cc-target").count(), 0);

  // One jump would reach m7 too, but the traced path is the one that is played.
  await click(page, "o1", "m5");
  await page.mouse.click(...(await middle(page, "m7")), { button: "right" });
  await info(page, "Cyan to play").waitFor();
  assert.equal(await lastMove(page)(), "o1-m5-m7");
});

test("a mouse also moves by a drag, and by a click where the path ends or if asked anywhere", async (t) => {
  const page = await playBothSides(await atSetup(t));
  const drag = async (from, to) => {
    await page.mouse.move(...(await middle(page, from)));
    await page.mouse.down();
    await page.mouse.move(...(await middle(page, to)), { steps: 3 });
    await page.mouse.up();
  };
  await drag("o1", "i5");
  await drag("o1", "m5");
  await eventually(lastMove(page), "o1-m5");
  await click(page, "d1", "e5");
  await eventually(lastMove(page), "d1-e5");
  await chooseSettings(page, "Moves at once");
  await click(page, "o3", "m7");
  await eventually(lastMove(page), "o3-m7");
});

test("a thumb that lands beside its holes still makes the move", async (t) => {
  const page = await playBothSides(await atSetup(t, PHONE));
  const [[pegX, pegY], [holeX, holeY]] = [await middle(page, "o1"), await middle(page, "m5")];
  await page.touchscreen.tap(pegX - 16, pegY + 4);
  await eventually(() => attributes(page, ".cc-target", "data-at"), ["m5", "m7"]);
  await page.touchscreen.tap(holeX - 12, holeY - 12);
  await eventually(lastMove(page), "o1-m5");
});

test("a game of three is played by keyboard to the congratulations", async (t) => {
  const page = await atSetup(t);
  await chooseSettings(page, "Instant");
  await radio(page, "3").click();
  await radio(page, "Side by side").click();
  for (let turns = 0; turns < 2; turns++) await button(page, "Turn the star the other way").click();
  await button(page, "Play").click();
  await info(page, "Blue to play").waitFor();
  const card = page.getByRole("region", { name: "Congratulations" });
  for (let round = 2; !(await card.isVisible()); round++) {
    await moveByKeys(page);
    await info(page, `Round ${round}`).or(card).waitFor();
  }
  await status(page, "You lost");
  const winners = await page.locator(".players .winner bdi").allTextContents();
  const named = (await card.getByRole("heading").textContent()).match(/Ann|Cyan|Yellow/g);
  assert.deepEqual(named, winners);
  await card.getByText(/^Home /).waitFor();
  await button(page, "Setup").click();
  await button(page, "Blue seat: You").waitFor();
});

test("friends each have their own point at the bottom, and a shared win names both", async (t) => {
  const server = await startServer(t);
  const ann = await openSetup(await visit(t, browser, server, "Ann"));
  const bob = await visit(t, browser, server, "Bob");
  await ann.getByLabel("Who plays cyan").selectOption({ label: "Bob" });
  await ann.getByText("More options").click();
  await ann.getByLabel("The round after which").selectOption("1");
  await button(ann, "Play").click();
  await bob.locator(".tab").click();
  await button(bob, "Accept").click();
  for (const [page, home, goal] of [
    [ann, "q1", "a1"],
    [bob, "a1", "q1"],
  ]) {
    await myTurn(page);
    assert.ok((await middle(page, home))[1] > (await middle(page, goal))[1]);
    await click(page, ...(page === ann ? ["o2", "m6", "m6"] : ["c2", "e8", "e8"]));
  }
  await ann.getByRole("heading", { name: /Congratulations, .Ann. and .Bob.!/ }).waitFor();
});

test("a game needs a person, and each of six colours has a mark of its own", async (t) => {
  const page = await atSetup(t);
  await button(page, "Red seat: You").click();
  await page.getByText("A game needs you in it").waitFor();
  assert.ok(await button(page, "Play").isDisabled());
  await button(page, "Red seat: the dragon").click();
  await radio(page, "6").click();
  await button(page, "Play").click();
  await myTurn(page);
  const colours = await attributes(page, ".cc-pegs .cc-peg", "data-colour");
  const marks = await attributes(page, ".cc-pegs .cc-peg-mark", "d");
  assert.equal(marks.length, 60);
  assert.equal(new Set(marks).size, 6);
  assert.equal(new Set(marks.map((mark, index) => colours[index] + mark)).size, 6);
});

test("a player with no move is offered a pass", async (t) => {
  const page = await newPage(t, browser);
  const said = [];
  // No short game hems in ten pegs, so the first position is altered on its way to the page.
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      said.push(JSON.parse(text).text);
      server.send(text);
    });
    server.onMessage((text) => {
      const message = JSON.parse(text);
      if (message.type === "position") {
        message.moves = ["pass"];
        Object.assign(message.view, { steps: {}, hops: {} });
      }
      socket.send(JSON.stringify(message));
    });
  });
  await playBothSides(await openSetup(await enter(page, await startServer(t), "Ann")));
  await info(page, "No peg of yours can move.").waitFor();
  await button(page, "Pass").click();
  await eventually(() => said.filter(Boolean), ["{d CC,ALL,t1,1,pass"]);
});

test("the demo goes from game to game, outlasts a restart of the server, and stops", async (t) => {
  const server = await startServer(t);
  const page = await openSetup(await visit(t, browser, server, "Ann"));
  const players = () => page.locator(".players bdi").allTextContents();
  await chooseSettings(page, "Instant");
  // This draws the three dragons that think least.
  await page.evaluate(() => {
    Math.random = () => 0.5;
  });
  await button(page, "Demo").click();
  await eventually(players, ["Cyan", "Yellow", "Green"]);
  await page.getByText("The next game begins in a moment.").waitFor({ timeout: 120_000 });
  await eventually(async () => (await players()).length, 4);

  const interrupted = tableId(page);
  await server.kill();
  await server.start();
  await page.waitForURL(({ hash }) => hash !== interrupted);
  await page.locator(".cc-trail .cc-line").waitFor({ state: "attached" });

  await button(page, "Stop").click();
  await button(page, "Play").waitFor();
  await eventually(() => page.locator(".tab").count(), 0);
});

test("a custom sound is kept after a reload, and a bad file gets a message", async (t) => {
  const page = await atSetup(t);
  const choose = (name, buffer) =>
    page.getByLabel("A jump: choose a file").setInputFiles({ name, mimeType: "audio/wav", buffer });
  await button(page, "Settings").click();
  await radio(page, "Fast").click();
  await radio(page, "My own files").click();
  await choose("boing.wav", wav());
  await page.getByText("boing.wav").waitFor();

  await page.reload();
  await button(page, "Settings").click();
  assert.ok(await radio(page, "Fast").isChecked());
  await page.getByText("boing.wav").waitFor();
  await choose("shopping.wav", Buffer.from("eggs, milk"));
  await page.getByText(/shopping.wav. cannot be played/).waitFor();
  await choose("opera.wav", Buffer.alloc(5_000_001));
  await page.getByText(/opera.wav. is too large/).waitFor();
  await button(page, "Close").click();

  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.heard = [];
    AudioBufferSourceNode.prototype.start = function (...times) {
      globalThis.heard.push(this.buffer.duration.toFixed(2));
      start.apply(this, times);
    };
  });
  await playBothSides(page);
  await click(page, "o1", "m5", "m5");
  await eventually(() => page.evaluate(() => globalThis.heard), ["0.25"]);
  await info(page, "Cyan to play").waitFor();
});
