// Writes data/cldr/<locale>.tsv: the words that ICU4X lacks, for the units of data/units.tsv.
// A row is a unit and its `form=pattern` cells. A file holds only the rows that differ from its parent's.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

/** @typedef {Record<string, string>} Forms Patterns by `<case>-<category>` or `<category>`. */
/** @typedef {Record<string, Record<string, string>>} Table One width of CLDR's units.json. */

const MODULES = `${import.meta.dirname}/node_modules`;
const DATA = `${import.meta.dirname}/../../data`;
/** @type {Record<string, string>} */
const PREFIXES = {
  micro: "10p-6", milli: "10p-3", centi: "10p-2", kilo: "10p3", mega: "10p6", giga: "10p9",
  kibi: "1024p1", mebi: "1024p2", gibi: "1024p3", tebi: "1024p4",
};

/** @type {(path: string) => any} */
const readJson = (path) => JSON.parse(readFileSync(`${MODULES}/${path}`, "utf8"));
const levels = readJson("cldr-core/coverageLevels.json").effectiveCoverageLevels;
const parents = readJson("cldr-core/supplemental/parentLocales.json").supplemental.parentLocales.parentLocale;
const defaults = new Set(readJson("cldr-core/defaultContent.json").defaultContent);
const { likelySubtags } = readJson("cldr-core/supplemental/likelySubtags.json").supplemental;
const units = readFileSync(`${DATA}/units.tsv`, "utf8").trim().split("\n").slice(1).map((row) => row.split("\t")[1]);

/** @type {(locale: string) => string} */
function parentOf(locale) {
  const subtags = locale.split("-");
  const last = subtags.pop() ?? "";
  // A script that is not the language's usual one starts a lineage of its own.
  const isRoot = subtags.length === 0 || (last.length === 4 && !likelySubtags[subtags[0]].includes(last));
  const parent = parents[locale] ?? (isRoot ? "und" : subtags.join("-"));
  return defaults.has(parent) ? parentOf(parent) : parent;
}

/** @type {(forms: Forms | undefined, change: (pattern: string) => string) => Forms | undefined} */
const mapForms = (forms, change) =>
  forms && Object.fromEntries(Object.entries(forms).map(([form, pattern]) => [form, change(pattern)]));

/** @type {(table: Table, unit: string) => Record<string, string> | undefined} */
const entryOf = (table, unit) => table[Object.keys(table).find((key) => key.replace(/^[a-z]+-/, "") === unit) ?? ""];

/** @type {(table: Table, prefix: string) => string} */
const prefixWord = (table, prefix) => table[PREFIXES[prefix]]?.unitPrefixPattern.replace("{0}", "") ?? "";

/**
 * CLDR's own patterns, or else ones composed as UTS 35 describes under "Compound Units".
 * @type {(table: Table, unit: string, isLong: boolean) => Forms | undefined}
 */
function formsOf(table, unit, isLong) {
  const cells = Object.entries(entryOf(table, unit) ?? {}).filter(([key]) => key.includes("-count-"));
  if (cells.length > 0) {
    return Object.fromEntries(cells.map(([key, text]) => [key.replace("-count", "").replace("unitPattern-", ""), text]));
  }
  if (unit.includes("-per-")) {
    const [above, below] = unit.split("-per-");
    const own = entryOf(table, below)?.perUnitPattern;
    const singular = formsOf(table, below, isLong) ?? {};
    const word = (singular["accusative-one"] ?? singular.one ?? singular.other).replace("{0}", "").trim();
    // A voice cannot say a slash, which some languages keep even in their long patterns.
    const per = own && !(isLong && own.includes("/")) ? own : table.per.compoundUnitPattern.replace("{1}", word);
    return mapForms(formsOf(table, above, isLong), (pattern) => per.replace("{0}", pattern));
  }
  const prefix = Object.keys(PREFIXES).find((name) => unit.startsWith(name)) ?? "";
  const [base, word] = [unit.slice(prefix.length), prefixWord(table, prefix)];
  if (base === "watt-hour") {
    const kilo = new RegExp(prefixWord(table, "kilo"), "i");
    const forms = formsOf(table, "kilowatt-hour", isLong);
    return forms && kilo.test(forms.other) ? mapForms(forms, (pattern) => pattern.replace(kilo, word)) : undefined;
  }
  // Symbols do not compose reliably ("Mibyte"), so those are left as Home Assistant spells them.
  if (!isLong) return undefined;
  return mapForms(formsOf(table, base, true), (pattern) =>
    pattern.replace(/(?<=\{0\}\s*)\p{L}|^\p{L}/u, (letter) => word + letter.toLowerCase()));
}

