import assert from "node:assert/strict";
import { after, test } from "node:test";
import { drawFor, drawUntil, framesUntil, holdFrames } from "./circles-frames.js";
import {
  enter,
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

const ALT = { green: "AltRight", red: "AltLeft" };

async function arrive(t, server, name, options) {
  const page = await newPage(t, browser, options);
  await page.addInitScript(holdFrames);
  return enter(page, server, name);
}

async function openMenu(t, options) {
  const page = await arrive(t, await startServer(t), "Ann", options);
  await page.goto(`${page.url()}#new/Circles`);
  await page.locator(".circles-menu").waitFor();
  return page;
}

/** Two at one keyboard, from the menu, connecting four. */
async function sitTogether(t, { blue = "0", pace = "normal", screen } = {}) {
  const page = await openMenu(t, screen);
  await page.getByRole("radio", { name: pace }).check();
  await page.locator("summary").click();
  await page.getByLabel("Chance of a blue circle").selectOption(blue);
  await page.locator(".circles-menu h3").click();
  await page.keyboard.press("p");
  await page.keyboard.press("4");
  await page.locator(".circles").waitFor();
  return page;
}

/** Lets a colour's circle fly until it is under a column, counted from 1. */
function flyTo(page, turn, column) {
  return drawUntil(
    page,
    `phase == "flying" && turn == "${turn}" && Math.abs(x - ${column - 0.5}) < 0.2`,
  );
}

function turnEnds(page, turn) {
  return drawUntil(page, `turn != "${turn}" || phase == "over"`);
}

/** The circles that hang on the board, such as "green 3,1" for column 3, row 1. */
function hanging(page, which = "g") {
  return page.locator(`.circles-hung > ${which}`).evaluateAll((circles) =>
    circles
      .map((circle) => {
        const { e, f } = circle.transform.baseVal[0].matrix;
        return `${circle.firstChild.classList[1]} ${e + 0.5},${f + 0.5}`;
      })
      .sort(),
  );
}

test("two play a whole game with the Alt keys: a circle let past, a wipe, a long line", async (t) => {
  const page = await sitTogether(t, { blue: "50" });
  await page.getByText("Connect 4").waitFor();
  const shoot = async (turn, column) => {
    await flyTo(page, turn, column);
    await page.keyboard.press(ALT[turn]);
    await turnEnds(page, turn);
  };
  await drawUntil(page, `phase == "flying"`);
  await turnEnds(page, "green");
  assert.deepEqual(await hanging(page), []);
  await shoot("red", 9);
  assert.deepEqual(await hanging(page), ["red 9,1"]);

  // Chance deals the blue circles, so Green keeps the last shot back until one has come.
  const plan = [1, 2, 4, 5, 3];
  let hasWiped = false;
  while (plan.length > 0) {
    const { turn, colour } = await drawUntil(page, `phase == "flying"`);
    if (colour === "blue") {
      await shoot(turn, 9);
      assert.ok(!(await hanging(page)).includes("red 9,1"));
      hasWiped = true;
    } else if (turn === "green" && (hasWiped || plan.length > 1)) await shoot(turn, plan.shift());
    else {
      // A key that shoots for the other side shows that somebody is still there.
      await page.keyboard.press(ALT[turn === "green" ? "red" : "green"]);
      await turnEnds(page, turn);
    }
  }
  const line = [1, 2, 3, 4, 5].map((column) => `green ${column},1`);
  assert.deepEqual(await hanging(page, ".winning"), line);
  await page.locator(".circles-caption").getByText("Green wins!").waitFor();
  await status(page, "Green");
});

test("the menu shows how to play, asks how many, and Esc comes back to it", async (t) => {
  const page = await openMenu(t);
  await page.keyboard.press("i");
  await page.getByRole("dialog").getByText("Green starts").waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("P");
  await page.getByText("How many to connect?").waitFor();
  await page.keyboard.press("7");
  await page.getByText("Connect 7").waitFor();
  await drawUntil(page, `phase == "ready"`);
  assert.equal((await drawFor(page, 1000)).phase, "ready");
  await drawUntil(page, `phase == "flying"`);
  const table = page.url();
  await page.keyboard.press("Escape");
  await page.locator(".circles-menu").waitFor();
  await page.goto(table);
  await page.locator('.status[data-state="finished"]').waitFor();
});

test("once a circle has flown, Esc asks before it ends the game", async (t) => {
  const page = await sitTogether(t);
  await flyTo(page, "green", 6);
  await page.keyboard.press("AltRight");
  await turnEnds(page, "green");
  for (const state of ["visible", "detached", "visible"]) {
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state });
  }
  await page.getByRole("button", { name: "End the game" }).click();
  await page.locator(".circles-menu").waitFor();
});

