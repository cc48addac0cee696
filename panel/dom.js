// Builds elements. A string only ever becomes a text node, so markup in data stays text.

import { languageName, word } from "./words.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child `false`, `null` and `undefined` are left out */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/** @param {Child[]} children */
const nodes = (children) =>
  children.flat().flatMap((child) => {
    if (child === false || child === null || child === undefined) return [];
    return child instanceof Node ? child : String(child);
  });

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] a function, as in `onclick`, is a listener whose failure is shown in a toast
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => attempt(() => value(event)));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * Makes a function that fills `element` only when its data has changed, so that polling takes no focus or selection.
 * A control with an `id` keeps the focus through a change too.
 * @template Data
 * @param {Element} element
 * @param {(data: Data) => Child} draw
 * @returns {(data: Data) => void}
 */
export function redrawer(element, draw) {
  let drawn = "";
  return (data) => {
    const json = JSON.stringify(data);
    if (json === drawn) return;
    drawn = json;
    const focusedId = element.querySelector(":focus")?.id;
    fill(element, draw(data));
    if (focusedId) document.getElementById(focusedId)?.focus({ preventScroll: true });
  };
}

/**
 * Names and their values.
 * @param {[name: string, value: Child][]} pairs
 */
export const facts = (pairs) =>
  h("dl", { class: "facts" }, pairs.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
const isCancellation = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * Runs an action, and shows its failure in a toast. Being cancelled is no failure.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!isCancellation(error)) toast(messageOf(error), "error");
  }
}

/**
 * @param {string} text
 * @param {"info" | "error"} [tone]
 */
export function toast(text, tone = "info") {
  document.querySelector(".toast")?.remove();
  const element = h("div", { class: `toast ${tone}`, role: tone === "error" ? "alert" : "status", popover: "manual" }, text);
  document.body.append(element);
  // A popover shows above an open dialog too.
  element.showPopover?.();
  setTimeout(() => element.remove(), tone === "error" ? 10_000 : 4000);
}

/**
 * A button that ignores presses while its action runs.
 * @param {string} label
 * @param {() => unknown} action
 * @param {"primary" | "plain" | "danger"} [kind]
 */
export function button(label, action, kind = "plain") {
  /** @type {HTMLButtonElement} */
  const element = h("button", { type: "button", class: kind, onclick: () => whileBusy(element, action) }, label);
  return element;
}

/**
 * Marks the element as busy rather than disabled, which would take the focus from it.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
async function whileBusy(element, action) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  try {
    await action();
  } finally {
    element.removeAttribute("aria-busy");
  }
}

let lastId = 0;

/**
 * A control with its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  control.id ||= `field-${++lastId}`;
  const hintId = `${control.id}-hint`;
  if (hint) control.setAttribute("aria-describedby", hintId);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, hint && h("small", { id: hintId }, hint));
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {Attributes} [attributes]
 */
export const select = (options, chosen, attributes) =>
  h("select", attributes, options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));

/**
 * A choice of languages, each under its own name.
 * @param {string[]} tags
 * @param {string} chosen
 * @param {Attributes} [attributes]
 */
export const languageSelect = (tags, chosen, attributes) =>
  h("select", attributes, tags.map((tag) => h("option", { value: tag, lang: tag, selected: tag === chosen }, languageName(tag))));

/**
 * @param {string | null} title
 * @param {Child[]} children
 */
export const card = (title, ...children) => h("section", { class: "card" }, title && h("h2", {}, title), ...children);

/** @typedef {"neutral" | "info" | "ok" | "warning" | "error"} Tone */

/**
 * @param {string} text
 * @param {Tone} [tone]
 */
export const chip = (text, tone = "neutral") => h("span", { class: `chip ${tone}` }, text);

/**
 * A message that stays on the page.
 * @param {Tone} tone
 * @param {Child[]} children
 */
export const notice = (tone, ...children) =>
  h("div", { class: `notice ${tone}`, role: tone === "error" ? "alert" : "status" }, ...children);

/**
 * @param {string} title
 * @param {string} text
 * @param {Child[]} actions
 */
export const emptyState = (title, text, ...actions) =>
  h("div", { class: "empty" }, h("h2", {}, title), h("p", { class: "muted" }, text), h("div", { class: "row" }, ...actions));

/**
 * Opens a modal dialog. With `submit` it is a form, which closes once `submit.action` succeeds and shows its failure.
 * @param {string} title
 * @param {Child} content
 * @param {{label: string, action: () => unknown, kind?: "primary" | "danger"}} [submit]
 */
export function dialog(title, content, submit) {
  const titleId = `dialog-${++lastId}`;
  const failure = h("div");
  const actions = h(
    "div",
    { class: "actions" },
    button(word(submit ? "common.cancel" : "common.close"), () => element.close()),
    submit && h("button", { type: "submit", class: submit.kind ?? "primary" }, submit.label),
  );
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return whileBusy(actions, async () => {
      try {
        await submit?.action();
        element.close();
      } catch (error) {
        // If the dialog was closed meanwhile, a toast must say it.
        if (!element.open) throw error;
        fill(failure, !isCancellation(error) && notice("error", messageOf(error)));
      }
    });
  };
  /** @type {HTMLDialogElement} */
  const element = h(
    "dialog",
    { "aria-labelledby": titleId, onclose: () => element.remove() },
    h("form", { onsubmit }, h("h2", { id: titleId }, title), h("div", { class: "stack" }, content, failure), actions),
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * Loads a page's own stylesheet, once.
 * @param {string} path within `panel/`, such as `pages/feed.css`
 */
export function useStyles(path) {
  const loaded =
    stylesheets.get(path) ??
    new Promise((resolve) => {
      const onerror = () => resolve(stylesheets.delete(path));
      document.head.append(h("link", { rel: "stylesheet", href: `panel/${path}`, onload: resolve, onerror }));
    });
  stylesheets.set(path, loaded);
  return loaded;
}
