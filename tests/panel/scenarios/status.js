// The Status page, for tests/live/status_page.rs.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";

/** @typedef {import("../play.js").Stage} Stage */

/** @param {Stage} stage */
export async function problems({ page, open, configDir }) {
  await open("status");
  const broker = page.getByRole("listitem").filter({ hasText: "MQTT broker" });
  await broker.getByText("Not working").waitFor();
  assert.match(await broker.innerText(), /Check that the broker is running/);

  const fault = page.getByRole("listitem").filter({ hasText: "people/olena.yaml" });
  assert.equal(await fault.getByRole("link").getAttribute("href"), "#/people");
  await writeFile(join(configDir, "people/olena.yaml"), "locale: uk\n");
  await page.getByText("No file has a fault.").waitFor();

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied.").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(copied.includes(`url: ${new URL("api/v1/render", page.url())}\n`), copied);
  assert.doesNotMatch(copied, /iris_render_url/);
}

/** @param {Stage} stage */
export async function language({ page, open }) {
  await open("status");
  await page.getByText("Everything that is set up is working.").waitFor();
  await page.getByLabel("Panel language").selectOption("uk");
  await page.getByText("Усе, що налаштовано, працює.").waitFor();
  await page.reload();
  await page.getByRole("link", { name: "Стрічка" }).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "uk");
}
