// Tries a rule's text on sample inputs, and shows each event or why there was none.

import { api, Problem } from "../../api.js";
import { card, chip, fill, h, messageOf, notice } from "../../dom.js";
import { locale, word } from "../../words.js";
import { codeField } from "../setup/code.js";
import { asList, presetOf } from "../setup/files.js";

/** @typedef {{reason: string, detail: string | null, event: {message_key: string} | null, narration: {text: string}}} Outcome */
/** @typedef {{sample: number | null, seconds: number, outcomes: Outcome[]}} Trial */

/**
 * Inputs of the shape that a file's entry takes, for the reader to fill in.
 * @param {any} entry
 * @returns {object[]}
 */
function startingSamples(entry) {
  const preset = presetOf(entry);
  if (entry?.entity || entry?.device_class || preset === "home_assistant") {
    const entity = String(asList(entry.entity ?? entry.entities)[0] ?? "binary_sensor.cellar").replaceAll("*", "a");
    const device_class = asList(entry.device_class ?? entry.device_classes)[0] ?? (preset ? "moisture" : undefined);
    return ["off", "on"].map((state) => ({ state, entity, attributes: device_class && { device_class } }));
  }
  if (preset === "zigbee2mqtt") return [{ topic: `${entry.topic ?? preset}/cellar`, payload: { water_leak: true } }];
  if (preset === "frigate") return [{ topic: `${entry.topic ?? preset}/reviews`, payload: {} }];
  if (entry?.mqtt) return [{ topic: String(asList(entry.mqtt)[0]).replace(/[+#]/g, "a"), payload: {} }];
  return [entry?.stream || preset === "iris" ? { fields: {} } : { payload: {} }];
}

/**
 * A sample is a line of JSON.
 * @param {string} text
 */
function parseSamples(text) {
  /** @type {{line: number, input: unknown}[]} */
  const samples = [];
  /** @type {import("../setup/code.js").Fault[]} */
  const faults = [];
  for (const [index, written] of text.split("\n").entries()) {
    try {
      if (written.trim()) samples.push({ line: index + 1, input: JSON.parse(written) });
    } catch {
      faults.push({ line: index + 1, message: word("rules.not-json") });
    }
  }
  return { samples, faults };
}

/** @param {Outcome} outcome */
function outcomeLine({ reason, detail, event, narration }) {
  if (reason === "fired") return notice("ok", h("p", {}, narration.text), h("small", { class: "mono" }, event?.message_key));
  return reason === "fault" ? notice("error", narration.text, " ", detail) : h("p", { class: "muted" }, narration.text, " ", detail);
}

/**
 * @param {Trial} trial
 * @param {{line: number}[]} samples
 */
function trialRow({ sample, seconds, outcomes }, samples) {
  // Most of a preset's rules are about something else.
  const telling = outcomes.filter(({ reason }) => reason !== "ignored");
  const shown = telling.length > 0 ? telling : outcomes.slice(0, 1);
  const elapsed = seconds.toLocaleString(locale(), { style: "unit", unit: "second", signDisplay: "always" });
  const heading = sample ? `${word("editing.line")} ${samples[sample - 1].line}` : word("rules.after-wait");
  return h(
    "li",
    { class: "trial" },
    h("div", { class: "row" }, h("h3", {}, heading), seconds > 0 && chip(elapsed)),
    shown.length > 0 ? shown.map(outcomeLine) : h("p", { class: "muted" }, word("rules.other-source")),
  );
}

/**
 * @param {unknown} entry the file's first, as it was saved
 * @param {ReturnType<typeof codeField>} rule
 */
export function dryRun(entry, rule) {
  const starting = startingSamples(entry).map((sample) => JSON.stringify(sample));
  const inputs = codeField(word("rules.samples"), starting.join("\n"), word("rules.samples-hint"));
  const results = h("ul", { class: "list", "aria-live": "polite" });

  /** @param {AbortSignal} signal */
  async function refresh(signal) {
    const { samples, faults } = parseSamples(inputs.input.value);
    inputs.showFaults(faults);
    try {
      const body = { rule: rule.input.value, samples: samples.map(({ input }) => input) };
      /** @type {{trials: Trial[]}} */
      const { trials } = await api("POST", "rules/dry-run", { body, signal });
      rule.showFaults([]);
      fill(results, trials.map((trial) => trialRow(trial, samples)));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const [, line, message] = /^rule\.yaml(?::(\d+))?(?::\d+)?: (.*)$/s.exec(String(error.params.cause)) ?? [];
      rule.showFaults(message ? [{ line: Number(line), message }] : []);
      fill(results, h("li", {}, message ? h("p", { class: "muted" }, word("editing.fix-first")) : notice("error", messageOf(error))));
    }
  }

  return { element: card(word("rules.dry-run"), inputs.element, results), refresh };
}
