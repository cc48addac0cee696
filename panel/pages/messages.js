// Messages: the catalog in one language, with its coverage. `#/messages?key=…` rewords one.

import { api } from "../api.js";
import { card, chip, emptyState, field, fill, h, useStyles } from "../dom.js";
import { languageName, locale, word } from "../words.js";
import { messageRoute, showEditor } from "./messages/editor.js";
import { fluentId, placeholderParams } from "./messages/samples.js";
import { matchesSearch, routeQuery } from "./setup/editing.js";
import { readFolder } from "./setup/files.js";

const BATCH_SIZE = 1000;

/**
 * @typedef {object} Catalog
 * @property {string[]} locales
 * @property {Record<string, number>} coverage
 * @property {Record<string, {params: Record<string, string>, locales: string[]}>} keys
 */

/** Kept while a message is open, so that the way back leads to the same list. */
let lastSearch = "";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function show(root, signal) {
  /** @type {[Catalog, unknown]} */
  const [catalog] = await Promise.all([api("GET", "catalog", { signal }), useStyles("pages/setup.css")]);
  const query = routeQuery();
  const tag = [query.get("locale"), locale()].find((tag) => tag && catalog.locales.includes(tag)) ?? catalog.locales[0];
  const key = query.get("key");
  await (key ? showEditor(root, signal, { catalog, key, tag }) : showList(root, catalog, tag));
}

/**
 * Each message as it reads, with stand-ins for its params.
 * @param {Catalog} catalog
 * @param {string} tag
 */
async function readTexts({ keys }, tag) {
  const descriptors = Object.entries(keys).map(([key, { params }]) => ({ message_key: key, params: placeholderParams(params) }));
  /** @type {Map<string, string | undefined>} */
  const texts = new Map();
  for (let start = 0; start < descriptors.length; start += BATCH_SIZE) {
    const body = descriptors.slice(start, start + BATCH_SIZE);
    /** @type {{narration?: {text: string}}[]} */
    const results = await api("POST", "render/batch", { query: { locale: tag }, body });
    results.forEach((result, index) => texts.set(body[index].message_key, result.narration?.text));
  }
  return texts;
}

/**
 * The Fluent ids that the config folder defines in a language.
 * @param {string} tag
 */
async function readOwnIds(tag) {
  const files = await readFolder(`locales/${tag}`);
  return new Set(files.flatMap(({ text }) => text?.match(/^[a-z][\w-]*(?= *=)/gim) ?? []));
}

/**
 * @param {Catalog} catalog
 * @param {string} current
 */
function coverageTabs({ locales, coverage }, current) {
  const tabs = locales.map((tag) =>
    h(
      "a",
      { href: messageRoute(tag), "aria-current": tag === current && "page" },
      h("span", { lang: tag }, languageName(tag)),
      h("small", {}, coverage[tag].toLocaleString(locale(), { style: "percent", roundingMode: "floor" })),
      h("progress", { value: coverage[tag], "aria-hidden": "true" }),
    ),
  );
  return h("nav", { class: "coverage", "aria-label": word("messages.coverage") }, tabs);
}

/**
 * @param {HTMLElement} root
 * @param {Catalog} catalog
 * @param {string} tag
 */
async function showList(root, catalog, tag) {
  const [texts, ownIds] = await Promise.all([readTexts(catalog, tag), readOwnIds(tag)]);
  const isForHomes = (/** @type {string} */ key) => Number(key.startsWith("home."));
  const keys = Object.keys(catalog.keys).sort((one, other) => isForHomes(other) - isForHomes(one));
  const rows = keys.map((key) => {
    const isMissing = !catalog.keys[key].locales.includes(tag);
    const link = h("a", { href: messageRoute(tag, key) }, h("span", { lang: !isMissing && tag }, texts.get(key)), h("small", { class: "mono" }, key));
    return h(
      "li",
      { class: "message" },
      link,
      ownIds.has(fluentId(key)) && chip(word("messages.own"), "info"),
      isMissing && chip(word("messages.missing"), "warning"),
    );
  });
  const list = card(null, h("ul", { class: "list" }, rows));
  const nothing = emptyState(word("editing.no-match"), word("messages.no-match-hint"));
  const search = h("input", { type: "search", value: lastSearch, oninput: filter });

  function filter() {
    lastSearch = search.value;
    for (const row of rows) row.hidden = !matchesSearch(lastSearch, row.textContent);
    list.hidden = rows.every((row) => row.hidden);
    nothing.hidden = !list.hidden;
  }

  filter();
  fill(root, coverageTabs(catalog, tag), field(word("common.search"), search, word("messages.hint")), list, nothing);
}
