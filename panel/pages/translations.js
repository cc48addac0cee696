// Translations: the LLM's budget and jobs, above the translation memory.

import { api, poll } from "../api.js";
import { button, card, chip, facts, field, fill, h, languageSelect, redrawer, useStyles } from "../dom.js";
import { formatNumber, formatTime, knownLanguages, languageName, word } from "../words.js";
import { memoryCard } from "./translations/memory.js";

/** @typedef {import("../types.js").Status} Status */
/**
 * @typedef {object} Operation
 * @property {string} id
 * @property {string} kind
 * @property {string} status
 * @property {string[]} locales
 * @property {string} created_at
 * @property {{total: number, done: number, failed: number}} progress
 * @property {import("../types.js").Narration} narration
 */

const REFRESH_MS = 1500;
const FINISHED_JOBS_SHOWN = 5;
/** @type {Record<string, import("../dom.js").Tone>} */
const JOB_TONES = { queued: "info", running: "info", succeeded: "ok", failed: "error", timed_out: "error", rejected: "error" };

/** @param {Operation} job */
const underWay = (job) => job.status === "queued" || job.status === "running";

/** @type {(part: number, whole: number) => string} */
const fraction = (part, whole) => `${formatNumber(part)} / ${formatNumber(whole)}`;

/** @param {{llm: Status["llm"], down: boolean}} state */
function budget({ llm, down }) {
  if (!llm) return h("p", { class: "muted" }, word("advice.llm-off"));
  const used = llm.daily_tokens - llm.tokens_left;
  return [
    h("p", { class: "tokens" }, fraction(used, llm.daily_tokens)),
    h("progress", { value: used, max: llm.daily_tokens, "aria-label": word("jobs.tokens") }),
    h("small", {}, word(llm.tokens_left > 0 ? "jobs.renewal" : "jobs.spent")),
    facts([[word("jobs.queue"), formatNumber(llm.queue)]]),
    down && h("a", { href: "#/status" }, word("jobs.llm-down")),
  ];
}

/**
 * @param {Operation} job
 * @param {{cancel: (job: Operation) => unknown, showFailed: () => unknown}} actions
 */
function jobRow(job, { cancel, showFailed }) {
  const { total, done, failed } = job.progress;
  const kind = word(`jobs.${job.kind}`);
  const cancelButton = button(word("common.cancel"), () => cancel(job), "danger");
  cancelButton.id = `cancel-${job.id}`;
  return h(
    "li",
    { class: "job" },
    h(
      "div",
      { class: "row" },
      h("strong", {}, kind),
      job.locales.map((tag) => h("span", { lang: tag }, languageName(tag))),
      chip(job.narration.title ?? job.status, JOB_TONES[job.status]),
      h("small", {}, formatTime(job.created_at)),
    ),
    h(
      "div",
      { class: "row" },
      h("span", { class: "muted" }, fraction(done, total)),
      failed > 0 && button(word("jobs.show-failed"), showFailed),
      underWay(job) && cancelButton,
    ),
    underWay(job) && h("progress", { value: done + failed, max: total, "aria-label": kind }),
  );
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function show(root, signal) {
  /** @type {[Status, unknown]} */
  const [status] = await Promise.all([api("GET", "status", { signal }), useStyles("pages/translations.css")]);
  const languages = knownLanguages(status);
  // Most prose is English, so English is the least likely target.
  const likelyTarget = languages.find((tag) => tag !== "en") ?? status.language;
  const memory = memoryCard(languages, likelyTarget, signal);

  const tokens = card(null);
  const drawBudget = redrawer(tokens, (/** @type {Parameters<typeof budget>[0]} */ state) =>
    [h("h2", {}, word("jobs.tokens")), budget(state)].flat(),
  );
  const jobList = h("ul", { class: "list" });
  const jobs = card(word("jobs.title"), jobList);
  /** @param {Operation} job */
  const cancel = (job) => api("DELETE", `operations/${job.id}`).then(refresh);
  const drawJobs = redrawer(jobList, (/** @type {Operation[]} */ shown) =>
    shown.map((job) => jobRow(job, { cancel, showFailed: memory.showFailed })),
  );

  /** @type {string | undefined} */
  let lastFinished;
  async function refresh() {
    /** @type {[Status, {operations: Operation[]}]} */
    const [{ llm, links }, { operations }] = await Promise.all([api("GET", "status", { signal }), api("GET", "operations", { signal })]);
    const finished = operations.filter((job) => !underWay(job));
    drawBudget({ llm, down: links.llm.state === "down" });
    drawJobs([...operations.filter(underWay), ...finished.slice(0, FINISHED_JOBS_SHOWN)]);
    jobs.hidden = operations.length === 0;
    // A job that has ended has added to the memory.
    const nowFinished = finished.map((job) => job.id).join();
    if (nowFinished !== lastFinished) await memory.search();
    lastFinished = nowFinished;
  }

  const target = languageSelect(languages, likelyTarget);
  const start = button(word("jobs.start"), () => api("POST", "backfill", { body: { locale: target.value } }).then(refresh), "primary");
  start.disabled = status.llm === null;
  const backfill = card(
    word("jobs.backfill"),
    h("p", { class: "muted" }, word("jobs.backfill-hint")),
    h("div", { class: "fields" }, field(word("jobs.target"), target), start),
  );
  await refresh();
  fill(root, h("div", { class: "grid" }, tokens, backfill), jobs, memory.element);
  void poll(REFRESH_MS, signal, refresh);
}