test("after three circles go by unattended, the next waits for Space", async (t) => {
  const page = await sitTogether(t);
  const frames = await framesUntil(page, `phase == "paused"`);
  const turns = frames.filter(({ phase }) => phase === "flying").map(({ turn }) => turn);
  assert.deepEqual(
    turns.filter((turn, index) => turn !== turns[index - 1]),
    ["green", "red", "green"],
  );
  assert.equal((await drawFor(page, 5000)).phase, "paused");
  await page.keyboard.press("Space");
  await flyTo(page, "red", 6);
});

test("a circle waits while its player takes a shot back, and that colour flies again", async (t) => {
  const page = await sitTogether(t);
  await flyTo(page, "green", 6);
  await page.keyboard.press("AltRight");
  await flyTo(page, "red", 6);
  await page.getByRole("button", { name: "Take back" }).click();
  await drawUntil(page, `turn == "green" && phase == "paused"`);
  assert.deepEqual(await hanging(page), []);
  await page.keyboard.press("Space");
  await flyTo(page, "green", 3);
  await page.keyboard.press("AltRight");
  await turnEnds(page, "green");
  assert.deepEqual(await hanging(page), ["green 3,1"]);
});

test("a shot lands where the circle was drawn, even a hair from the next column", async (t) => {
  const page = await sitTogether(t);
  const { x: start } = await drawUntil(page, `phase == "flying"`);
  const edge = start < 0 ? "x > 5.97" : "x < 6.03";
  const { x } = await drawUntil(page, edge, 144);
  assert.ok(Math.abs(x - 6) < 0.03);
  await page.keyboard.press("AltRight");
  // The next frame is slow in coming: by then the circle would be well past the edge.
  await drawUntil(page, `turn == "red"`, 10);
  assert.deepEqual(await hanging(page), [`green ${Math.floor(x) + 1},1`]);
});

test("each player's keys, the mouse and the pads shoot that player's circles only", async (t) => {
  const page = await sitTogether(t);
  const press = (key) => () => page.keyboard.press(key);
  const click = (target) => () => page.locator(target).click();
  const shots = [
    ["green", press("AltLeft"), press("l")],
    ["red", click(".circles-field"), press("s")],
    ["green", click(".circles-pad.red"), click(".circles-field")],
    ["red", press("AltRight"), click(".circles-pad.red")],
  ];
  for (const [turn, rivals, own] of shots) {
    await flyTo(page, turn, 6);
    await rivals();
    assert.equal((await drawFor(page, 20)).phase, "flying");
    await own();
    await turnEnds(page, turn);
  }
  assert.deepEqual(await hanging(page), ["green 6,1", "green 6,3", "red 6,2", "red 6,4"]);
});

test("a circle shot at a full column is lost", async (t) => {
  const page = await arrive(t, await startServer(t), "Ann", PHONE);
  await say(page, "!play circles Ann height=4 blue=0");
  for (const turn of ["green", "red", "green", "red", "green"]) {
    await flyTo(page, turn, 2);
    await page.locator(`.circles-pad.${turn}`).tap();
    await turnEnds(page, turn);
  }
  assert.equal((await hanging(page)).length, 4);
  await page.locator(".circles-news").getByText("Green let the circle pass.").waitFor();
});

test("the game takes no key while somebody types in the chat, and waits for them", async (t) => {
  const page = await sitTogether(t);
  await flyTo(page, "green", 6);
  const box = page.getByLabel("Message", { exact: true });
  await box.focus();
  const { x } = await drawUntil(page, `phase == "paused"`);
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.code));
  });
  for (const key of ["l", "Space", "s", "AltLeft", "AltRight", "AltGraph"])
    await page.keyboard.press(key);
  assert.equal((await drawFor(page, 500)).x, x);
  assert.equal(await box.inputValue(), "l s");
  assert.deepEqual(await page.evaluate(() => taken), []);
  await page.keyboard.press("Escape");
  await drawUntil(page, `phase == "flying"`);
  assert.deepEqual(await hanging(page), []);
});

test("losing focus with a key down pauses the flight, and the key does not stick", async (t) => {
  const page = await sitTogether(t);
  await flyTo(page, "green", 6);
  await page.keyboard.down("AltLeft");
  // A headless window never loses the focus, except to a frame inside it.
  await page.evaluate(() =>
    document.body.appendChild(document.createElement("iframe")).contentWindow.focus(),
  );
  const { x } = await drawUntil(page, `phase == "paused"`);
  await page.keyboard.up("AltLeft");
  assert.equal((await drawFor(page, 500)).x, x);

  await page.locator(".circles-field").click();
  await drawUntil(page, `phase == "flying"`);
  await page.keyboard.press("AltRight");
  await flyTo(page, "red", 3);
  await page.keyboard.press("AltLeft");
  await turnEnds(page, "red");
  assert.deepEqual(await hanging(page), ["green 6,1", "red 3,1"]);
});

