// The dialog that adds or edits one person. It writes only the keys whose controls were changed.

import { button, dialog, field, fill, h, languageSelect, select, toast } from "../../dom.js";
import { word } from "../../words.js";
import { conflictGuard, patchWithConsent } from "../setup/editing.js";
import { absentFile, asList, changesBetween, newFile, readFile, readFolder } from "../setup/files.js";

/** @typedef {import("../setup/files.js").Named} Named */
/** @typedef {import("../setup/files.js").Home} Home */

const SEVERITIES = ["info", "warning", "critical"];

/**
 * Whether a person's file narrows their events in a way that has no control here.
 * @param {{keys?: unknown, when?: unknown}} person
 */
export const hasFilters = ({ keys, when }) => asList(keys).length + asList(when).length > 0;

/**
 * @param {import("../setup/files.js").ConfigFile | null} listed null for someone new
 * @param {import("../people.js").Household} household
 */
export async function editPerson(listed, { home, status, refresh }) {
  const file = listed ? await readFile(listed.path) : absentFile("");
  const person = file.value ?? {};
  const name = h("input", { value: person.name, required: !listed, autocomplete: "off" });
  const locale = String(person.locale ?? status.language);
  const language = languageSelect([...new Set([...status.locales, locale])], locale);
  const severity = select(
    SEVERITIES.map((level) => [level, word(`people.from-${level}`)]),
    String(person.min_severity).toLowerCase(),
  );
  const notify = notifyTargets(asList(person.notify), home?.notify ?? []);
  const speak = speakers(asList(person.speak), home, language);
  const quiet = quietHours(person.quiet_hours);

  /** @returns {Record<string, unknown>} null stands for a key that is left out */
  const read = () => ({
    name: name.value.trim() || null,
    locale: language.value,
    notify: notify.read(),
    speak: speak.read(),
    quiet_hours: quiet.read(),
    min_severity: severity.value === "info" ? null : severity.value,
  });
  const initial = read();
  const guard = conflictGuard(file, ({ path }) => readFile(path), ({ text }) => text);

  /** @param {import("../setup/files.js").ConfigFile} seen */
  function write(seen) {
    const filled = Object.fromEntries(Object.entries(read()).filter(([, value]) => value !== null));
    return patchWithConsent(seen, seen.version === null ? filled : changesBetween(initial, read()));
  }

  let savedPath = "";
  async function action() {
    const saved = listed ? await guard.save(write) : await write(newFile("people", name.value, await readFolder("people")));
    savedPath = saved.path;
    toast(word("common.saved"));
  }

  const content = [
    h("div", { class: "fields" }, field(word("people.name"), name), field(word("common.language"), language)),
    notify.element,
    speak.element,
    quiet.element,
    field(word("people.tell"), severity, hasFilters(person) ? word("people.filtered") : undefined),
    guard.element,
  ];
  const title = word(listed ? "people.edit" : "people.add-other");
  await new Promise((resolve) => dialog(title, content, { label: word("common.save"), action }).addEventListener("close", resolve));
  if (savedPath) await refresh(savedPath);
}

/**
 * @param {string} legend
 * @param {import("../../dom.js").Child[]} children
 */
const group = (legend, ...children) => h("fieldset", { class: "group" }, h("legend", {}, legend), ...children);

/**
 * @param {string[]} chosen
 * @param {Named[]} offered
 */
function notifyTargets(chosen, offered) {
  const ids = [...new Set([...chosen, ...offered.map(({ id }) => id)])];
  const boxes = ids.map((id) => h("input", { type: "checkbox", value: id, checked: chosen.includes(id) }));
  const typed = h("input", { placeholder: "notify.mobile_app_…", autocapitalize: "off", spellcheck: "false" });
  const rows = boxes.map((box) => {
    const name = offered.find(({ id }) => id === box.value)?.name;
    return h("label", { class: "tick" }, box, h("span", {}, name ?? box.value, name && h("small", {}, box.value)));
  });
  return {
    element: group(word("people.notify"), rows.length > 0 && h("div", { class: "ticks" }, rows), field(word("people.other-target"), typed)),
    read() {
      const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
      const targets = [...new Set([...ticked, ...typed.value.split(/[\s,]+/).filter(Boolean)])];
      return targets.length > 0 ? targets : null;
    },
  };
}

