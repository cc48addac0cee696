// The dialog that says what one entity is called in each language, in `names.yaml`.

import { dialog, field, h, select, toast } from "../../dom.js";
import { languageName, word } from "../../words.js";
import { conflictGuard, patchWithConsent } from "../setup/editing.js";
import { changesBetween, isMapping, readFile, readStatus } from "../setup/files.js";

const GENDERS = ["masculine", "feminine", "neuter", "plural", "masculine-plural", "feminine-plural", "neuter-plural"];

/** @typedef {string | {name: string, gender?: string}} Name */

/**
 * The key as the file spells it, since letter case does not tell keys apart there.
 * @param {object | null | undefined} mapping
 * @param {string} key
 */
const spelling = (mapping, key) => Object.keys(mapping ?? {}).find((other) => other.trim().toLowerCase() === key.toLowerCase()) ?? key;

/**
 * An entry that is not by language is a fault, which saving mends.
 * @param {import("../setup/files.js").ConfigFile} file
 * @param {string} id
 * @returns {Record<string, Name>}
 */
function namesIn({ value }, id) {
  const entry = value?.[spelling(value, id)];
  return isMapping(entry) ? entry : {};
}

/**
 * @param {string} tag
 * @param {Name | undefined} written
 * @param {string} placeholder
 */
function nameRow(tag, written, placeholder) {
  const { name, gender: chosen = "" } = typeof written === "object" && written ? written : { name: written };
  const text = h("input", { value: name, lang: tag, placeholder, autocapitalize: "off", autocomplete: "off" });
  /** @type {[string, string][]} */
  const options = [["", word("gender.none")]];
  for (const value of new Set([...GENDERS, chosen])) {
    if (value) options.push([value, GENDERS.includes(value) ? word(`gender.${value}`) : value]);
  }
  const gender = select(options, chosen);
  return {
    tag,
    element: h("div", { class: "name", role: "group", "aria-label": languageName(tag) }, field(languageName(tag), text), field(word("gender.label"), gender)),
    /** @returns {Name | null} */
    read() {
      const typed = text.value.trim();
      if (!typed) return null;
      return gender.value ? { name: typed, gender: gender.value } : typed;
    },
  };
}

/** @param {import("../setup/files.js").Named} entity */
export async function editNames({ id, name }) {
  const [file, { locales }] = await Promise.all([readFile("names.yaml"), readStatus()]);
  const written = namesIn(file, id);
  const tags = new Set([...locales.map((tag) => spelling(written, tag)), ...Object.keys(written)]);
  const rows = [...tags].map((tag) => nameRow(tag, written[tag], name));
  const read = () => Object.fromEntries(rows.map((row) => [row.tag, row.read()]));
  const initial = read();
  const guard = conflictGuard(file, ({ path }) => readFile(path), ({ text }) => text);

  async function action() {
    const changes = changesBetween(initial, read());
    if (Object.keys(changes).length === 0) return;
    await guard.save((seen) => {
      const key = spelling(seen.value, id);
      const names = Object.entries({ ...namesIn(seen, id), ...changes }).filter(([, name]) => name !== null);
      return patchWithConsent(seen, { [key]: names.length > 0 ? Object.fromEntries(names) : null });
    });
    toast(word("common.saved"));
  }

  const content = [h("p", { class: "muted" }, word("sources.names-hint")), ...rows.map((row) => row.element), guard.element];
  dialog(name, content, { label: word("common.save"), action });
}
