// The Feed page, for tests/live/feed_page.rs.

import assert from "node:assert/strict";

/** @typedef {import("../play.js").Stage} Stage */
/** @typedef {import("playwright-core").Page} Page */

const MAX_ROWS = 200;

/** @param {Page} page */
const rows = (page) => page.locator(".events .text");

/** @param {Page} page */
const live = (page) => page.getByText("Live", { exact: true }).waitFor();

/** @type {(from: number, length: number, step?: number) => number[]} */
const countDown = (from, length, step = 1) => Array.from({ length }, (_, index) => from - index * step);

/**
 * Waits until the rows are exactly these numbered events, in this order.
 * @param {Page} page
 * @param {number[]} numbers
 */
const showsNumbers = (page, numbers) =>
  page.waitForFunction(
    (wanted) => [...document.querySelectorAll(".events .text")].map((row) => row.textContent?.replace(/\D/g, "")).join() === wanted,
    numbers.join(),
  );

/** @param {Stage} stage */
export async function sampleEvent({ page, open }) {
  await open("feed");
  assert.equal(await page.getByRole("link", { name: "Add people" }).getAttribute("href"), "#/people");
  await page.getByRole("button", { name: "Send a sample event" }).press("Enter");
  await rows(page).getByText("This is a test notification.").waitFor();
  assert.equal(await page.getByText("Nothing has happened yet").count(), 0);
  await page.getByText("No phone or speaker gets these events yet.").waitFor();
  await page.locator(".total").getByText("1", { exact: true }).waitFor();
}

/** @param {Stage} stage */
export async function details({ page, open, api }) {
  await open("feed");
  await live(page);
  await api("POST", "events", { id: "hall/1 #?", message_key: "home.windows.open", params: { count: 3 }, subject: "hall" });
  const row = page.getByRole("button", { name: /3 windows are open/ });
  await row.press("Enter");
  const dialog = page.getByRole("dialog");
  await dialog.locator("p[lang=uk]").getByText("Відчинено 3 вікна.").waitFor();
  await dialog.locator("p[lang=es]").getByText(/3 ventanas/).waitFor();
  assert.match(await dialog.getByRole("listitem").innerText(), /Olena\s+notify\.phone\s+Failed\s+Home Assistant is not set up/);
  assert.match(await dialog.locator("dl").innerText(), /"count": 3/);
  await page.keyboard.press("Escape");
  await row.and(page.locator(":focus")).waitFor();

  await page.getByLabel("Language", { exact: true }).selectOption("uk");
  await page.locator(".events .text[lang=uk]").getByText("Відчинено 3 вікна.").waitFor();
}

/** @param {Stage} stage */
export async function markup({ page, open, api }) {
  const text = "<img src=x onerror=alert(1)><b>bold</b>";
  const assertNoElements = async () => assert.equal(await page.locator(":is(main, dialog) :is(img, b)").count(), 0);
  await api("POST", "translations", { source: `Look at ${text} now`, locale: "uk", text: `Погляньте на ${text} зараз` });
  await api("POST", "events", { message_key: "text.plain", free_text: { text: `Look at ${text} now` } });
  await api("POST", "events", { message_key: "home.battery.low", params: { name: text } });
  await api("POST", "events", { message_key: "home.cover.opened", params: { name: "cover.hall" }, subject: text, image: "/x.png" });
  await open("feed");
  await live(page);
  assert.deepEqual((await rows(page).allInnerTexts()).map((row) => row.toLowerCase().includes(text)), [true, true, true]);

  await rows(page).first().click();
  for (const part of [".wordings", ".delivery", ".machine"]) await page.locator(part).filter({ hasText: text }).waitFor();
  await assertNoElements();
  await page.keyboard.press("Escape");
  await page.getByLabel("Language", { exact: true }).selectOption("uk");
  await rows(page).getByText(`Погляньте на ${text} зараз`).waitFor();
  await assertNoElements();

  await open("translations");
  await page.getByRole("button", { name: "Correct" }).click();
  await page.getByRole("textbox").fill(`${await page.getByRole("textbox").inputValue()} ${text}`);
  await assertNoElements();
  await page.getByRole("button", { name: "Save" }).click();
  await page.locator(".entry").getByText(`зараз ${text}`).waitFor();
  await assertNoElements();
}

/** @param {Stage} stage */
export async function fullLog({ page, open, cue }) {
  const older = page.getByRole("button", { name: "Show older events" });
  await open("feed");
  await showsNumbers(page, countDown(100_000, 50));
  for (let loaded = 100; loaded <= 400; loaded += 50) {
    await older.click();
    await showsNumbers(page, countDown(100_000, loaded).slice(-MAX_ROWS));
  }
  await page.getByRole("button", { name: "Back to the newest" }).click();
  await showsNumbers(page, countDown(100_000, 50));

  await page.getByLabel("Severity").selectOption("critical");
  await showsNumbers(page, countDown(100_000, 10, 10_000));
  assert.equal(await older.count(), 0);
  await page.getByLabel("Severity").selectOption("");
  await page.getByLabel("Subject").fill("floor-7");
  await page.keyboard.press("Enter");
  await showsNumbers(page, countDown(99_007, 50, 1000));
  await page.getByLabel("Message key").fill("home.door.*");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Clear the filters" }).click();
  await showsNumbers(page, countDown(100_000, 50));

  await cue("burst");
  await showsNumbers(page, countDown(105_000, MAX_ROWS));
  await older.click();
  await showsNumbers(page, countDown(104_950, MAX_ROWS));
  assert.ok((await page.locator("*").count()) < 3000);
}

/** @param {Stage} stage */
export async function holdsStill({ page, open, cue }) {
  await open("feed");
  await live(page);
  await rows(page).last().scrollIntoViewIfNeeded();
  await cue("scrolled");
  await page.getByRole("button", { name: /Back to the newest\s*\+3/ }).waitFor();
  await showsNumbers(page, countDown(50, 50));
  await page.keyboard.press("Home");
  await showsNumbers(page, countDown(53, 53));
}

/** @param {Stage} stage */
export async function restart({ page, open, cue }) {
  await open("feed");
  await live(page);
  await cue("live");
  await showsNumbers(page, countDown(4, 4));
  await cue("caught up");
  await page.getByText("Reconnecting…").waitFor();
  await cue("reconnecting");
  await showsNumbers(page, countDown(8, 8));
  await live(page);
  await cue("recovered");
  await showsNumbers(page, [21, 20]);
}

/** @param {Stage} stage */
export async function revision({ page, open, api, cue }) {
  await open("feed");
  await page.getByLabel("Panel language").selectOption("uk");
  await page.getByText("Наживо").waitFor();
  await api("POST", "events", { message_key: "text.plain", free_text: { text: "A parcel is waiting outside" } });
  await page.getByText("Перекладається").waitFor();
  await cue("untranslated");
  await page.getByText("Оновлено").waitFor();
  assert.equal(await rows(page).count(), 1);
  assert.doesNotMatch(await rows(page).innerText(), /parcel/);
  await page.reload();
  await page.getByText("Наживо").waitFor();
  assert.equal(await rows(page).count(), 1);
}
