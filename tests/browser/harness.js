/** Runs the real binary and real Chromium for a test, and cleans both up after it. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const BINARY =
  process.env.NATTERBOARD ??
  fileURLToPath(new URL("../../target/debug/natterboard", import.meta.url));
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

// Pages are opened under this name, so that they are no more secure than on a home network.
const HOME = "home.test";

/** Starts a server with its own data. `command` is what comes before serve's flags. */
export async function startServer(t, command = ["serve"], env = {}) {
  const data = mkdtempSync(join(tmpdir(), "natterboard-"));
  let child;
  const server = {
    data,
    url: "",
    async start() {
      const port = server.url ? new URL(server.url).port : 0;
      const flags = ["--listen", `127.0.0.1:${port}`, "--data", data, "--no-open"];
      child = spawn(BINARY, [...command, ...flags], { env: { ...process.env, ...env } });
      let complaint = "";
      child.stderr.on("data", (text) => {
        complaint += text;
      });
      const first = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
      assert.ok(first.value, `the server did not start: ${complaint}`);
      server.url = first.value;
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  t.after(async () => {
    await server.kill();
    rmSync(data, { recursive: true });
  });
  await server.start();
  return server;
}

export function launchBrowser() {
  const found = () =>
    execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? String(found()).trim(),
    args: [`--host-resolver-rules=MAP ${HOME} 127.0.0.1`, "--no-proxy-server"],
  });
}

/** The invitation as a page on a home network would have it. */
export function homeUrl(server) {
  return server.url.replace("127.0.0.1", HOME);
}

/**
 * A new person's page, before it has gone anywhere. The test fails if it throws an error.
 * `options` are Playwright's for a context, such as PHONE or `colorScheme`.
 */
export async function newPage(t, browser, options = DESKTOP) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(30_000);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context.newPage();
}

export async function enter(page, server, name) {
  await page.goto(homeUrl(server));
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".people .count").waitFor();
  return page;
}

export async function visit(t, browser, server, name, options) {
  return enter(await newPage(t, browser, options), server, name);
}

/** Types in the chat box, and leaves it. */
export async function say(page, text) {
  const box = page.getByLabel("Message", { exact: true });
  await box.fill(text);
  await box.press("Enter");
  await box.blur();
}

/** What has been said, as far as the chat shows it. */
export function chat(page) {
  return page.locator(".message p:visible").allTextContents();
}

/** Clicks the button with this name, in the uppermost dialog if one is open. */
export async function press(page, name) {
  const dialogs = page.locator("dialog[open]");
  const within = (await dialogs.count()) > 0 ? dialogs.last() : page;
  await within.getByRole("button", { name, exact: typeof name === "string" }).click();
}

/** Text without the invisible marks that isolate names in it. */
export function bare(text) {
  return text.replace(/[\u2068\u2069]/g, "");
}

/** Waits until the line under the board says this. */
export function status(page, text) {
  return page.locator(".status > p").filter({ hasText: text }).waitFor();
}

/** Waits until `read` gives `expected`, and fails with the difference if it never does. */
export async function eventually(read, expected) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  }
}