/**
 * A list to pick from, or a field for an id if Home Assistant offers nothing.
 * @param {Named[]} offered
 * @param {string | undefined} chosen
 * @param {string} placeholder
 */
function entityChoice(offered, chosen, placeholder) {
  if (offered.length === 0) return h("input", { value: chosen, placeholder, required: true, autocapitalize: "off" });
  const all = chosen && !offered.some(({ id }) => id === chosen) ? [...offered, { id: chosen, name: chosen }] : offered;
  return select(all.map(({ id, name }) => [id, name]), chosen ?? "");
}

/** @param {string} tag as any engine spells it */
const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/**
 * @param {{player?: string, tts?: string}[]} written their other keys are kept
 * @param {Home | null} home
 * @param {HTMLSelectElement} language
 */
function speakers(written, home, language) {
  const voices = home?.voices ?? [];
  /** @param {{languages: string[]}} voice */
  const speaksIt = ({ languages }) => languages.length === 0 || languages.map(languageOf).includes(languageOf(language.value));
  const list = h("div", { class: "stack" });
  /** @type {Set<() => object>} */
  const readers = new Set();

  /** @param {{player?: string, tts?: string} | null} speaker */
  function addRow(speaker) {
    const player = entityChoice(home?.players ?? [], speaker?.player, "media_player.…");
    const tts = entityChoice(voices, speaker?.tts ?? voices.find(speaksIt)?.id, "tts.…");
    const warning = h("small", { class: "caution", role: "status" });
    const warn = () => fill(warning, voices.some((voice) => voice.id === tts.value && !speaksIt(voice)) && word("people.voice-lacks"));
    const read = () => ({ ...speaker, tts: tts.value.trim(), player: player.value.trim() });
    const remove = button(word("editing.remove"), () => (readers.delete(read), row.remove(), add.focus()), "danger");
    const row = h("div", {}, h("div", { class: "fields" }, field(word("people.speaker"), player), field(word("people.voice"), tts), remove), warning);
    for (const control of [tts, language]) control.addEventListener("change", warn);
    warn();
    readers.add(read);
    list.append(row);
    return player;
  }

  const add = button(word("people.add-speaker"), () => addRow(null).focus());
  written.forEach(addRow);
  return {
    element: group(word("people.speakers"), list, h("div", {}, add)),
    read: () => (readers.size > 0 ? [...readers].map((read) => read()) : null),
  };
}

/**
 * A file's `7` or `24:00` as a time field needs it.
 * @param {string} time
 */
function clockTime(time) {
  const [hour, minute = 0] = time.split(":").map(Number);
  return [hour % 24, minute].map((part) => String(part).padStart(2, "0")).join(":");
}

/** @param {unknown} written */
function quietHours(written) {
  const times = written ? String(written).split(/[-–—]/).map(clockTime) : ["22:00", "07:00"];
  const [from, until] = [0, 1].map((index) => h("input", { type: "time", value: times[index], required: true }));
  const range = h("fieldset", { class: "fields" }, field(word("people.from"), from), field(word("people.until"), until));
  const sync = () => (range.hidden = range.disabled = !isOn.checked);
  const isOn = h("input", { type: "checkbox", checked: Boolean(written), onchange: sync });
  sync();
  const label = h("label", { class: "tick" }, isOn, h("span", {}, word("people.quiet"), h("small", {}, word("people.quiet-hint"))));
  return { element: h("div", { class: "group" }, label, range), read: () => (isOn.checked ? `${from.value}-${until.value}` : null) };
}
