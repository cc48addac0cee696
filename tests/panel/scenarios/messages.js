// Rewording a message.

import assert from "node:assert/strict";

/** @typedef {import("../play.js").Stage} Stage */

/** @param {Stage} stage */
export async function rewordAndReset({ page, open, cue }) {
  await open("messages");
  await page.getByRole("link", { name: "Español 100%" }).click();
  await page.getByText("Se ha detectado una apertura").first().waitFor();
  await page.getByRole("searchbox").fill("apertura door.opened");
  await page.getByRole("listitem").getByRole("link").click();

  const wording = page.getByLabel("Wording");
  await page.getByRole("term").getByText("{ NAME($name) }").waitFor();
  const bundled = await wording.inputValue();
  await wording.fill("home-door-opened = ¡Ojo con { NAME($name) }!");
  await page.getByText("¡Ojo con Shed!").first().waitFor();
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Your wording", { exact: true }).waitFor();
  await cue("reworded");

  await page.getByRole("button", { name: "Reset" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Reset" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await wording.inputValue(), bundled);
}

/** @param {Stage} stage */
export async function previewAndConflict({ page, open, api }) {
  const path = "catalog/home.windows.open?locale=uk";
  await open("messages?locale=uk&key=home.windows.open");
  const wording = page.getByLabel("Wording");
  await wording.fill("home-windows-open = Вікна\n    .title = { NOPE($count) }");
  await page.getByRole("button", { name: "Line 2" }).click();
  const selected = await wording.evaluate((/** @type {HTMLTextAreaElement} */ input) => input.value.slice(input.selectionStart, input.selectionEnd));
  assert.equal(selected, "    .title = { NOPE($count) }");

  const mine = [
    "home-windows-open = { $count ->",
    "    [one] <b>{ $count }</b> вікно",
    "    [few] { $count } вікна",
    "   *[other] { $count } вікон",
    "}",
    "    .speech = Вікон: { $count }",
  ].join("\n");
  await wording.fill(mine);
  for (const text of ["<b>1</b> вікно", "2 вікна", "5 вікон", "<b>21</b> вікно", "Вікон: 21"]) {
    await page.getByRole("listitem").getByText(text, { exact: true }).waitFor();
  }

  const { version } = await api("GET", path);
  await api("PUT", path, { source: "home-windows-open = Чуже: { $count }", version });
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("This was changed elsewhere").waitFor();
  await page.getByText("home-windows-open = Чуже").waitFor();
  assert.match((await api("GET", path)).own, /Чуже/);

  await page.getByRole("link", { name: "All messages" }).click();
  await page.getByRole("listitem").filter({ hasText: "Your wording" }).getByRole("link").click();
  assert.equal(await wording.inputValue(), mine, "leaving the page loses no typing");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("button", { name: "Save my changes over it" }).click();
  await page.getByText("Saved.", { exact: true }).waitFor();
  assert.equal((await api("GET", path)).own.trim(), mine);
}
