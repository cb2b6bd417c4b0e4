import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  bare,
  chat,
  enter,
  eventually,
  homeUrl,
  launchBrowser,
  newPage,
  press,
  say,
  startServer,
  status,
  visit,
} from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

async function annAndBob(t) {
  const server = await startServer(t);
  const ann = await visit(t, browser, server, "Ann");
  const bob = await visit(t, browser, server, "Bob");
  return { server, ann, bob };
}

const member = (page, name, action) =>
  page.getByRole("group", { name }).getByRole("button", { name: action, exact: true }).click();
const door = (page, text) => page.locator(".door").getByText(text).waitFor();

test("the owner mutes somebody, who can still play, and unmutes them", async (t) => {
  const { ann, bob } = await annAndBob(t);
  assert.equal(await bob.getByRole("button", { name: "Manage the room" }).count(), 0);
  await ann.locator(".people").getByRole("button", { name: "Bob" }).click();
  await press(ann, "Mute");
  await bob.getByPlaceholder("You are muted").waitFor();
  await ann.locator(".people").getByRole("img", { name: "Muted" }).waitFor();
  await say(bob, "unheard");
  await bob.getByText("has muted you").waitFor();
  await say(bob, "!play TTT bot");
  await status(bob, "Your turn");
  await press(ann, "Manage the room");
  await member(ann, "Bob", "Unmute");
  await bob.getByPlaceholder("Say something").waitFor();
  await say(bob, "heard");
  await eventually(() => chat(ann), ["heard"]);
});

test("somebody removed is told why and may return, and somebody banned waits for a pardon", async (t) => {
  const { ann, bob } = await annAndBob(t);
  await say(bob, "!play TTT bot");
  await status(bob, "Your turn");
  await press(ann, "Manage the room");
  await member(ann, "Bob", "Remove");
  await door(bob, "removed you");
  await ann.locator(".members").getByText("Removed").waitFor();
  await press(bob, "Try to come in again");
  await bob.getByText("2 here").waitFor();

  await member(ann, "Bob", "Ban");
  await press(ann, "Cancel");
  await say(bob, "still here");
  await eventually(() => chat(ann), ["still here"]);
  await member(ann, "Bob", "Ban");
  await press(ann, "Ban");
  await door(bob, "banned you");
  await press(bob, "Try to come in again");
  await door(bob, "You cannot come in");
  await member(ann, "Bob", "Pardon");
  await ann.locator(".members").getByText("Away").waitFor();
  await press(bob, "Try to come in again");
  await bob.getByText("2 here").waitFor();
});

test("a page that has been shown the door does not knock again", async (t) => {
  const server = await startServer(t);
  const ann = await visit(t, browser, server, "Ann");
  const bob = await newPage(t, browser);
  await bob.clock.install();
  await bob.addInitScript(() => {
    window.sockets = 0;
    window.WebSocket = class extends WebSocket {
      number = ++window.sockets;
    };
  });
  await enter(bob, server, "Bob");
  await press(ann, "Manage the room");
  await member(ann, "Bob", "Remove");
  await door(bob, "removed you");
  const sockets = await bob.evaluate(() => window.sockets);
  await bob.clock.runFor(120_000);
  assert.equal(await bob.evaluate(() => window.sockets), sockets);
});

test("a locked room keeps newcomers out and lets its members back", async (t) => {
  const { server, ann, bob } = await annAndBob(t);
  await press(ann, "Manage the room");
  await ann.getByLabel("Lock the room").check();
  await bob.getByRole("img", { name: "Locked" }).waitFor();
  await bob.reload();
  await bob.getByRole("img", { name: "Locked" }).waitFor();
  const cy = await newPage(t, browser);
  await cy.goto(homeUrl(server));
  await cy.getByLabel("Your name").fill("Cy");
  await press(cy, "Come in");
  await door(cy, "locked");
  await ann.getByLabel("Lock the room").uncheck();
  await bob.getByRole("img", { name: "Locked" }).waitFor({ state: "hidden" });
  await press(cy, "Try to come in again");
  await cy.getByText("3 here").waitFor();
});

