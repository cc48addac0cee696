// Home Assistant's entities by area, each with a tick that is saved at once.

import { button, card, chip, emptyState, field, fill, h, toast } from "../../dom.js";
import { locale, word } from "../../words.js";
import { matchesSearch, noHomeNotice, ruleFaultNotices } from "../setup/editing.js";
import { readFolder, readHome, readStatus } from "../setup/files.js";
import { editNames } from "./names.js";
import { ruleRoute } from "./rules.js";
import { announcedByRule, announceSafetySensors, knownEntities, listedIn, safetySensors, tick, untick } from "./ticks.js";

/** @typedef {import("../setup/files.js").Entity} Entity */
/** @typedef {{entity: Entity, box: HTMLInputElement, element: HTMLElement}} Row */

/** @param {HTMLElement} root */
export async function showEntities(root) {
  const [home, files, status] = await Promise.all([readHome(), readFolder("rules"), readStatus()]);
  const all = home?.entities ?? [];
  const known = await knownEntities(all);
  const [safety, fixed] = await Promise.all([safetySensors(known), announcedByRule(files, known)]);
  const suggestion = h("div");
  const areas = h("div", { class: "stack" });
  const search = h("input", { type: "search", oninput: filter });
  const nothing = emptyState(word("editing.no-match"), word("sources.no-match-hint"));
  /** @type {Map<string, Row>} */
  const rows = new Map();
  /** @type {Promise<unknown>} */
  let lastChange = Promise.resolve();
  let lastRead = files;

  /**
   * Changes go one at a time, since each rewrites the list that the one before left.
   * @param {() => Promise<void>} write
   */
  function change(write) {
    // Closing the tab would lose a change that still waits its turn.
    const warn = (/** @type {Event} */ event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    const done = lastChange.then(write).finally(() => removeEventListener("beforeunload", warn));
    const synced = done.catch(() => {}).then(async () => {
      try {
        lastRead = await readFolder("rules");
      } finally {
        // A tick that still waits its turn stays as the reader set it. One that was not saved must not stay.
        if (lastChange === settled) sync(lastRead);
      }
    });
    const settled = synced.catch(() => {});
    lastChange = settled;
    return Promise.all([done, synced]);
  }

  /** @param {Entity} entity */
  function addRow(entity) {
    const { id, name } = entity;
    const path = fixed.get(id);
    const isSafety = safety.includes(entity);
    const onchange = () => {
      const isWanted = box.checked;
      return change(() => (isWanted ? tick([id]) : untick(id)));
    };
    /** @type {HTMLInputElement} */
    const box = h("input", { type: "checkbox", disabled: Boolean(path), onchange });
    const element = h(
      "li",
      { class: "entity", "aria-label": name },
      h("label", { class: "tick grow" }, box, h("span", {}, name, name !== id && h("small", {}, id))),
      isSafety && chip(word("sources.safety"), "warning"),
      // A rain or soil sensor that is ticked raises a critical alarm.
      !isSafety && entity.device_class === "moisture" && chip(word("sources.as-leak")),
      path && h("a", { href: ruleRoute(path), title: word("sources.by-rule") }, h("code", {}, path)),
      button(word("sources.names"), () => editNames(entity)),
    );
    rows.set(id, { entity, box, element });
  }

  /** @param {import("../setup/files.js").ConfigFile[]} latest */
  function sync(latest) {
    const listed = new Set(latest.flatMap(listedIn));
    const unlisted = [...listed].filter((id) => !rows.has(id) && !id.includes("*"));
    for (const id of unlisted) addRow(all.find((entity) => entity.id === id) ?? { id, name: id, area: null, device_class: null, icon: null });
    if (unlisted.length > 0 || !areas.firstChild) fill(areas, areaCards([...rows.values()]));
    for (const [id, { box }] of rows) box.checked = listed.has(id) || fixed.has(id);
    suggest(safety.filter(({ id }) => !rows.get(id)?.box.checked));
    filter();
  }

  /** @param {Entity[]} unannounced */
  function suggest(unannounced) {
    if (unannounced.length === 0) return fill(suggestion);
    const accept = async () => {
      // A second rule for a class that has one would tell its alarms twice.
      const hasRule = safety.some(({ id }) => fixed.has(id));
      await change(() => (hasRule ? tick(unannounced.map(({ id }) => id)) : announceSafetySensors(safety)));
      await showEntities(root);
      toast(word("common.saved"));
      root.querySelector("input")?.focus();
    };
    const names = h("div", { class: "row" }, unannounced.map(({ name }) => chip(name, "warning")));
    const action = h("div", {}, button(word("sources.accept"), accept, "primary"));
    fill(suggestion, card(word("sources.suggested"), h("p", { class: "muted" }, word("sources.suggested-hint")), names, action));
  }

  function filter() {
    for (const { entity, element } of rows.values()) {
      element.hidden = !matchesSearch(search.value, entity.name, entity.id, entity.area, entity.device_class);
    }
    for (const area of areas.querySelectorAll("section")) area.hidden = !area.querySelector("li:not([hidden])");
    nothing.hidden = areas.querySelector("li:not([hidden])") !== null;
  }

  known.forEach(addRow);
  sync(files);
  fill(
    root,
    !home && noHomeNotice(),
    ruleFaultNotices(status, files),
    suggestion,
    field(word("common.search"), search, word("sources.entities-hint")),
    areas,
    nothing,
    typedEntityForm((id) => change(() => tick([id]))),
  );
}

/**
 * By name, and those with no area last.
 * @param {Row[]} rows
 */
function areaCards(rows) {
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  rows.sort((one, other) => compare(one.entity.name, other.entity.name));
  const areas = [...new Set(rows.map(({ entity }) => entity.area ?? ""))];
  return areas
    .sort((one, other) => Number(!one) - Number(!other) || compare(one, other))
    .map((area) => {
      const members = rows.filter(({ entity }) => (entity.area ?? "") === area).map(({ element }) => element);
      return card(area || word("sources.no-area"), h("ul", { class: "list" }, members));
    });
}

/** @param {(id: string) => Promise<unknown>} add */
function typedEntityForm(add) {
  const id = h("input", {
    required: true,
    pattern: "\\w+\\.\\w+",
    placeholder: "binary_sensor.front_door",
    autocapitalize: "off",
    spellcheck: "false",
  });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    await add(id.value.toLowerCase());
    id.value = "";
  };
  return h("form", { class: "fields", onsubmit }, field(word("sources.by-id"), id), h("button", { type: "submit" }, word("editing.add")));
}
