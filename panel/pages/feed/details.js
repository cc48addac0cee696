// One event in full: each language, who got it, and its machine fields.

import { api, poll, send } from "../../api.js";
import { chip, dialog, facts, fill, h, messageOf, notice, redrawer } from "../../dom.js";
import { formatTime, languageName, word } from "../../words.js";
import { shortfalls } from "./row.js";

/** @typedef {import("../../types.js").Envelope} Envelope */
/**
 * @typedef {object} Delivery
 * @property {string} person
 * @property {string} target
 * @property {string} status
 * @property {string | null} [at]
 * @property {string | null} [detail]
 * @property {import("../../types.js").Narration} narration
 */

const REFRESH_MS = 2000;
/** @type {Record<string, import("../../dom.js").Tone>} */
const DELIVERY_TONES = { delivered: "ok", pending: "info", held: "warning", suppressed: "neutral", failed: "error" };

/**
 * Parses JSON so that it prints again with the sender's digits, where the browser can: `1.50` stays `1.50`.
 * @param {string} text
 */
function parseKeepingDigits(text) {
  const rawJSON = Reflect.get(JSON, "rawJSON");
  /** @type {(key: string, value: unknown, context?: {source: string}) => unknown} */
  const revive = (_key, value, context) => (typeof value === "number" && rawJSON ? rawJSON(context?.source) : value);
  return JSON.parse(text, revive);
}

/**
 * Reads by `seq`, which names one revision.
 * @param {Envelope} event
 * @param {string} locale
 * @param {AbortSignal} signal
 * @returns {Promise<Envelope>}
 */
async function readIn(event, locale, signal) {
  const reply = await send("GET", "events", { query: { after: event.seq - 1, limit: 1, locale }, signal });
  const [found] = parseKeepingDigits(await reply.text()).events;
  if (found?.id !== event.id) throw new Error(word("event.expired"));
  return found;
}

/**
 * @param {string} tag
 * @param {import("../../types.js").Narration} narration
 */
function wording(tag, narration) {
  const said = { lang: narration.locale, dir: "auto" };
  const speechDiffers = narration.speech && narration.speech !== narration.text;
  return h(
    "div",
    { class: "wording" },
    h("div", { class: "row" }, h("small", { lang: tag }, languageName(tag)), shortfalls(narration)),
    narration.title && h("strong", said, narration.title),
    h("p", said, narration.text),
    speechDiffers && [h("small", {}, word("event.speech")), h("p", { ...said, class: "muted" }, narration.speech)],
  );
}

/** @param {Envelope} event */
const machineFields = (event) =>
  facts(
    Object.entries(event)
      .filter(([name]) => name !== "narration")
      .map(([name, value]) => [name, h("code", {}, typeof value === "string" ? value : JSON.stringify(value, null, 2))]),
  );

/**
 * @param {Delivery} delivery
 * @param {string} name
 */
const deliveryRow = ({ target, status, at, detail, narration }, name) =>
  h(
    "li",
    { class: "delivery" },
    h("div", {}, h("strong", {}, name), h("code", { class: "muted" }, target)),
    h(
      "div",
      {},
      h("div", { class: "row" }, chip(narration.title ?? status, DELIVERY_TONES[status]), at && h("small", {}, formatTime(at))),
      h("p", { lang: narration.locale }, narration.text),
      detail && h("code", { class: "muted" }, detail),
    ),
  );

/**
 * @param {Envelope} event
 * @param {string[]} languages
 * @param {Map<string, string>} names of people, by id
 * @param {AbortSignal} visit
 */
export async function openEvent(event, languages, names, visit) {
  const wordings = h("div", { class: "wordings" });
  const deliveries = h("div");
  const fields = h("div", { class: "machine" });
  const failure = h("div");
  /** @type {(title: string, body: HTMLElement) => HTMLElement} */
  const section = (title, body) => h("section", {}, h("h3", {}, word(title)), body);
  const element = dialog(event.narration.title ?? event.message_key, [
    failure,
    section("event.languages", wordings),
    section("event.deliveries", deliveries),
    section("event.fields", fields),
  ]);
  element.classList.add("event-details");
  const heading = element.querySelector("h2");
  heading?.setAttribute("lang", event.narration.locale);
  // Else the focus is on Close, at the far end of a long dialog.
  heading?.setAttribute("tabindex", "-1");
  heading?.focus();
  const closing = new AbortController();
  element.addEventListener("close", () => closing.abort());
  const signal = AbortSignal.any([visit, closing.signal]);

  const drawDeliveries = redrawer(deliveries, (/** @type {Delivery[]} */ all) =>
    all.length === 0
      ? h("p", { class: "muted" }, word("event.no-deliveries"))
      : h("ul", { class: "list" }, all.map((delivery) => deliveryRow(delivery, names.get(delivery.person) ?? delivery.person))),
  );
  const refresh = async () => {
    drawDeliveries((await api("GET", `events/${encodeURIComponent(event.id)}/deliveries`, { signal })).deliveries);
  };
  try {
    const versions = await Promise.all(languages.map((tag) => readIn(event, tag, signal)));
    fill(wordings, versions.map((version, index) => wording(languages[index], version.narration)));
    fill(fields, machineFields(versions[0]));
    await refresh();
    void poll(REFRESH_MS, signal, refresh);
  } catch (error) {
    fill(failure, notice("error", messageOf(error)));
  }
}
