// A form for editing source text, with line numbers, faults at their lines, and a live result beside it.

import { Problem } from "../../api.js";
import { attempt, button, card, field, fill, h, messageOf, notice, toast } from "../../dom.js";
import { word } from "../../words.js";
import { conflictGuard } from "./editing.js";

const TYPING_PAUSE_MS = 200;

/** @typedef {{line: number | null, message: string}} Fault */

/**
 * Unsaved text by route, with the version that it started from, so that leaving the page loses nothing.
 * @type {Map<string, {text: string, seen: any}>}
 */
const drafts = new Map();

/**
 * @param {string} label
 * @param {string} text
 * @param {string} hint
 */
export function codeField(label, text, hint) {
  const input = h("textarea", { spellcheck: "false", autocapitalize: "off", autocomplete: "off" }, text);
  // An unseen copy of the text lies under the field. It sets the height, and keeps each number at its wrapped line.
  const gutter = h("div", { class: "gutter", "aria-hidden": "true" });
  const frame = h("div", { class: "code" }, gutter);
  const faultList = h("div", { class: "stack" });
  const labelled = field(label, input, hint);
  input.replaceWith(frame);
  frame.append(input);
  /** @type {Fault[]} */
  let faults = [];

  function drawGutter() {
    const isFaulty = (/** @type {number} */ line) => faults.some((fault) => fault.line === line);
    fill(gutter, input.value.split("\n").map((text, index) => h("div", { class: isFaulty(index + 1) && "faulty" }, text)));
  }

  /** @param {number} line */
  function selectLine(line) {
    const lines = input.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, before) => length + before.length + 1, 0);
    input.focus();
    input.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }

  /** @param {Fault[]} found */
  function showFaults(found) {
    faults = found;
    input.setAttribute("aria-invalid", String(faults.length > 0));
    const jump = (/** @type {number} */ line) => button(`${word("editing.line")} ${line}`, () => selectLine(line));
    fill(faultList, faults.map(({ line, message }) => notice("error", line ? jump(line) : null, message)));
    drawGutter();
  }

  input.addEventListener("input", drawGutter);
  drawGutter();
  return { element: h("div", { class: "stack code-field" }, labelled, faultList), input, showFaults };
}

/**
 * Runs `refresh` now, and at each pause in typing within `area`. A later run aborts the one before.
 * @param {HTMLElement} area
 * @param {AbortSignal} signal
 * @param {(signal: AbortSignal) => Promise<void>} refresh
 */
export function whileTyping(area, signal, refresh) {
  let running = new AbortController();
  let timer = 0;
  const run = () => attempt(() => refresh(running.signal));
  const cancel = () => {
    clearTimeout(timer);
    running.abort();
    running = new AbortController();
  };
  signal.addEventListener("abort", cancel);
  area.addEventListener("input", () => {
    cancel();
    timer = setTimeout(run, TYPING_PAUSE_MS);
  });
  return run();
}

/**
 * @template Stored
 * @param {object} options
 * @param {string} options.label
 * @param {string} options.hint
 * @param {Stored} options.stored
 * @param {string} options.template the text to start from if none is stored
 * @param {(stored: Stored) => string | null} options.textOf
 * @param {(stored: Stored) => Promise<Stored>} options.reread
 * @param {(stored: Stored, text: string) => Promise<Stored>} options.write
 * @param {(stored: Stored) => void} options.onSaved
 * @param {string} options.back the route that Cancel goes to
 * @param {HTMLElement[]} [options.above] more fields
 * @param {HTMLElement[]} options.actions more buttons
 */
export function codeForm({ label, hint, stored, template, textOf, reread, write, onSaved, back, above = [], actions }) {
  const route = location.hash;
  const draft = drafts.get(route);
  const guard = conflictGuard(/** @type {Stored} */ (draft?.seen ?? stored), reread, textOf);
  const code = codeField(label, draft?.text ?? textOf(stored) ?? template, hint);
  const failure = h("div");
  const unsaved = h("small", { hidden: !draft }, word("editing.unsaved"));
  let isSaving = false;

  code.input.addEventListener("input", () => {
    drafts.set(route, { text: code.input.value, seen: guard.seen() });
    unsaved.hidden = false;
  });

  function forgetDraft() {
    drafts.delete(route);
    unsaved.hidden = true;
  }

  /** @param {(stored: Stored) => Promise<Stored>} change */
  async function apply(change) {
    fill(failure);
    const saved = await guard.save(change);
    forgetDraft();
    toast(word("common.saved"));
    onSaved(saved);
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    try {
      await apply((seen) => write(seen, code.input.value));
    } catch (error) {
      if (!element.isConnected) toast(messageOf(error), "error");
      else if (error instanceof Problem && error.code === "file_invalid") {
        code.showFaults([{ line: Number(error.params.line), message: String(error.params.cause) }]);
        fill(failure, notice("error", word("editing.invalid")));
      } else fill(failure, notice("error", messageOf(error)));
    }
    isSaving = false;
  }

  const cancel = h("a", { class: "button", href: back, onclick: forgetDraft }, word("common.cancel"));
  const save = h("button", { type: "submit", class: "primary" }, word("common.save"));
  const footer = h("div", { class: "actions" }, unsaved, actions, cancel, save);
  /** @type {HTMLFormElement} */
  const element = h("form", { onsubmit }, card(null, above, code.element, failure, guard.element, footer));
  return { element, code, apply, forgetDraft };
}
