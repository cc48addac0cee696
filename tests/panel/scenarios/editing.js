// Editing the config folder's files, with no Home Assistant.

import assert from "node:assert/strict";
import { appendFile, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

/** @typedef {import("../play.js").Stage} Stage */

/** @param {Stage} stage */
export async function person({ page, open, api, configDir }) {
  const path = join(configDir, "people/parent.yaml");
  const untouched = "# Works nights.\nnotify: notify.mobile_app_old # the spare phone\nkeys: home.*\nquiet_hours: 8-16\n";
  await api("PUT", "file?path=people/parent.yaml", { text: untouched, version: null });
  await open("people");
  await page.getByRole("button", { name: "Edit" }).click();
  const dialog = page.getByRole("dialog");
  assert.equal(await dialog.getByLabel("Until").inputValue(), "16:00");
  await dialog.getByLabel("Name").fill("<i>Parent</i>");
  await appendFile(path, "locale: ja\n");
  await dialog.getByRole("button", { name: "Save" }).click();
  await dialog.getByText("This was changed elsewhere").waitFor();
  assert.equal(await readFile(path, "utf8"), `${untouched}locale: ja\n`);
  assert.equal(await dialog.getByLabel("Name").inputValue(), "<i>Parent</i>");

  await dialog.getByRole("button", { name: "Save my changes over it" }).click();
  const parent = page.getByRole("region", { name: "<i>Parent</i>" });
  await parent.getByText("日本語").waitFor();
  assert.ok((await readFile(path, "utf8")).startsWith(`${untouched}locale: ja\nname: `));
  await parent.getByRole("button", { name: "Remove" }).click();
  await dialog.getByRole("button", { name: "Delete" }).click();
  await parent.waitFor({ state: "detached" });

  await page.getByRole("button", { name: "Add a person" }).click();
  await dialog.getByLabel("Name").fill("../Night guest");
  await dialog.getByLabel("Another notify action").fill("light.hall");
  await dialog.getByLabel("Quiet hours").check();
  await dialog.getByRole("button", { name: "Save" }).click();
  await dialog.getByRole("alert").getByText("notify").waitFor();
  await dialog.getByLabel("Another notify action").fill("notify.mobile_app_guest");
  await dialog.getByRole("button", { name: "Save" }).click();
  await page.getByRole("region", { name: "Night guest" }).getByText("Failed", { exact: true }).waitFor();
  assert.deepEqual(await readdir(join(configDir, "people")), ["night_guest.yaml"]);
  assert.deepEqual((await api("GET", "file?path=people/night_guest.yaml")).value, {
    name: "../Night guest",
    locale: "en",
    notify: ["notify.mobile_app_guest"],
    quiet_hours: "22:00-07:00",
  });
}

/** @param {Stage} stage */
export async function entitiesAndPresets({ page, open, api }) {
  const deletion = () => page.waitForResponse((reply) => reply.request().method() === "DELETE");
  await open("sources");
  await page.getByLabel("Add an entity by its id").fill("lock.front");
  await page.getByRole("button", { name: "Add" }).click();
  await Promise.all([deletion(), page.getByRole("checkbox", { name: "lock.front", checked: true }).click()]);
  assert.deepEqual((await api("GET", "rules")).rules, [], "an empty list would announce every safety sensor");

  await page.getByRole("link", { name: "Presets" }).click();
  const toggle = page.getByRole("switch", { name: "Uptime Kuma" });
  await toggle.check();
  const address = await page.getByLabel("Webhook address").inputValue();
  const post = async () => (await fetch(address, { method: "POST", body: '{"heartbeat": null, "monitor": null, "msg": "Testing"}' })).status;
  assert.equal(await post(), 202);
  await Promise.all([deletion(), toggle.uncheck()]);
  assert.equal(await post(), 404);

  await api("PUT", "file?path=rules/cameras.yaml", { text: "preset: Frigate\ndetections: true\n", version: null });
  await page.reload();
  await page.getByRole("switch", { name: "Frigate" }).click();
  await page.getByRole("dialog").getByText("detections: true").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("switch", { name: "Frigate", checked: true }).waitFor();
}

/** @param {Stage} stage */
export async function rule({ page, open, api }) {
  await open("sources/rules");
  await page.getByRole("link", { name: "New rule" }).click();
  await page.getByRole("listitem").filter({ hasText: "After the wait" }).getByText("5 minutes").waitFor();

  const text = page.getByLabel("Rule", { exact: true });
  await page.getByLabel("Name of the rule").fill("Shed door");
  await text.fill("hook: true\nmesage_key: home.door.opened\n");
  await page.getByRole("button", { name: "Line 2" }).waitFor();
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Nothing was saved").waitFor();
  assert.deepEqual((await api("GET", "files")).files, []);

  const corrected = '# From the shed.\nhook: true\nmessage_key: home.door.opened\nparams: { name: "{{ payload.door }}" }\n';
  await text.fill(corrected);
  await page.getByLabel("Sample inputs").fill('{"payload": {"door": "<b>Shed</b>"}}');
  await page.getByText("<b>Shed</b> is open.").waitFor();
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("heading", { name: "rules/shed_door.yaml" }).waitFor();
  assert.equal((await api("GET", "file?path=rules/shed_door.yaml")).text, corrected);
  assert.equal((await api("GET", "status")).head, 0, "a dry run announces nothing");

  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await page.getByText("No rules yet").waitFor();
}
