// People and Sources, in the home that tests/live/home_assistant/panel.rs furnishes.

import assert from "node:assert/strict";

/** @typedef {import("../play.js").Stage} Stage */
/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
const row = (page, name) => page.getByRole("listitem", { name, exact: true });

/** @param {Stage} stage */
export async function fiveMinutes({ page, open, api }) {
  await open("people");
  for (const [name, language] of [["Parent", "Українська"], ["Child", "Español"], ["Guest", "日本語"]]) {
    await row(page, name).getByLabel("Language").selectOption({ label: language });
    await row(page, name).getByRole("button", { name: "Add" }).click();
    await page.getByRole("region", { name }).getByText(`${name.toLowerCase()}_phone`).waitFor();
  }
  const parent = page.getByRole("region", { name: "Parent" });
  await parent.getByRole("button", { name: "Test" }).click();
  await parent.getByText("Delivered", { exact: true }).waitFor();

  await page.getByRole("link", { name: "Next: choose what is announced" }).click();
  await row(page, "Kitchen window").getByRole("checkbox").check();
  await row(page, "Kitchen window").getByRole("button", { name: "Names" }).click();
  for (const [language, name, gender] of [
    ["Español", "ventana de la cocina", "Feminine"],
    ["Українська", "вікно на кухні", "Neuter"],
    ["日本語", "台所の窓", "Not given"],
  ]) {
    const group = page.getByRole("group", { name: language });
    await group.getByRole("textbox").fill(name);
    await group.getByLabel("Gender").selectOption({ label: gender });
  }
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const accept = page.getByRole("button", { name: "Announce these" });
  await accept.click();
  await accept.waitFor({ state: "detached" });

  const { value } = await api("GET", "file?path=rules/entities.yaml");
  assert.deepEqual(value.entities, ["binary_sensor.kitchen_window"]);
  assert.deepEqual((await api("GET", "file?path=rules/safety.yaml")).value, { preset: "home_assistant" });
  await page.getByRole("link", { name: "rules/safety.yaml" }).waitFor();
}

/** @param {Stage} stage */
export async function browseEntities({ page, open, api }) {
  await api("PUT", "file?path=rules/doors.yaml", { text: "preset: home_assistant\ndevice_classes: door\n", version: null });
  await open("sources");
  const shed = row(page, "<img src=x> Shed");
  await shed.getByText("<img src=x> Shed").waitFor();
  await shed.getByRole("link", { name: "rules/doors.yaml" }).waitFor();
  assert.equal(await shed.getByRole("checkbox", { checked: true, disabled: true }).count(), 1);
  assert.equal(await row(page, "Rain").getByRole("checkbox").isChecked(), false);
  await row(page, "Rain").getByText("If ticked, counts as a leak").waitFor();
  assert.equal(await row(page, "Gas meter").count(), 0, "the preset has no message for it");

  await page.getByRole("searchbox").fill("hall");
  assert.deepEqual(await page.getByRole("main").getByRole("heading", { level: 2 }).allTextContents(), ["Hall"]);
  assert.match((await page.getByRole("listitem").allTextContents()).join("\n"), /^.*device_tracker\.guest_phone.*$/);

  await open("people");
  await row(page, "<b>Lodger</b>").getByRole("button", { name: "Add" }).click();
  await page.getByRole("heading", { name: "<b>Lodger</b>", level: 2 }).waitFor();
  assert.equal(await page.locator("main b").count(), 0);
}

/**
 * Presses Tab until the focus is on `target`, and then `key`.
 * @param {import("playwright-core").Locator} target
 * @param {string} key
 */
async function tabAndPress(target, key) {
  const { keyboard } = target.page();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    assert.ok(presses < 60, `Tab never reaches ${target}`);
    await keyboard.press("Tab");
  }
  await keyboard.press(key);
}

/** @param {Stage} stage */
export async function keyboardAlone({ page, open }) {
  await open("status");
  await tabAndPress(page.getByRole("banner").getByRole("link", { name: "People" }), "Enter");
  await tabAndPress(row(page, "Child").getByLabel("Language"), "ArrowDown");
  await tabAndPress(row(page, "Child").getByRole("button", { name: "Add" }), "Enter");

  const child = page.getByRole("region", { name: "Child" });
  await child.locator(":focus").waitFor();
  await tabAndPress(child.getByRole("button", { name: "Edit" }), "Enter");
  await tabAndPress(page.getByRole("button", { name: "Add a speaker" }), "Space");
  await tabAndPress(page.getByRole("button", { name: "Save" }), "Enter");
  await child.getByRole("listitem").nth(1).waitFor();
  await tabAndPress(child.getByRole("button", { name: "Test" }), "Enter");
  await child.getByText("Delivered", { exact: true }).nth(1).waitFor();
}