test("a circle flies as fast at 30 Hz as at 144", async (t) => {
  const page = await sitTogether(t);
  const distances = [];
  for (const hertz of [30, 144]) {
    const from = await drawUntil(page, `phase == "flying"`);
    distances.push(Math.abs((await drawFor(page, 1000, hertz)).x - from.x));
  }
  assert.ok(distances[0] > 3 && Math.abs(distances[0] - distances[1]) < 0.001, `${distances}`);
});

test("green, red and blue each have a mark of their own", async (t) => {
  const page = await openMenu(t);
  const shape = (colour) =>
    page.locator(`.circles-circle.${colour} .mark:visible`).first().getAttribute("d");
  const marks = await Promise.all(["green", "red", "blue"].map(shape));
  assert.equal(new Set(marks).size, 3);
});

test("at leisure a column is clicked or reached with the arrows, or the circle let past", async (t) => {
  const page = await sitTogether(t, { pace: "pick" });
  const picking = (turn) => drawUntil(page, `phase == "picking" && turn == "${turn}"`);
  await picking("green");
  await page.getByRole("button", { name: "Column 11, empty" }).click();
  await picking("red");
  for (const key of ["ArrowLeft", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await picking("green");
  await page.getByRole("button", { name: "Let it pass" }).click();
  await picking("red");
  assert.deepEqual(await hanging(page), ["green 11,1", "red 9,1"]);
});

test("somebody who cannot follow a flight may pick columns at any table", async (t) => {
  const page = await sitTogether(t);
  await drawUntil(page, `phase == "flying"`);
  await page.getByRole("button", { name: "Pick columns" }).press("Enter");
  await drawUntil(page, `phase == "picking"`);
  await page.getByRole("button", { name: "Column 2, empty" }).press("Enter");
  await turnEnds(page, "green");
  assert.deepEqual(await hanging(page), ["green 2,1"]);
});

test("a second screen sees the same flight and the same shot", async (t) => {
  const server = await startServer(t);
  const pages = {
    green: await arrive(t, server, "Ann"),
    red: await arrive(t, server, "Bob", PHONE),
  };
  await say(pages.green, "!play circles Bob blue=0");
  await pages.green.locator(".circles").waitFor();
  await say(pages.red, "!accept");
  await pages.red.locator(".circles").waitFor();
  const lanePath = (frames) => {
    const flown = frames.filter(({ x }) => x !== undefined);
    const { colour, x: from, y } = flown[0];
    const [first, second] = flown.filter((frame) => frame.y === y && frame.x > 0 && frame.x < 12);
    return { colour, from, speed: (second.x - first.x).toFixed(3) };
  };
  for (const [turn, other, column] of [
    ["green", "red", 4],
    ["red", "green", 10],
  ]) {
    const flown = await framesUntil(pages[turn], `Math.abs(x - ${column - 0.5}) < 0.2`);
    if (turn === "green") await pages.green.keyboard.press("Space");
    else await pages.red.locator(".circles-field").tap();
    await turnEnds(pages[turn], turn);
    const replayed = await framesUntil(pages[other], `turn == "${other}"`);
    assert.deepEqual(lanePath(replayed.slice(0, -1)), lanePath(flown));
  }
  for (const page of Object.values(pages)) {
    assert.deepEqual(await hanging(page), ["green 4,1", "red 10,1"]);
  }
});

test("a shot that the room refuses is taken back, and the circle flies again", async (t) => {
  const page = await sitTogether(t);
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace(/(\{d Circles,ALL,\w+,1),6/, "$1,13"));
    };
  });
  await flyTo(page, "green", 6);
  await page.keyboard.press("AltRight");
  await drawUntil(page, `phase == "acting"`);
  await flyTo(page, "green", 5);
  await page.locator(".toast").getByText("column's number").waitFor();
  assert.deepEqual(await hanging(page), []);
  await page.keyboard.press("AltRight");
  await turnEnds(page, "green");
  assert.deepEqual(await hanging(page), ["green 5,1"]);
});

test("with the browser's own frames and reduced motion, a bot answers a shot", async (t) => {
  const page = await visit(t, browser, await startServer(t), "Ann", { reducedMotion: "reduce" });
  await say(page, "!play circles bot:1 blue=0 pace=fast");
  // Pressed from within the page, in the very frame, so that no load can make it late.
  await page.waitForFunction(() => {
    if (document.querySelector(".circles-hung .green")) return true;
    dispatchEvent(new KeyboardEvent("keydown", { code: "Space" }));
  });
  await page.locator(".circles-hung .red").first().waitFor();
});
