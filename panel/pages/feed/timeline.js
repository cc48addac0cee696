// A bounded window on the log, newest first. It follows the stream at its top and pages into history at its bottom.

import { api, pause, Problem, stream } from "../../api.js";
import { button, card, chip, fill, h, messageOf, notice } from "../../dom.js";
import { formatNumber, word } from "../../words.js";
import { eventRow } from "./row.js";

/** @typedef {import("../../types.js").Envelope} Envelope */

const PAGE_ROWS = 50;
const MAX_ROWS = 200;
/** A burst is drawn in batches, this far apart. */
const BATCH_MS = 200;
const RETRY_MS = 1000;

export class Timeline {
  #list = h("ol", { class: "events" });
  #connection = h("span", { role: "status" });
  #placeholder = h("div");
  #newest = button("", () => this.#showNewest(), "primary");
  #older = button(word("feed.older"), () => this.#showOlder());
  element = card(
    null,
    h("div", { class: "row spread" }, h("h2", {}, word("feed.events")), this.#connection),
    this.#placeholder,
    this.#list,
    this.#older,
    this.#newest,
  );

  /** @type {{event: Envelope, element: HTMLElement}[]} newest first */
  #rows = [];
  /** @type {Envelope[]} the newest of the live events that are not drawn yet, oldest first */
  #waiting = [];
  #unseen = 0;
  /** @type {number | null} where history goes on, below the last row */
  #before = null;
  /** False once paging has pushed the newest rows out. */
  #reachesHead = true;
  #batchDue = false;
  /** @type {Record<string, string>} */
  #query = {};
  /** @type {HTMLElement} */
  #whenEmpty = h("div");
  #run = new AbortController();
  #visit;
  #listeners;

  /**
   * @param {AbortSignal} visit
   * @param {{onOpen: (event: Envelope) => unknown, onNews: () => void}} listeners
   */
  constructor(visit, listeners) {
    this.#visit = visit;
    this.#listeners = listeners;
    this.#newest.classList.add("newest");
    this.#newest.hidden = this.#older.hidden = true;
    visit.addEventListener("abort", () => this.#run.abort());
    addEventListener("scroll", () => this.#waiting.length > 0 && this.#scheduleBatch(), { signal: visit, passive: true });
  }

  /**
   * Shows the newest events that match, and then each new one.
   * @param {Record<string, string>} query
   * @param {HTMLElement} whenEmpty
   */
  async follow(query, whenEmpty) {
    this.#query = query;
    this.#whenEmpty = whenEmpty;
    await this.#restart();
  }

  async #restart() {
    this.#run.abort();
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.#waiting = [];
    this.#list.setAttribute("aria-busy", "true");
    while (!signal.aborted && !this.#visit.aborted) {
      try {
        return await this.#open(signal);
      } catch (error) {
        if (signal.aborted) return;
        this.#reset([], null);
        fill(this.#placeholder, notice("error", messageOf(error)));
        // A filter that was refused would be refused again.
        if (error instanceof Problem && error.status >= 400 && error.status < 500) return fill(this.#connection);
        this.#showConnection(false);
        await pause(RETRY_MS, signal);
      }
    }
  }

  /**
   * History ends at `head` and the stream starts after it, so no event is missed or doubled.
   * @param {AbortSignal} signal
   */
  async #open(signal) {
    const { head } = await api("GET", "status", { signal });
    const { events, next } = await this.#readHistory(head + 1, signal);
    this.#reset(events, next);
    void stream({
      after: head,
      query: this.#query,
      signal,
      onEvent: (type, data) => (type === "gap" ? void this.#restart() : this.#receive(data)),
      onConnection: (connected) => this.#showConnection(connected),
    });
  }

  /**
   * Reads a page's worth. Under a filter the service may answer with less, although there is more.
   * @param {number | null} next
   * @param {AbortSignal} signal
   */
  async #readHistory(next, signal) {
    /** @type {Envelope[]} */
    const events = [];
    while (next !== null && events.length < PAGE_ROWS) {
      const query = { ...this.#query, before: next, limit: PAGE_ROWS - events.length };
      /** @type {{events: Envelope[], next: number | null}} */
      const page = await api("GET", "events", { query, signal });
      events.push(...page.events);
      next = page.next;
    }
    return { events, next };
  }

  /**
   * @param {Envelope[]} events
   * @param {number | null} next
   */
  #reset(events, next) {
    this.#list.removeAttribute("aria-busy");
    fill(this.#list);
    this.#rows = [];
    this.#unseen = 0;
    this.#reachesHead = true;
    this.#append(events, next);
  }

  /** @param {Envelope} event */
  #row(event) {
    return { event, element: eventRow(event, () => this.#listeners.onOpen(event)) };
  }

  /**
   * Adds older events at the bottom, and gives the first new row.
   * @param {Envelope[]} events newest first
   * @param {number | null} next
   */
  #append(events, next) {
    const added = latestWordings(events, this.#rows.map((row) => row.event.id)).map((event) => this.#row(event));
    this.#rows.push(...added);
    this.#list.append(...added.map((row) => row.element));
    this.#before = next;
    for (const row of this.#rows.splice(0, this.#rows.length - MAX_ROWS)) {
      row.element.remove();
      this.#reachesHead = false;
    }
    this.#drawControls();
    return added.at(0)?.element;
  }

  /**
   * Adds newer events at the top. A revision takes the place of its event's earlier row.
   * @param {Envelope[]} events newest first
   */
  #prepend(events) {
    const added = latestWordings(events, []).map((event) => this.#row(event));
    const ids = new Set(added.map((row) => row.event.id));
    // If a burst overflowed `waiting`, the old rows no longer adjoin the new.
    const adjoining = this.#unseen === events.length;
    const rows = [...added, ...this.#rows.filter((row) => adjoining && !ids.has(row.event.id))];
    const kept = new Set(rows.slice(0, MAX_ROWS));
    for (const row of this.#rows) if (!kept.has(row)) row.element.remove();
    this.#list.prepend(...added.map((row) => row.element));
    this.#rows = [...kept];
    if (!adjoining || rows.length > MAX_ROWS) this.#before = this.#rows[this.#rows.length - 1].event.seq;
  }

  async #showOlder() {
    const { signal } = this.#run;
    const before = this.#before;
    const { events, next } = await this.#readHistory(before, signal);
    // Live events may have moved the bottom meanwhile.
    if (signal.aborted || before !== this.#before) return;
    const bottom = this.#rows.at(-1)?.element;
    const offset = () => bottom?.getBoundingClientRect().top ?? 0;
    const offsetBefore = offset();
    const first = this.#append(events, next);
    scrollBy(0, offset() - offsetBefore);
    first?.querySelector("button")?.focus({ preventScroll: true });
  }

  async #showNewest() {
    scrollTo(0, 0);
    await this.#restart();
    this.#list.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Envelope} event */
  #receive(event) {
    this.#unseen += 1;
    if (this.#waiting.push(event) > MAX_ROWS) this.#waiting.shift();
    this.#listeners.onNews();
    this.#scheduleBatch();
  }

  #scheduleBatch() {
    if (this.#batchDue) return;
    this.#batchDue = true;
    setTimeout(() => this.#drawBatch(), BATCH_MS);
  }

  #drawBatch() {
    this.#batchDue = false;
    if (this.#waiting.length === 0) return;
    // Rows stay put under a reader who has scrolled into them.
    if (this.#reachesHead && this.element.getBoundingClientRect().top >= 0) {
      this.#prepend(this.#waiting.reverse());
      this.#waiting = [];
      this.#unseen = 0;
    }
    this.#drawControls();
  }

  #drawControls() {
    fill(this.#placeholder, this.#rows.length === 0 && this.#whenEmpty);
    this.#older.hidden = this.#before === null;
    this.#newest.hidden = this.#reachesHead && this.#unseen === 0;
    fill(this.#newest, word("feed.newest"), this.#unseen > 0 && chip(`+${formatNumber(this.#unseen)}`, "info"));
  }

  /** @param {boolean} connected */
  #showConnection(connected) {
    const text = word(connected ? "feed.live" : "feed.reconnecting");
    if (this.#connection.textContent !== text) fill(this.#connection, chip(text, connected ? "ok" : "warning"));
  }
}

/**
 * Leaves out the wordings that a revision has overtaken.
 * @param {Envelope[]} events newest first
 * @param {string[]} newerIds
 */
function latestWordings(events, newerIds) {
  const seen = new Set(newerIds);
  return events.filter(({ id }) => !seen.has(id) && seen.add(id));
}
