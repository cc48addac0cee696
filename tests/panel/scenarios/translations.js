// The Translations page, for tests/live/translations_page.rs.

import assert from "node:assert/strict";

/** @typedef {import("../play.js").Stage} Stage */

/** @param {Stage} stage */
export async function correctAndDelete({ page, open, api }) {
  const entries = page.locator(".entry");
  const dialog = page.getByRole("dialog");
  await open("translations");
  await entries.getByText("A parcel is waiting outside").waitFor();
  await page.getByLabel("Search").fill("door");
  await entries.getByText("A parcel is waiting outside").waitFor({ state: "detached" });

  await entries.getByRole("button", { name: "Correct" }).click();
  await dialog.getByText("{0} = 5, 6, 7…").waitFor();
  await dialog.getByRole("textbox").fill("Двері були відчинені довго");
  await dialog.getByRole("button", { name: "Save" }).click();
  await dialog.getByRole("alert").waitFor();
  await dialog.getByRole("textbox").fill("Двері були відчинені {0} хвилин");
  await dialog.getByRole("button", { name: "Save" }).click();
  await entries.getByText("Corrected").waitFor();
  const event = { message_key: "text.plain", free_text: { text: "The door was open for 11 minutes" } };
  assert.equal((await api("POST", "events?locale=uk", event)).narration.text, "Двері були відчинені 11 хвилин");

  await entries.getByRole("button", { name: "Delete" }).click();
  await dialog.getByRole("button", { name: "Delete" }).click();
  await page.getByText("No translation matches").waitFor();
  assert.deepEqual((await api("GET", "translations?q=door")).translations, []);
}

/** @param {Stage} stage */
export async function add({ page, open }) {
  await open("translations");
  await page.getByText("The memory is empty").waitFor();
  assert.ok(await page.getByRole("button", { name: "Start" }).isDisabled());
  await page.getByRole("button", { name: "Add a translation" }).click();
  await page.getByLabel("Original text").fill("Open for 5 minutes");
  await page.getByLabel("Translation", { exact: true }).fill("Відчинено 5 хвилин");
  await page.getByRole("button", { name: "Save" }).click();
  await page.locator(".entry p[lang=uk]").getByText("Відчинено {0} хвилин").waitFor();
}

/** @param {Stage} stage */
export async function backfill({ page, open, cue }) {
  const progress = page.getByRole("progressbar", { name: "Backfill" });
  await open("translations");
  await page.getByText("100 / 5,000").waitFor();
  await page.getByLabel("Translate into").selectOption("ru");
  await page.getByRole("button", { name: "Start" }).click();
  assert.deepEqual([await progress.getAttribute("value"), await progress.getAttribute("max")], ["0", "1"]);
  await cue("under way");
  await page.locator(".job").getByText("Operation complete").waitFor();
  await page.getByText("200 / 5,000").waitFor();
  await page.locator(".entry p[lang=ru]").waitFor();
}
