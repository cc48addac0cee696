// What the editing pages share: refusals, confirmations and faults.

import { Problem } from "../../api.js";
import { button, dialog, fill, h, notice } from "../../dom.js";
import { word } from "../../words.js";
import { deleteFile, patchFile } from "./files.js";

/** The `?…` of the hash route. */
export const routeQuery = () => new URLSearchParams(location.hash.split("?")[1]);

/** @type {(query: string, ...texts: (string | null | undefined)[]) => boolean} */
export function matchesSearch(query, ...texts) {
  const haystack = texts.join(" ").toLowerCase();
  return query.toLowerCase().split(/\s+/).every((term) => haystack.includes(term));
}

/** @param {unknown} error */
export const isConflict = (error) => error instanceof Problem && error.status === 409;

/**
 * Saves on top of the version that the reader saw. If there is a newer one, `element` shows it, with a button
 * that submits the form around it again, on top of that.
 * @template Stored
 * @param {Stored} seen
 * @param {(seen: Stored) => Promise<Stored>} reread
 * @param {(stored: Stored) => string | null} textOf
 */
export function conflictGuard(seen, reread, textOf) {
  const element = h("div", { class: "stack" });

  /** @param {Stored} newer */
  function offer(newer) {
    const saveAnyway = () => {
      seen = newer;
      element.closest("form")?.requestSubmit();
    };
    const text = textOf(newer);
    fill(
      element,
      h("div", { class: "row spread" }, h("h3", {}, word("editing.theirs")), button(word("editing.save-anyway"), saveAnyway, "danger")),
      text === null ? h("p", {}, word("common.deleted")) : h("pre", { class: "theirs", tabindex: 0 }, text),
    );
    // By then the error has taken its room.
    requestAnimationFrame(() => element.scrollIntoView({ block: "start" }));
  }

  /** @param {(stored: Stored) => Promise<Stored>} write */
  async function save(write) {
    try {
      seen = await write(seen);
    } catch (error) {
      if (!isConflict(error)) throw error;
      offer(await reread(seen));
      throw new Error(word("editing.conflict"), { cause: error });
    }
    fill(element);
    return seen;
  }

  return { element, save, seen: () => seen };
}

/**
 * Shows a file and asks before deleting it. Says whether it was deleted.
 * @param {import("./files.js").ConfigFile} file
 * @returns {Promise<boolean>}
 */
export function askToDelete(file) {
  return new Promise((resolve) => {
    const content = [h("code", {}, file.path), h("pre", { class: "theirs", tabindex: 0 }, file.text)];
    const action = () => deleteFile(file).then(() => resolve(true));
    const submit = /** @type {const} */ ({ label: word("common.delete"), action, kind: "danger" });
    dialog(word("editing.delete-file"), content, submit).addEventListener("close", () => resolve(false));
  });
}

/**
 * Deletes a file, but asks first if it has a comment or any key other than `expected`.
 * @param {import("./files.js").ConfigFile} file
 * @param {string[]} expected
 */
export async function discardFile(file, expected) {
  if (file.text?.includes("#") || Object.keys(file.value).some((key) => !expected.includes(key))) await askToDelete(file);
  else await deleteFile(file);
}

/**
 * The lines with a comment in a top-level key's block. Unindented comments at its end belong to the next key.
 * @param {string} text
 * @param {string} key
 */
function commentedLines(text, key) {
  const blocks = text.replace(/^\uFEFF/, "").split(/^(?=[^\s#\]}-])/m);
  const lines = blocks.find((block) => block.split(":")[0].replace(/["']/g, "").trim() === key)?.split(/\r?\n/) ?? [];
  while (lines.length > 0 && /^(#|\s*$)/.test(lines[lines.length - 1])) lines.pop();
  return lines.filter((line) => /(^|\s)#/.test(line));
}

/**
 * A patch rewrites a list or mapping without its comments, so this asks first if there are any. A refusal is an abort.
 * @param {import("./files.js").ConfigFile} file
 * @param {Record<string, unknown>} set
 */
export async function patchWithConsent(file, set) {
  const rewritten = Object.keys(set).filter((key) => typeof set[key] === "object" || typeof file.value?.[key] === "object");
  const lost = rewritten.flatMap((key) => commentedLines(file.text ?? "", key));
  if (lost.length > 0) {
    await new Promise((resolve, reject) => {
      const content = [h("code", {}, file.path), h("pre", { class: "theirs", tabindex: 0 }, lost.join("\n"))];
      const submit = /** @type {const} */ ({ label: word("common.save"), action: () => resolve(null), kind: "danger" });
      dialog(word("editing.drop-comments"), content, submit).addEventListener("close", () => reject(new DOMException("", "AbortError")));
    });
  }
  return patchFile(file, set);
}

/**
 * @param {import("../../types.js").Status} status
 * @param {string} path
 */
export const faultNotices = (status, path) =>
  status.faults
    .filter((fault) => fault.path === path || fault.path.endsWith(`/${path}`))
    .map(({ line, message }) => notice("error", h("code", {}, line ? `${path}:${line}` : path), " ", message));

/**
 * A faulty rule file is not in force as it is written, so a tick or switch that was read from it may be wrong.
 * @param {import("../../types.js").Status} status
 * @param {import("./files.js").ConfigFile[]} files
 */
export function ruleFaultNotices(status, files) {
  const faults = files.flatMap(({ path }) => faultNotices(status, path));
  const link = h("a", { href: "#/sources/rules" }, word("rules.correct"));
  return faults.length > 0 ? [notice("warning", word("sources.faulty"), " ", link), ...faults] : [];
}

export const noHomeNotice = () =>
  notice("warning", word("editing.no-home"), " ", h("a", { href: "#/status" }, word("nav.status")));
