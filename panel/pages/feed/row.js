// One event as a line of the feed.

import { chip, h } from "../../dom.js";
import { formatTime, word } from "../../words.js";

/** @type {Record<string, import("../../dom.js").Tone>} */
export const SEVERITY_TONES = { info: "info", warning: "warning", critical: "error" };

/**
 * Says how a narration falls short of the reader's language, if it does.
 * @param {import("../../types.js").Narration} narration
 */
export const shortfalls = ({ fallback, translation = "none" }) => [
  fallback && chip(word(`fallback.${fallback}`)),
  !["none", "done"].includes(translation) && chip(word(`untranslated.${translation}`)),
];

/**
 * @param {import("../../types.js").Envelope} event
 * @param {() => unknown} open
 */
export function eventRow(event, open) {
  const { narration, severity } = event;
  const tone = SEVERITY_TONES[severity];
  const heading = h(
    "span",
    { class: "row" },
    narration.title && h("strong", { lang: narration.locale, dir: "auto" }, narration.title),
    severity !== "info" && chip(word(`severity.${severity}`), tone),
    event.revision > 0 && chip(word("feed.revised")),
    shortfalls(narration),
  );
  return h(
    "li",
    {},
    h(
      "button",
      { type: "button", class: `event ${tone}`, "aria-haspopup": "dialog", onclick: open },
      h("span", { class: "said" }, heading, h("span", { class: "text", lang: narration.locale, dir: "auto" }, narration.text)),
      h("span", { class: "about" }, h("time", {}, formatTime(event.occurred_at)), h("code", {}, event.message_key)),
    ),
  );
}
