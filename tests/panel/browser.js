// Chromium, and a page that is watched for what the panel must never do.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const PATIENCE_MS = 30_000;

export function launch() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const executablePath = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!executablePath) throw new Error("chromium is not on PATH: tests/live/run installs it");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * `offences` collects policy violations, uncaught errors and requests outside `base`, which are not let through.
 * @param {import("playwright-core").Browser} browser
 * @param {string} base ends with a slash
 */
export async function watchedPage(browser, base) {
  /** @type {string[]} */
  const offences = [];
  const context = await browser.newContext({ locale: "en-US", viewport: { width: 1280, height: 900 } });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => offences.push(`uncaught: ${error.error().stack}`));
  await context.route(
    (url) => !url.href.startsWith(base),
    (route) => {
      offences.push(`request outside the panel: ${route.request().url()}`);
      return route.abort();
    },
  );
  await context.exposeFunction("reportViolation", (/** @type {string} */ what) => offences.push(`policy: ${what}`));
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      Reflect.get(window, "reportViolation")(`${event.violatedDirective} ${event.blockedURI} in ${event.sourceFile}`),
    ),
  );
  return { page: await context.newPage(), offences };
}
