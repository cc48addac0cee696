// The feed: live narrations, with filters and a chart of activity.

import { api } from "../api.js";
import { button, emptyState, field, fill, h, languageSelect, notice, select, useStyles } from "../dom.js";
import { knownLanguages, locale, word } from "../words.js";
import { activityChart } from "./feed/chart.js";
import { openEvent } from "./feed/details.js";
import { SEVERITY_TONES } from "./feed/row.js";
import { Timeline } from "./feed/timeline.js";

const sendSample = () => api("POST", "events", { body: { message_key: "home.test" } });

/** @param {string} page */
const setUpLink = (page) => h("a", { class: "button", href: `#/${page}` }, word(`feed.set-up-${page}`));

const welcome = () =>
  emptyState(
    word("feed.empty"),
    word("feed.empty-hint"),
    setUpLink("people"),
    setUpLink("sources"),
    button(word("feed.sample"), sendSample, "primary"),
  );

/**
 * Each key, after the patterns that hold it, such as `home.*`.
 * @param {string[]} keys
 */
function keySuggestions(keys) {
  const patterns = keys.flatMap((key) => [...key.matchAll(/\./g)].map((dot) => `${key.slice(0, dot.index)}.*`));
  return h("datalist", { id: "feed-keys" }, [...new Set([...patterns, ...keys])].sort().map((value) => h("option", { value })));
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function show(root, signal) {
  /** @type {[import("../types.js").Status, {people: {id: string, name: string | null}[]}, {keys: object}, unknown]} */
  const [status, { people }, catalog] = await Promise.all([
    api("GET", "status", { signal }),
    api("GET", "people", { signal }),
    api("GET", "catalog", { signal }),
    useStyles("pages/feed.css"),
  ]);
  const names = new Map(people.map(({ id, name }) => [id, name ?? id]));
  const chart = await activityChart(signal);
  // Before the first event, the way into set-up stands alone.
  const overview = h("div", { class: "stack", hidden: status.head === 0 });

  /** @type {[string, string][]} */
  const severities = Object.keys(SEVERITY_TONES).map((name) => [name, word(`severity.${name}`)]);
  const language = languageSelect(knownLanguages(status), locale());
  const severity = select([["", word("common.all")], ...severities], "");
  const key = h("input", { type: "search", list: "feed-keys", placeholder: "home.door.*", autocapitalize: "off" });
  const subject = h("input", { type: "search", autocapitalize: "off" });
  const clearFilters = () => {
    severity.value = key.value = subject.value = "";
    key.focus();
    return apply();
  };

  const timeline = new Timeline(signal, {
    onOpen: (event) => openEvent(event, [...new Set([language.value, ...status.languages])], names, signal),
    onNews() {
      overview.hidden = false;
      chart.markStale();
    },
  });
  let applied = "";
  async function apply() {
    const filters = { severity: severity.value, key: key.value.trim(), subject: subject.value.trim() };
    const query = { ...filters, locale: language.value };
    if (JSON.stringify(query) === applied) return;
    applied = JSON.stringify(query);
    const noMatch = emptyState(word("feed.no-match"), word("feed.no-match-hint"), button(word("feed.clear"), clearFilters));
    await timeline.follow(query, Object.values(filters).some(Boolean) ? noMatch : welcome());
  }

  const controls = h(
    "div",
    // `search` is how a field's own clear button reports.
    { class: "fields", role: "search", onchange: apply, onsearch: apply },
    field(word("common.language"), language),
    field(word("severity.label"), severity),
    field(word("feed.key"), key),
    field(word("feed.subject"), subject),
    keySuggestions(Object.keys(catalog.keys)),
  );
  const roomy = matchMedia("(width >= 600px)").matches;
  const filters = h("details", { class: "card filters", open: roomy }, h("summary", {}, word("feed.filters")), controls);
  fill(
    overview,
    people.length === 0 && notice("info", h("div", { class: "row spread" }, word("feed.nobody"), setUpLink("people"))),
    h("div", { class: "grid" }, chart.element, filters),
  );
  fill(root, overview, timeline.element);
  await apply();
}
