// Events in each of the last 24 hours.

import { api, poll } from "../../api.js";
import { card, h, redrawer } from "../../dom.js";
import { formatNumber, formatTime, word } from "../../words.js";

const CHECK_MS = 2000;
/** The hours move on even when nothing happens. */
const MAX_AGE_MS = 60_000;
const HOURS_PER_LABEL = 6;

/** @param {{start: string, count: number}[]} hours */
function draw(hours) {
  const peak = Math.max(1, ...hours.map((hour) => hour.count));
  const total = hours.reduce((sum, hour) => sum + hour.count, 0);
  const clock = (/** @type {string} */ start) => formatTime(start, { timeStyle: "short" });
  const bars = hours.map(({ start, count }) => {
    const bar = h("span", { class: count > 0 && "filled" });
    // The policy forbids a style attribute, but not the style object.
    bar.style.height = `${(100 * count) / peak}%`;
    return h("div", { role: "img", title: `${clock(start)} · ${formatNumber(count)}` }, bar);
  });
  const labels = hours.filter((_, index) => index % HOURS_PER_LABEL === 0).map(({ start }) => h("small", {}, clock(start)));
  return [
    h("div", { class: "row spread" }, h("h2", {}, word("feed.activity")), h("span", { class: "total" }, formatNumber(total))),
    h("div", {}, h("div", { class: "bars" }, bars), h("div", { class: "hours", "aria-hidden": "true" }, labels)),
  ];
}

/** @param {AbortSignal} signal */
export async function activityChart(signal) {
  const element = card(null);
  const redraw = redrawer(element, draw);
  let freshUntil = 0;
  const markStale = () => void (freshUntil = 0);
  const refresh = async () => {
    if (Date.now() < freshUntil) return;
    freshUntil = Date.now() + MAX_AGE_MS;
    redraw((await api("GET", "activity", { signal })).hours);
  };
  await refresh();
  void poll(CHECK_MS, signal, refresh, markStale);
  return { element, markStale };
}
