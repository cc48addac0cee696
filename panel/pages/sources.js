// Sources: what is announced. `#/sources` has the entities, and `#/sources/presets` and `#/sources/rules` the rest.

import { h, useStyles } from "../dom.js";
import { word } from "../words.js";
import { showEntities } from "./sources/entities.js";
import { showPresets } from "./sources/presets.js";
import { showRules } from "./sources/rules.js";

/** @type {Record<string, (root: HTMLElement, signal: AbortSignal) => Promise<void>>} */
const SECTIONS = { entities: showEntities, presets: showPresets, rules: showRules };

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function show(root, signal) {
  await useStyles("pages/setup.css");
  const names = Object.keys(SECTIONS);
  const current = names.find((name) => name === location.hash.split(/[/?]/)[2]) ?? "entities";
  const tabs = names.map((name) =>
    h("a", { class: "button", href: `#/sources/${name}`, "aria-current": name === current && "page" }, word(`sources.${name}`)),
  );
  const section = h("div", { class: "stack" });
  root.append(h("nav", { class: "row sections", "aria-label": word("nav.sources") }, tabs), section);
  // The link that was followed has gone with the last page.
  if (document.activeElement === document.body && location.hash.includes("/sources/")) tabs[names.indexOf(current)].focus();
  await SECTIONS[current](section, signal);
}
