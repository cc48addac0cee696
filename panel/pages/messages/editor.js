// Rewords one message in one language, with a live preview.

import { api } from "../../api.js";
import { button, card, chip, dialog, field, fill, h, languageSelect, notice } from "../../dom.js";
import { word } from "../../words.js";
import { describe, fluentId, samplesFor } from "./samples.js";
import { codeForm, whileTyping } from "../setup/code.js";

/** @typedef {{bundled: string | null, own: string | null, version: string | null, english: string | null, comment: string}} Entry */
/** @typedef {{text?: string, title?: string | null, speech?: string | null, problem?: string}} Preview */

/**
 * @param {string} locale
 * @param {string} [key]
 */
export const messageRoute = (locale, key) => `#/messages?${new URLSearchParams(key ? { locale, key } : { locale })}`;

/** @param {Entry} entry */
const wordingOf = ({ own, bundled }) => own ?? bundled;

/**
 * @param {Preview} preview
 * @param {import("./samples.js").Params} params
 * @param {string} lang
 */
function previewRow({ text, title, speech, problem }, params, lang) {
  const given = Object.entries(params).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return h(
    "li",
    { class: "trial" },
    given.length > 0 && h("small", { class: "mono" }, given.join(", ")),
    problem ? notice("warning", problem) : h("div", { class: "bubble", lang }, title && h("h3", {}, title), h("p", {}, text)),
    !problem && h("p", { class: "speech" }, chip(word("messages.speech")), " ", h("span", { lang }, speech ?? text)),
  );
}

/**
 * How to print a param. Without its function, a name would read as an entity's id, and a duration as seconds.
 * @param {string} name
 * @param {string} english
 */
function placeable(name, english) {
  const calls = english.match(new RegExp(`[A-Z_]+\\(\\$${name}\\b[^()]*\\)(?! *->)`, "g"));
  return `{ ${calls?.find((call) => !call.startsWith("COUNT(")) ?? `$${name}`} }`;
}

/**
 * What a translator needs at hand: the params, and the English.
 * @param {ReturnType<typeof describe>} description
 * @param {Entry} entry
 * @param {string} tag
 */
function referenceCard({ summary, params }, entry, tag) {
  const english = tag === "en" ? null : entry.english;
  const terms = params.flatMap(({ name, isOptional, meaning }) => [
    h("dt", {}, h("code", {}, placeable(name, entry.english ?? ""))),
    h("dd", {}, h("span", { lang: "en" }, meaning), " ", isOptional && chip(word("messages.optional"))),
  ]);
  if (!summary && terms.length === 0 && !english) return null;
  return card(
    null,
    summary && h("p", { lang: "en" }, summary),
    terms.length > 0 && h("dl", { class: "params" }, terms),
    english && h("details", {}, h("summary", {}, word("messages.english")), h("pre", { lang: "en" }, english)),
  );
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {{catalog: import("../messages.js").Catalog, key: string, tag: string}} message
 */
export async function showEditor(root, signal, { catalog, key, tag }) {
  const path = `catalog/${encodeURIComponent(key)}`;
  const query = { locale: tag };
  /** @returns {Promise<Entry>} */
  const read = () => api("GET", path, { query });
  const entry = await read();
  const description = describe(entry.comment, catalog.keys[key]?.params ?? {});
  const previews = h("ul", { class: "list" });
  const origin = h("span");
  const reset = button(word(entry.bundled === null ? "common.delete" : "messages.reset"), askToReset, "danger");
  const template = entry.english ?? `${fluentId(key)} = `;

  const form = codeForm({
    label: word("messages.wording"),
    hint: word("messages.wording-hint"),
    stored: entry,
    template,
    textOf: wordingOf,
    reread: read,
    write: ({ version }, source) => api("PUT", path, { query, body: { source, version } }),
    onSaved: showOrigin,
    back: messageRoute(tag),
    actions: [reset],
  });
  const { input } = form.code;

  /** @param {Entry} stored */
  function showOrigin({ own, bundled }) {
    reset.hidden = own === null;
    if (own !== null) fill(origin, chip(word("messages.own"), "info"));
    else fill(origin, bundled === null ? chip(word("messages.missing"), "warning") : chip(word("messages.bundled")));
  }

  function askToReset() {
    const action = async () => {
      await form.apply(({ version }) => api("DELETE", path, { query: { ...query, version } }));
      input.value = entry.bundled ?? template;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      form.forgetDraft();
    };
    const label = reset.textContent ?? "";
    dialog(label, h("p", {}, word("messages.reset-hint")), { label, action, kind: "danger" });
  }

  /** @param {AbortSignal} signal */
  async function preview(signal) {
    const source = input.value;
    const params = samplesFor(description.params, [source, entry.bundled, entry.english].join("\n"));
    /** @type {{faults: import("../setup/code.js").Fault[], previews: Preview[]}} */
    const reply = await api("POST", `${path}/preview`, { query, body: { source, params }, signal });
    form.code.showFaults(reply.faults);
    const rows = reply.previews.map((result, index) => previewRow(result, params[index], tag));
    fill(previews, rows.length > 0 ? rows : h("li", { class: "muted" }, word("editing.fix-first")));
  }

  const language = languageSelect(catalog.locales, tag, { onchange: () => (location.hash = messageRoute(language.value, key)) });
  const back = h("a", { href: messageRoute(tag) }, word("messages.back"));
  showOrigin(entry);
  fill(
    root,
    h("div", { class: "row spread" }, h("div", {}, back, h("div", { class: "row" }, h("h2", {}, key), origin)), field(word("common.language"), language)),
    h(
      "div",
      { class: "beside" },
      form.element,
      h("div", { class: "preview" }, card(word("messages.preview"), previews)),
      referenceCard(description, entry, tag),
    ),
  );
  if (document.activeElement === document.body) back.focus();
  await whileTyping(form.element, signal, preview);
}
