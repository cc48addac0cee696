// The rule files, and the editor of one with its dry run.

import { api } from "../../api.js";
import { button, card, chip, emptyState, field, fill, h, notice, toast } from "../../dom.js";
import { word } from "../../words.js";
import { codeForm, whileTyping } from "../setup/code.js";
import { askToDelete, faultNotices, routeQuery } from "../setup/editing.js";
import { absentFile, asList, newFile, putFile, readFile, readFolder, readStatus, stemOf } from "../setup/files.js";
import { dryRun } from "./dry-run.js";

const LIST_ROUTE = "#/sources/rules";
const EXAMPLE = { entity: "binary_sensor.front_door" };
const TEMPLATE = `entity: ${EXAMPLE.entity}
when: "{{ state == 'on' }}"
for: 5m
message_key: home.door.left_open
params:
  name: "{{ entity_id }}"
  duration: "{{ waited }}"
`;

/** @param {string} path */
export const ruleRoute = (path) => `${LIST_ROUTE}?${new URLSearchParams({ path })}`;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function showRules(root, signal) {
  const path = routeQuery().get("path");
  if (path?.startsWith("rules/")) await showEditor(root, signal, await readFile(path));
  else if (routeQuery().has("new")) await showEditor(root, signal, absentFile(""));
  else await showList(root);
}

/** @param {HTMLElement} root */
async function showList(root) {
  /** @type {Promise<{rules: {name: string, last_fault: string | null}[]}>} */
  const inForce = api("GET", "rules");
  const [files, status, { rules }] = await Promise.all([readFolder("rules"), readStatus(), inForce]);
  const add = h("a", { class: "button primary", href: `${LIST_ROUTE}?new` }, word("rules.new"));
  if (files.length === 0) return fill(root, emptyState(word("rules.empty"), word("rules.empty-hint"), add));
  const rows = files.map(({ path, value }) => {
    const labels = new Set(asList(value).map((entry) => entry?.preset ?? entry?.message_key).filter(Boolean));
    const failing = rules.filter(({ name, last_fault }) => last_fault && name.split("/")[0] === stemOf(path));
    return h(
      "li",
      { class: "stack" },
      h("div", { class: "row spread" }, h("a", { href: ruleRoute(path) }, path), h("div", { class: "row" }, [...labels].map((label) => chip(String(label))))),
      faultNotices(status, path),
      failing.map(({ last_fault }) => notice("warning", last_fault)),
    );
  });
  fill(root, card(null, h("ul", { class: "list" }, rows)), h("div", {}, add));
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {import("../setup/files.js").ConfigFile} file a new one has no path yet
 */
async function showEditor(root, signal, file) {
  const name = h("input", { required: true, autocomplete: "off" });

  async function remove() {
    if (!(await askToDelete(await readFile(file.path)))) return;
    form.forgetDraft();
    toast(word("common.deleted"));
    location.hash = LIST_ROUTE;
  }

  const form = codeForm({
    label: word("rules.text"),
    hint: word("rules.text-hint"),
    stored: file,
    template: TEMPLATE,
    textOf: ({ text }) => text,
    reread: ({ path }) => readFile(path),
    write: async (seen, text) => putFile(seen.path ? seen : newFile("rules", name.value, await readFolder("rules")), text),
    onSaved: ({ path }) => signal.aborted || (location.hash = ruleRoute(path)),
    back: LIST_ROUTE,
    above: [file.path ? h("h2", {}, file.path) : field(word("rules.name"), name)],
    actions: file.version ? [button(word("common.delete"), remove, "danger")] : [],
  });
  const trial = dryRun(file.text === null ? EXAMPLE : asList(file.value)[0], form.code);
  const columns = h("div", { class: "beside" }, form.element, trial.element);
  fill(root, columns);
  await whileTyping(columns, signal, trial.refresh);
}
