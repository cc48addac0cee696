// The panel's language: its words, and how it writes numbers and times.

const STORAGE_KEY = "iris-narrator.locale";

/** @type {{locale: string, words: Record<string, string>}} */
let current = { locale: "en", words: {} };

/**
 * Loads the words of `chosen` and remembers it. The default is the last choice, else the instance's language.
 * @param {string} [chosen]
 */
export async function loadWords(chosen) {
  const wanted = chosen ?? localStorage.getItem(STORAGE_KEY);
  const reply = await fetch(wanted ? `panel/words.json?locale=${encodeURIComponent(wanted)}` : "panel/words.json");
  if (!reply.ok) throw new Error(`${reply.status} ${reply.statusText}`);
  current = await reply.json();
  document.documentElement.lang = current.locale;
  if (chosen) localStorage.setItem(STORAGE_KEY, chosen);
}

/** The tag of the panel's language. */
export const locale = () => current.locale;

/** @param {string} id such as `nav.feed`, for the attribute `.feed` of the message `panel-nav` */
export const word = (id) => current.words[id] ?? id;

/**
 * What a language calls itself.
 * @param {string} tag
 */
export function languageName(tag) {
  try {
    const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
    return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
  } catch {
    // A sender may name a language that Intl refuses.
    return tag;
  }
}

/** @param {number} value */
export const formatNumber = (value) => value.toLocaleString(locale());

/**
 * @param {string | number} time RFC 3339, or epoch seconds
 * @param {Intl.DateTimeFormatOptions} [style] by default the clock time, and the date too unless it is today's
 */
export function formatTime(time, style) {
  const date = new Date(Number.isFinite(Number(time)) ? Number(time) * 1000 : time);
  if (Number.isNaN(date.getTime())) return String(time);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(locale(), style ?? { dateStyle: today ? undefined : "medium", timeStyle: "short" });
}

/**
 * The languages in use, then the others that have a catalog.
 * @param {import("./types.js").Status} status
 */
export const knownLanguages = (status) => [...new Set([...status.languages, ...status.locales])];