/**
 * Leaves out each form that lookup would find anyway: a case falls back to none, and a category to `other`.
 * @type {(forms: Forms | undefined, width: string) => string[]}
 */
function cellsOf(forms, width) {
  const isNeeded = (/** @type {[string, string]} */ [form, pattern]) =>
    form === "other" || pattern !== (form.includes("-") ? (forms?.[form.split("-")[1]] ?? forms?.other) : forms?.other);
  return Object.entries(forms ?? {}).filter(isNeeded).map(([form, pattern]) => `${width}${form}=${pattern}`);
}

/**
 * The words for the minus and decimal signs, from the rules for spelling numbers out.
 * @type {(locale: string) => string[]}
 */
function signsOf(locale) {
  const path = `${MODULES}/cldr-rbnf/rbnf/${locale.replaceAll("-", "_")}-SpelloutRules.txt`;
  if (!existsSync(path)) return locale === "und" ? [] : signsOf(parentOf(locale));
  const rules = readFileSync(path, "utf8");
  /** @type {(rule: string) => string | undefined} */
  const infix = (rule) => rules.match(new RegExp(`^${rule}: <[^<]*<(\\s?\\p{L}[\\p{L}\\p{M}]*\\s?)>`, "mu"))?.[1];
  const [minus, point] = [rules.match(/^-x: (\p{L}[^<>=;]*)>>;/mu)?.[1], infix("x\\.x")];
  const signs = { minus, point, comma: infix("x,x") ?? point };
  return Object.entries(signs).filter(([, word]) => word).map(([sign, word]) => `${sign}=${word}{0}`);
}

/** @type {(locale: string) => string[]} */
function rowsOf(locale) {
  if (locale === "und") return [];
  const { long, short } = readJson(`cldr-units-full/main/${locale}/units.json`).main[locale].units;
  // Japanese is written with no space before a counter, though CLDR has one. "Per hour" is 毎時, not 毎時間.
  const tighten = (/** @type {string} */ cell) =>
    locale === "ja"
      ? cell.replace(/(?<=\{0\}) (?=[\u3040-\u9fff])|(?<=[\u3040-\u9fff]) (?=\{0\})/g, "").replace("毎時間", "毎時")
      : cell;
  const row = (/** @type {string} */ unit) =>
    [unit, ...cellsOf(formsOf(short, unit, false), "short-"), ...cellsOf(formsOf(long, unit, true), "")].map(tighten);
  return [["signs", ...signsOf(locale)], ...units.map(row)].filter((cells) => cells.length > 1).map((cells) => cells.join("\t"));
}

rmSync(`${DATA}/cldr`, { recursive: true, force: true });
mkdirSync(`${DATA}/cldr`);
const locales = readdirSync(`${MODULES}/cldr-units-full/main`).filter((locale) => levels[locale] === "modern");
for (const locale of locales) {
  const inherited = new Set(rowsOf(parentOf(locale)));
  const rows = rowsOf(locale).filter((row) => !inherited.has(row));
  if (rows.length > 0) writeFileSync(`${DATA}/cldr/${locale}.tsv`, `${rows.join("\n")}\n`);
}
