// The top bar and the router. `#/people`, and anything under it, shows `pages/people.js`.

import { api } from "./api.js";
import { button, emptyState, fill, h, languageSelect, messageOf } from "./dom.js";
import { loadWords, locale, word } from "./words.js";

const PAGES = ["feed", "people", "sources", "messages", "translations", "status"];

const bar = h("header", { class: "bar" });
const main = h("main");
let visit = new AbortController();
/** @type {string[]} */
let locales = [];

const currentPage = () => PAGES.find((page) => page === location.hash.split(/[/?]/)[1]) ?? "feed";

function drawBar() {
  const language = languageSelect([...new Set([...locales, locale()])], locale(), {
    "aria-label": word("nav.language"),
    onchange: async () => {
      await loadWords(language.value);
      drawBar();
      bar.querySelector("select")?.focus();
      await showPage();
    },
  });
  fill(
    bar,
    h("div", { class: "brand" }, h("img", { src: "panel/icon.svg", alt: "" }), word("nav.product")),
    h("nav", {}, PAGES.map((page) => h("a", { href: `#/${page}` }, word(`nav.${page}`)))),
    language,
  );
  markTab();
}

function markTab() {
  for (const tab of bar.querySelectorAll("a")) {
    tab.setAttribute("aria-current", tab.hash === `#/${currentPage()}` ? "page" : "false");
  }
}

async function loadLocales() {
  ({ locales } = await api("GET", "status"));
  drawBar();
}

async function showPage() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const page = currentPage();
  const title = word(`nav.${page}`);
  // Each visit has its own root, so a page that is slow to load cannot draw over the next.
  const root = h("div", { class: `stack page-${page}`, "aria-busy": "true" });
  for (const open of document.querySelectorAll("dialog")) open.close();
  document.title = `${title} – ${word("nav.product")}`;
  markTab();
  fill(main, h("h1", { class: "unseen" }, title), root);
  try {
    if (locales.length === 0) await loadLocales();
    /** @type {{show: (root: HTMLElement, signal: AbortSignal) => Promise<void>}} */
    const { show } = await import(`./pages/${page}.js`);
    if (!signal.aborted) await show(root, signal);
  } catch (error) {
    // A browser remembers a failed import until the page is loaded anew.
    fill(root, emptyState(word("common.failed"), messageOf(error), button(word("common.retry"), () => location.reload(), "primary")));
  }
  root.removeAttribute("aria-busy");
}

await loadWords();
document.body.append(bar, main);
drawBar();
addEventListener("hashchange", showPage);
await showPage();
