// People: who is told, in which language, and where.

import { api } from "../api.js";
import { button, card, chip, emptyState, field, fill, h, languageSelect, toast, useStyles } from "../dom.js";
import { languageName, word } from "../words.js";
import { editPerson, hasFilters } from "./people/editor.js";
import { askToDelete, faultNotices, isConflict, noHomeNotice } from "./setup/editing.js";
import { asList, isMapping, newFile, patchFile, readFolder, readHome, readStatus, stemOf, toStem } from "./setup/files.js";

/** @typedef {import("./setup/files.js").ConfigFile} ConfigFile */
/** @typedef {import("./setup/files.js").Home} Home */
/** @typedef {{status: string, detail: string | null, narration: {title: string | null, text: string}}} Outcome */
/** @typedef {{id: string, targets: {target: string, trouble: Outcome | null}[]}} Standing */

/**
 * @typedef {object} Household
 * @property {ConfigFile[]} files
 * @property {Home | null} home
 * @property {import("../types.js").Status} status
 * @property {Standing[]} standings
 * @property {(focusOn?: string) => Promise<void>} refresh draws the page anew, with the focus on that file's card
 */

/** @param {HTMLElement} root */
export async function show(root) {
  /** The languages chosen for those not yet added, which outlive a redraw. */
  const chosenLanguages = new Map();
  const [home] = await Promise.all([readHome(), useStyles("pages/setup.css")]);

  /** @param {string} [focusOn] */
  async function refresh(focusOn) {
    const [files, status, { people }] = await Promise.all([readFolder("people"), readStatus(), api("GET", "people")]);
    const household = { files, home, status, standings: people, refresh };
    const cards = files.map((file) => personCard(file, household));
    const add = button(word("people.add-other"), () => editPerson(null, household), "primary");
    const offers = offersCard(household, chosenLanguages);
    const next = h("a", { class: "button", href: "#/sources" }, word("people.next"));
    fill(
      root,
      !home && noHomeNotice(),
      offers,
      cards.length > 0 && h("div", { class: "people" }, cards),
      cards.length > 0 || offers
        ? h("div", { class: "row spread" }, add, cards.length > 0 && next)
        : emptyState(word("people.empty"), word("people.empty-hint"), add),
    );
    if (focusOn) (cards[files.findIndex(({ path }) => path === focusOn)]?.querySelector("button") ?? add).focus();
  }
  await refresh();
}

/**
 * @param {string} id
 * @param {Home | null} home
 */
const targetName = (id, home) => [...(home?.notify ?? []), ...(home?.players ?? [])].find((target) => target.id === id)?.name ?? id;

/**
 * Home Assistant's persons who have no file yet.
 * @param {Household} household
 * @param {Map<string, string>} chosenLanguages
 */
function offersCard({ files, home, status, refresh }, chosenLanguages) {
  const offered = home?.persons.filter(({ id }) => !files.some(({ path }) => stemOf(path) === toStem(id))) ?? [];
  const rows = offered.map(({ id, name, notify }) => {
    const language = languageSelect(status.locales, chosenLanguages.get(id) ?? status.language, {
      onchange: () => chosenLanguages.set(id, language.value),
    });
    const add = async () => {
      const person = { name, locale: language.value, ...(notify.length > 0 && { notify }) };
      const { path } = await patchFile(newFile("people", id, files), person).catch(async (error) => {
        // They were added elsewhere meanwhile.
        if (isConflict(error)) await refresh();
        throw error;
      });
      await refresh(path);
    };
    const phones = notify.map((target) => targetName(target, home)).join(", ") || word("people.no-phone");
    return h(
      "li",
      { class: "offer", "aria-label": name },
      h("div", { class: "grow" }, h("h3", {}, name), h("small", {}, phones)),
      field(word("common.language"), language),
      button(word("editing.add"), add, "primary"),
    );
  });
  if (rows.length === 0) return null;
  return card(word("people.offers"), h("p", { class: "muted" }, word("people.offers-hint")), h("ul", { class: "list" }, rows));
}

/**
 * @param {string} name
 * @param {Outcome | null | undefined} outcome
 */
function targetRow(name, outcome) {
  const tone = outcome?.status === "delivered" ? "ok" : outcome?.status === "failed" ? "error" : "warning";
  return h(
    "li",
    {},
    h("div", { class: "row spread" }, h("span", {}, name), outcome && chip(outcome.narration.title ?? outcome.status, tone)),
    outcome && h("small", {}, outcome.narration.text, " ", outcome.detail),
  );
}

/**
 * @param {ConfigFile} file
 * @param {Household} household
 */
function personCard(file, household) {
  const { home, status, standings, refresh } = household;
  const id = stemOf(file.path);
  const person = file.value ?? {};
  const name = String(person.name ?? id);
  const standing = standings.find((other) => other.id === id);
  const isEditable = isMapping(file.value) || faultNotices(status, file.path).length === 0;
  const hasTargets = asList(person.notify).length + asList(person.speak).length > 0;
  const rows = standing?.targets.map(({ target, trouble }) => targetRow(targetName(target, home), trouble));
  const targets = h("ul", { class: "list targets", "aria-live": "polite" }, rows);

  async function test() {
    /** @type {{deliveries: (Outcome & {target: string})[]}} */
    const { deliveries } = await api("POST", `people/${encodeURIComponent(id)}/test`);
    fill(targets, deliveries.map((delivery) => targetRow(targetName(delivery.target, home), delivery)));
  }

  async function remove() {
    const isDeleted = await askToDelete(file);
    if (isDeleted) toast(word("common.deleted"));
    await refresh(file.path);
  }

  return h(
    "section",
    { class: "card person", "aria-label": name },
    h("h2", {}, name),
    isEditable &&
      h(
        "div",
        { class: "row" },
        chip(languageName(String(person.locale ?? status.language)), "info"),
        person.quiet_hours && chip(`${word("people.quiet")}: ${person.quiet_hours}`),
      ),
    hasFilters(person) && h("small", {}, word("people.filtered")),
    faultNotices(status, file.path),
    hasTargets ? targets : isEditable && h("p", { class: "muted" }, word("people.no-targets")),
    h(
      "div",
      { class: "actions" },
      hasTargets && standing && button(word("people.test"), test),
      isEditable && button(word("common.edit"), () => editPerson(file, household)),
      button(word("editing.remove"), remove, "danger"),
    ),
  );
}
