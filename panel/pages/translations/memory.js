// The translation memory: search, add, correct and delete.

import { api } from "../../api.js";
import { button, card, chip, dialog, emptyState, field, fill, h, languageSelect, select, toast } from "../../dom.js";
import { languageName, word } from "../../words.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} source
 * @property {string} source_locale
 * @property {string | null} text
 * @property {string} locale
 * @property {(string | null)[]} plurals
 * @property {string} origin
 * @property {string | null} [cause]
 */

const PAGE_ROWS = 50;
/** @type {Record<string, import("../../dom.js").Tone>} */
const ORIGIN_TONES = { model: "neutral", person: "ok", failed: "error" };

/**
 * Entries of one source differ in the plural form of its numbers, so each form is shown by numbers that take it.
 * @param {Entry} entry
 */
function numberExamples({ plurals, locale }) {
  const candidates = [...Array(102).keys()].slice(1).concat(1.5, 0, 1_000_000);
  const rules = new Intl.PluralRules(locale);
  return plurals.flatMap((category, index) => {
    const examples = candidates.filter((number) => rules.select(number) === category).slice(0, 3);
    return examples.length > 0 ? h("code", { class: "muted" }, `{${index}} = ${examples.join(", ")}…`) : [];
  });
}

/** @param {Entry} entry */
const sourceOf = (entry) => h("p", { lang: entry.source_locale, dir: "auto" }, entry.source);

/**
 * @param {Entry} entry
 * @param {(corrected: Entry) => void} onSaved
 */
function correct(entry, onSaved) {
  const text = h("textarea", { rows: 4, required: true, lang: entry.locale, dir: "auto" }, entry.text);
  const hint = entry.plurals.length > 0 ? word("memory.placeholders") : undefined;
  const action = async () => {
    onSaved(await api("PUT", `translations/${entry.id}`, { body: { text: text.value } }));
    toast(word("common.saved"));
  };
  const source = h("div", { class: "notice neutral" }, sourceOf(entry), h("div", { class: "row" }, numberExamples(entry)));
  dialog(word("memory.correct-title"), [source, field(word("memory.translation"), text, hint)], { label: word("common.save"), action });
}

/**
 * @param {Entry} entry
 * @param {() => void} onDeleted
 */
function confirmDeletion(entry, onDeleted) {
  const action = async () => {
    await api("DELETE", `translations/${entry.id}`);
    onDeleted();
    toast(word("common.deleted"));
  };
  const content = [h("div", { class: "notice neutral" }, sourceOf(entry)), h("p", {}, word("memory.delete-hint"))];
  dialog(word("memory.delete-title"), content, { label: word("common.delete"), action, kind: "danger" });
}

/**
 * @param {string[]} languages
 * @param {string} likelyTarget
 * @param {() => Promise<unknown>} onAdded
 */
function add(languages, likelyTarget, onAdded) {
  const from = languageSelect(languages, "en");
  const to = languageSelect(languages, likelyTarget);
  const source = h("textarea", { rows: 2, required: true, dir: "auto" });
  const text = h("textarea", { rows: 2, required: true, dir: "auto" });
  const action = async () => {
    const body = { source: source.value, source_locale: from.value, text: text.value, locale: to.value };
    await api("POST", "translations", { body });
    toast(word("common.saved"));
    await onAdded();
  };
  const content = [
    h("div", { class: "fields" }, field(word("memory.from"), from), field(word("jobs.target"), to)),
    field(word("memory.source"), source, word("memory.add-hint")),
    field(word("memory.translation"), text),
  ];
  dialog(word("memory.add"), content, { label: word("common.save"), action });
}

/**
 * @param {Entry} first
 * @param {() => void} onDeleted
 */
function entryRow(first, onDeleted) {
  let entry = first;
  const translation = h("div");
  /** @param {Entry} latest */
  const draw = (latest) => {
    entry = latest;
    fill(
      translation,
      entry.text !== null && h("p", { lang: entry.locale, dir: "auto" }, entry.text),
      h(
        "div",
        { class: "row" },
        h("small", { lang: entry.locale }, languageName(entry.locale)),
        chip(word(`origin.${entry.origin}`), ORIGIN_TONES[entry.origin]),
        entry.cause && h("code", { class: "muted" }, entry.cause),
      ),
    );
  };
  draw(entry);
  const remove = () => {
    row.remove();
    onDeleted();
  };
  const row = h(
    "li",
    { class: "entry" },
    h("div", {}, sourceOf(entry), h("div", { class: "row" }, numberExamples(entry))),
    translation,
    h(
      "div",
      { class: "actions" },
      button(word("memory.correct"), () => correct(entry, draw)),
      button(word("common.delete"), () => confirmDeletion(entry, remove), "danger"),
    ),
  );
  return row;
}

/**
 * @param {string[]} languages
 * @param {string} likelyTarget
 * @param {AbortSignal} visit
 */
export function memoryCard(languages, likelyTarget, visit) {
  /** @type {[string, string][]} */
  const origins = Object.keys(ORIGIN_TONES).map((name) => [name, word(`origin.${name}`)]);
  const text = h("input", { type: "search", oninput: search });
  const origin = select([["", word("common.all")], ...origins], "", { onchange: search });
  const language = languageSelect(languages, "", { onchange: search });
  language.prepend(h("option", { value: "" }, word("common.all")));
  language.value = "";
  const list = h("ul", { class: "list" });
  const placeholder = h("div");
  const more = button(word("memory.more"), () => load(next));
  /** @type {string | null} */
  let next = null;
  let reading = new AbortController();

  function drawPlaceholder() {
    const state = text.value || origin.value || language.value ? "no-match" : "empty";
    const nothing = list.childElementCount === 0 && next === null;
    fill(placeholder, nothing && emptyState(word(`memory.${state}`), word(`memory.${state}-hint`)));
  }

  /** @param {string | null} after null starts the list anew */
  async function load(after) {
    reading.abort();
    reading = new AbortController();
    const query = { q: text.value.trim(), locale: language.value, origin: origin.value, after, limit: PAGE_ROWS };
    /** @type {{translations: Entry[], next: string | null}} */
    const page = await api("GET", "translations", { query, signal: AbortSignal.any([visit, reading.signal]) });
    if (after === null) fill(list);
    list.append(...page.translations.map((entry) => entryRow(entry, drawPlaceholder)));
    next = page.next;
    more.hidden = next === null;
    drawPlaceholder();
  }

  function search() {
    return load(null);
  }

  function showFailed() {
    text.value = language.value = "";
    origin.value = "failed";
    origin.focus();
    return search();
  }

  const element = card(
    null,
    h("div", { class: "row spread" }, h("h2", {}, word("memory.title")), button(word("memory.add"), () => add(languages, likelyTarget, search))),
    h(
      "div",
      { class: "fields", role: "search" },
      field(word("common.search"), text),
      field(word("common.language"), language),
      field(word("origin.label"), origin),
    ),
    placeholder,
    list,
    more,
  );
  return { element, search, showFailed };
}
