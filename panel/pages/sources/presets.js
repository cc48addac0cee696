// The bundled presets, each on while a rule file names it.

import { addressOf, api } from "../../api.js";
import { field, fill, h, notice } from "../../dom.js";
import { word } from "../../words.js";
import { discardFile, faultNotices, ruleFaultNotices } from "../setup/editing.js";
import { asList, isMapping, newFile, patchFile, presetOf, readFolder, readStatus, stemOf } from "../setup/files.js";
import { ruleRoute } from "./rules.js";

/**
 * With the product's name, and the link of the status that it needs. The entities stand for `home_assistant`.
 * @type {{preset: string, product: string, link?: string}[]}
 */
const PRESETS = [
  { preset: "zigbee2mqtt", product: "Zigbee2MQTT", link: "mqtt" },
  { preset: "frigate", product: "Frigate", link: "mqtt" },
  { preset: "alertmanager", product: "Alertmanager" },
  { preset: "grafana", product: "Grafana" },
  { preset: "uptime_kuma", product: "Uptime Kuma" },
  { preset: "iris", product: "IRIS", link: "redis" },
];

/** @typedef {{files: import("../setup/files.js").ConfigFile[], status: import("../../types.js").Status, hooks: string[]}} State */

/** @returns {Promise<State>} */
async function readState() {
  /** @type {Promise<{rules: {source: string, addresses: string[]}[]}>} */
  const inForce = api("GET", "rules");
  const [files, status, { rules }] = await Promise.all([readFolder("rules"), readStatus(), inForce]);
  return { files, status, hooks: rules.filter(({ source }) => source === "hook").flatMap(({ addresses }) => addresses) };
}

/** @param {HTMLElement} root */
export async function showPresets(root) {
  const state = await readState();
  const unreadable = state.files.filter(({ value }) => value === null);
  fill(root, ruleFaultNotices(state.status, unreadable), PRESETS.map((preset) => presetCard(preset, state)));
}

/**
 * @param {(typeof PRESETS)[number]} about
 * @param {State} state
 */
function presetCard({ preset, product, link }, state) {
  const toggle = h("input", { type: "checkbox", role: "switch", onclick, onchange });
  const details = h("div", { class: "stack" });
  const naming = () => state.files.filter(({ value }) => asList(value).some((entry) => presetOf(entry) === preset));

  /** @param {Event} event */
  function onclick(event) {
    if (toggle.hasAttribute("aria-busy")) event.preventDefault();
  }

  async function onchange() {
    toggle.setAttribute("aria-busy", "true");
    try {
      if (toggle.checked) await patchFile(newFile("rules", preset, state.files), { preset });
      else for (const file of naming()) await discardFile(file, ["preset"]);
    } finally {
      state = await readState().catch(() => state);
      toggle.removeAttribute("aria-busy");
      draw();
    }
  }

  /** @param {string} hook */
  function hookField(hook) {
    const base = addressOf(state.status);
    const value = new URL(`api/v1/hooks/${encodeURIComponent(hook)}`, base).href;
    /** @type {HTMLInputElement} */
    const address = h("input", { class: "mono", readonly: true, value, onfocus: () => address.select() });
    return field(word("sources.hook"), address, word("sources.hook-hint"));
  }

  function draw() {
    const files = naming();
    toggle.checked = files.length > 0;
    // A file with several entries holds more than this preset, and is changed as text.
    toggle.disabled = files.some(({ value }) => !isMapping(value));
    fill(
      details,
      toggle.checked && link && state.status.links[link].state === "off" && notice("warning", word(`sources.needs-${link}`)),
      files.flatMap(({ path }) => [
        ...faultNotices(state.status, path),
        state.hooks.includes(stemOf(path)) && hookField(stemOf(path)),
        h("p", {}, h("a", { href: ruleRoute(path) }, word("sources.options"))),
      ]),
    );
  }

  draw();
  return h(
    "section",
    { class: "card", "aria-label": product },
    h("label", { class: "row spread" }, h("h2", {}, product), toggle),
    h("p", { class: "muted" }, word(`preset.${preset}`)),
    details,
  );
}
