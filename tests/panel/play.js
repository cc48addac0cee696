// Plays one scenario for tests/live/browser.rs, which passes its settings as JSON. Cues go to stdout, a line each.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { launch, watchedPage } from "./browser.js";
import { startIngress } from "./ingress.js";

/**
 * What a scenario is called with.
 * @typedef {object} Stage
 * @property {import("playwright-core").Page} page
 * @property {(route: string) => Promise<void>} open goes to `#/route`, and at first gives the token if one is needed
 * @property {(name: string) => Promise<void>} cue hands over to the Rust test, until that waits for the next cue
 * @property {(method: string, path: string, body?: unknown) => Promise<any>} api calls `api/v1/path`, past the browser
 * @property {string} configDir
 */

/** @type {{ name: string, service: string, configDir: string, token: string | null, ingressFrom: string | null }} */
const { name, service, configDir, token, ingressFrom } = JSON.parse(process.argv[2]);
const base = `${ingressFrom ? await startIngress(service, ingressFrom) : service}/`;
const browser = await launch();
const { page, offences } = await watchedPage(browser, base);
// The test has ended if it closes our input. Playwright ends Chromium on exit.
const input = createInterface({ input: process.stdin }).on("close", () => process.exit(1));
const resumptions = input[Symbol.asyncIterator]();
let mustSignIn = token !== null && !ingressFrom;

/** @type {Stage} */
const stage = {
  page,
  configDir,
  async open(route) {
    await page.goto(`${base}#/${route}`);
    if (!mustSignIn) return;
    mustSignIn = false;
    const field = page.locator("input[type=password]");
    await field.fill(token ?? "");
    await field.press("Enter");
    await field.waitFor({ state: "hidden" });
  },
  async cue(cue) {
    console.log(cue);
    await resumptions.next();
  },
  async api(method, path, body) {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const reply = await fetch(`${service}/api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await reply.text();
    assert.ok(reply.ok, `${method} ${path}: ${reply.status} ${text}`);
    return text ? JSON.parse(text) : null;
  },
};

try {
  const [file, scenario] = name.split(".");
  await (await import(`./scenarios/${file}.js`))[scenario](stage);
  assert.deepEqual(offences, []);
} catch (error) {
  process.exitCode = 1;
  console.error(error, offences, `\n--- ${page.url()} ---\n${await page.locator("body").ariaSnapshot()}`);
}
await browser.close();
process.exit();