/** Somebody whose connection the test can cut and mend. */
async function unsteady(t, server, name) {
  const page = await newPage(t, browser);
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(window.isCut ? `${url}/nowhere` : url);
        window.socket = this;
      }
    };
  });
  await enter(page, server, name);
  const cut = () =>
    page.evaluate(() => {
      window.isCut = true;
      window.socket.close();
    });
  const mend = () =>
    page.evaluate(() => {
      window.isCut = false;
    });
  return { page, cut, mend };
}

test("a deleted message goes from every page, even one that was cut off, by mouse or keyboard", async (t) => {
  const { server, ann, bob } = await annAndBob(t);
  const cy = await unsteady(t, server, "Cy");
  for (const text of ["one", "two", "three"]) await say(bob, text);
  for (const page of [ann, cy.page]) await eventually(() => chat(page), ["one", "two", "three"]);
  assert.equal(await bob.getByRole("button", { name: "Delete" }).count(), 0);
  await cy.cut();
  await ann.getByText("2 here").waitFor();
  const first = ann.locator(".message").first();
  await first.hover();
  await first.getByRole("button", { name: "Delete" }).click();
  await press(ann, "Delete");
  await eventually(() => chat(ann), ["two", "three"]);
  await ann.getByRole("log").focus();
  for (const key of ["ArrowUp", "Enter", "Tab", "Enter"]) await ann.keyboard.press(key);
  await eventually(() => chat(bob), ["two"]);
  assert.equal(await bob.locator(".said-by:visible").count(), 1);
  await cy.mend();
  await eventually(() => chat(cy.page), ["two"]);
});

test("a changed link takes along those who are here, and tells anyone else that theirs is dead", async (t) => {
  const { server, ann, bob } = await annAndBob(t);
  const cy = await unsteady(t, server, "Cy");
  await bob.locator(".people").getByRole("button", { name: "Cy" }).click();
  await press(bob, "Ignore");
  await cy.cut();
  await ann.getByText("2 here").waitFor();
  await press(ann, "Manage the room");
  await press(ann, "Change the link");
  await press(ann, "Change the link");
  const link = await ann.getByLabel("Invitation link").inputValue();
  assert.notEqual(link, homeUrl(server));
  await eventually(() => bob.url(), link);
  await door(cy.page, "Its link has been changed");

  await cy.page.goto(link);
  await say(cy.page, "found it");
  await eventually(() => chat(ann), ["found it"]);
  await bob.reload();
  await say(bob, "hello");
  await eventually(() => chat(bob), ["hello"]);
  await bob.goto(homeUrl(server));
  await door(bob, "No room here");
  assert.deepEqual(
    await bob.locator(".room-links a").evaluateAll((all) => all.map((a) => a.href)),
    [link],
  );
});

test("a deleted room shows everybody the door, and leaves their lists of rooms", async (t) => {
  const server = await startServer(t);
  const ann = await visit(t, browser, server, "Ann");
  await press(ann, "Make another room");
  await ann.getByLabel("The new room’s name").fill("Club");
  await press(ann, "Make");
  await ann.getByRole("heading", { name: "Club" }).waitFor();
  const bob = await visit(t, browser, { url: ann.url() }, "Bob");
  await press(ann, "Manage the room");
  await press(ann, "Delete the room");
  await press(ann, "Delete the room");
  for (const page of [ann, bob]) await door(page, "deleted");
  await ann.getByText("Try to come in again").waitFor({ state: "detached" });
  await ann.getByRole("link", { name: "Rooms you have been in" }).click();
  await eventually(() => ann.locator(".room-links a").allTextContents(), ["Home room"]);
});

test("a pause says who made it", async (t) => {
  const { ann, bob } = await annAndBob(t);
  await say(ann, "!quiet");
  await say(ann, "!resume");
  const events = async () => (await bob.locator(".event").allTextContents()).map(bare);
  await eventually(events, ["Ann paused the games.", "Ann resumed the games."]);
});

test("a server that allows no new rooms does not offer one", async (t) => {
  const ann = await visit(t, browser, await startServer(t, ["serve", "--no-new-rooms"]), "Ann");
  await ann.getByRole("link", { name: "Past games" }).waitFor();
  assert.equal(await ann.getByRole("button", { name: "Make another room" }).count(), 0);
  await press(ann, "Home room");
  await ann.getByText("does not allow new rooms").waitFor();
});
