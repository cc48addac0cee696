// Status: each connection and file problem with what to do about it, and the package for Home Assistant.

import { addressOf, api, poll } from "../api.js";
import { button, card, chip, facts, fill, h, messageOf, notice, redrawer, toast, useStyles } from "../dom.js";
import { languageName, word } from "../words.js";

/** @typedef {import("../types.js").Status} Status */

const REFRESH_MS = 3000;
const LINKS = ["home_assistant", "mqtt", "llm", "redis", "store"];
/** @type {Record<string, import("../dom.js").Tone>} */
const STATE_TONES = { ok: "ok", off: "neutral", down: "error" };
/** The page that edits a file, by the first part of its path. */
const EDITORS = new Map([["people", "people"], ["rules", "sources"], ["names.yaml", "sources"], ["locales", "messages"]]);

/**
 * @param {string} name
 * @param {import("../types.js").Link} link
 */
const linkRow = (name, { state, detail }) =>
  h(
    "li",
    {},
    h("div", { class: "row spread" }, h("h3", {}, word(`link.${name}`)), chip(word(`link.${state}`), STATE_TONES[state])),
    detail && h(state === "down" ? "pre" : "code", {}, detail),
    state !== "ok" && h("p", { class: state === "off" && "muted" }, word(`advice.${name}-${state}`)),
  );

/** @param {import("../types.js").Fault} fault */
function faultRow({ path, line, column, message }) {
  const editor = EDITORS.get(path.split("/")[0]);
  const place = h("code", {}, [path, line, column].filter(Boolean).join(":"));
  return h(
    "li",
    {},
    h("div", { class: "row spread" }, h("strong", {}, place), editor && h("a", { href: `#/${editor}` }, word(`nav.${editor}`))),
    h("pre", { lang: "en" }, message),
  );
}

/** @param {Status["faults"]} faults */
const faultList = (faults) =>
  faults.length === 0
    ? h("p", { class: "muted" }, word("status.no-faults"))
    : [h("p", {}, word("advice.faults")), h("ul", { class: "list" }, faults.map(faultRow))];

/** @param {Status} status */
function packageText(status) {
  const url = new URL("api/v1/render", addressOf(status));
  // The opening comment asks for the address as a secret, which is no longer needed.
  return status.package.replace(/^(#.*\n|\n)+/, "").replace("!secret iris_render_url", () => url.href);
}

/** @param {HTMLElement} element */
async function copyText(element) {
  getSelection()?.selectAllChildren(element);
  // Plain HTTP, as on most home networks, has no `navigator.clipboard`.
  if (navigator.clipboard) await navigator.clipboard.writeText(element.textContent ?? "");
  else if (!document.execCommand("copy")) return;
  toast(word("package.copied"));
}

/** @param {Status} status */
function packageCard(status) {
  const yaml = h("pre", { class: "package", tabindex: 0, role: "region", "aria-label": word("package.title") }, packageText(status));
  return card(
    word("package.title"),
    h("p", { class: "muted" }, word("package.purpose")),
    h(
      "ol",
      { class: "steps" },
      h("li", {}, word("package.save"), yaml, button(word("package.copy"), () => copyText(yaml), "primary")),
      h("li", {}, word("package.include"), h("pre", {}, "homeassistant:\n  packages: !include_dir_named packages")),
      h("li", {}, word("package.secret"), h("pre", {}, "iris_authorization: Bearer YOUR_TOKEN")),
      h("li", {}, word("package.restart")),
    ),
  );
}

/** @param {Status} status */
const about = ({ version, languages }) =>
  facts([
    [word("status.version"), version],
    [word("status.languages"), h("div", { class: "row" }, languages.map((tag) => h("span", { lang: tag }, chip(languageName(tag)))))],
  ]);

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function show(root, signal) {
  const summary = h("div");
  const links = h("ul", { class: "list" });
  const faults = h("div", { class: "stack" });
  const drawSummary = redrawer(summary, (/** @type {[import("../dom.js").Tone, string]} */ [tone, text]) => notice(tone, text));
  const drawLinks = redrawer(links, (/** @type {Status["links"]} */ all) => LINKS.map((name) => linkRow(name, all[name])));
  const drawFaults = redrawer(faults, faultList);
  const refresh = async () => {
    /** @type {Status} */
    const status = await api("GET", "status", { signal });
    const healthy = status.faults.length === 0 && LINKS.every((name) => status.links[name].state !== "down");
    drawSummary(healthy ? ["ok", word("status.healthy")] : ["warning", word("status.unhealthy")]);
    drawLinks(status.links);
    drawFaults(status.faults);
    return status;
  };
  const [status] = await Promise.all([refresh(), useStyles("pages/status.css")]);
  fill(
    root,
    summary,
    h(
      "div",
      { class: "grid" },
      card(word("status.links"), links),
      h("div", { class: "stack" }, card(word("status.files"), faults), card(word("status.about"), about(status))),
    ),
    packageCard(status),
  );
  void poll(REFRESH_MS, signal, refresh, (error) => drawSummary(["error", messageOf(error)]));
}
