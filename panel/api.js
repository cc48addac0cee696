// The service's public API. Every URL is relative, so that an ingress prefix works.

import { dialog, field, h } from "./dom.js";
import { locale, word } from "./words.js";

const TOKEN_KEY = "iris-narrator.token";
const RECONNECT_MS = 1000;
/** The service speaks every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 40_000;

/** A failed call. Its `message` is in the reader's language, and its `status` is 0 if nothing answered. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, detail?: string, params?: Record<string, unknown>}} [body]
   */
  constructor(status, body = {}) {
    super(body.detail ?? word("common.unreachable"));
    this.status = status;
    this.code = body.code;
    this.params = body.params ?? {};
  }
}

/**
 * @typedef {object} Call
 * @property {Record<string, string | number | null | undefined>} [query] empty values are left out
 * @property {unknown} [body] sent as JSON
 * @property {AbortSignal} [signal]
 */

/** @type {Promise<boolean> | undefined} */
let tokenPrompt;

/**
 * Says whether the reader gave a token. Calls that are refused together share one prompt.
 * @param {boolean} refused whether a token was tried already
 */
function askForToken(refused) {
  tokenPrompt ??= new Promise((resolve) => {
    // A header holds only ASCII.
    const input = h("input", { type: "password", required: true, pattern: "[ -~]+", autocomplete: "current-password" });
    let given = false;
    const action = () => {
      sessionStorage.setItem(TOKEN_KEY, input.value.trim());
      given = true;
    };
    const content = field(word("token.label"), input, word(refused ? "token.refused" : "token.hint"));
    dialog(word("token.title"), content, { label: word("token.submit"), action }).addEventListener("close", () => {
      tokenPrompt = undefined;
      resolve(given);
    });
  });
  return tokenPrompt;
}

/**
 * Makes a call, and gives its successful reply unread.
 * @param {string} method
 * @param {string} path after `api/v1/`
 * @param {Call} [call]
 * @returns {Promise<Response>}
 */
export async function send(method, path, call = {}) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(call.query ?? {})) {
    if (value !== null && value !== undefined && value !== "") query.set(name, String(value));
  }
  const token = sessionStorage.getItem(TOKEN_KEY);
  const headers = new Headers({ "X-IRIS-Locale": locale() });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (call.body !== undefined) headers.set("Content-Type", "application/json");
  const url = `api/v1/${path}${query.size ? `?${query}` : ""}`;
  const reply = await fetch(url, { method, headers, body: JSON.stringify(call.body), signal: call.signal }).catch(() => {
    call.signal?.throwIfAborted();
    throw new Problem(0);
  });
  if (reply.ok) return reply;

  const problem = new Problem(reply.status, await reply.json().catch(() => undefined));
  // A 401 with no code is a proxy's, which our token would not satisfy.
  if (problem.status !== 401 || !problem.code) throw problem;
  if (token !== sessionStorage.getItem(TOKEN_KEY) || (await askForToken(token !== null))) return send(method, path, call);
  throw problem;
}

/**
 * Makes a call, and gives its JSON, or null if it has none. Throws a `Problem`.
 * @param {string} method
 * @param {string} path after `api/v1/`
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function api(method, path, call) {
  const text = await (await send(method, path, call)).text();
  return text ? JSON.parse(text) : null;
}

/**
 * Waits, but not beyond an abort.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    signal.addEventListener("abort", end);
  });
}

/**
 * Repeats `refresh` while the page is visible. After a failure the last answer stays, until a later try succeeds.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} refresh
 * @param {(error: unknown) => void} [onFailure]
 */
export async function poll(milliseconds, signal, refresh, onFailure) {
  while (!signal.aborted) {
    await pause(milliseconds, signal);
    if (!signal.aborted && !document.hidden) await refresh().catch((error) => onFailure?.(error));
  }
}

/**
 * Yields each server-sent event's fields. The service writes each field on one line.
 * @param {Response} reply
 * @param {() => void} onBytes
 */
async function* serverSentEvents(reply, onBytes) {
  const reader = reply.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    onBytes();
    const blocks = (rest + read.value).split("\n\n");
    rest = blocks.pop() ?? "";
    for (const block of blocks) {
      const fields = block.split("\n").map((line) => /^([^:]*):? ?(.*)$/s.exec(line)?.slice(1) ?? []);
      yield /** @type {{id?: string, event?: string, data?: string}} */ (Object.fromEntries(fields));
    }
  }
}

/**
 * Follows the stream until `signal` aborts, and after a lost connection resumes where it left off.
 * @param {object} options
 * @param {number} options.after a `seq`
 * @param {Call["query"]} [options.query]
 * @param {AbortSignal} options.signal
 * @param {(type: string, data: any) => void} options.onEvent
 * @param {(connected: boolean) => void} [options.onConnection]
 */
export async function stream({ after, query, signal, onEvent, onConnection }) {
  let position = String(after);
  while (!signal.aborted) {
    const connection = new AbortController();
    const drop = () => connection.abort();
    let watchdog = setTimeout(drop, SILENCE_MS);
    const onBytes = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(drop, SILENCE_MS);
    };
    signal.addEventListener("abort", drop);
    try {
      const reply = await send("GET", "stream", { query: { ...query, after: position }, signal: connection.signal });
      onConnection?.(true);
      for await (const { id, event, data } of serverSentEvents(reply, onBytes)) {
        if (signal.aborted) break;
        position = id ?? position;
        if (event && data) onEvent(event, JSON.parse(data));
      }
    } catch {
      // Whatever ended the connection, the cure is a new one.
    }
    drop();
    clearTimeout(watchdog);
    signal.removeEventListener("abort", drop);
    if (signal.aborted) return;
    onConnection?.(false);
    await pause(RECONNECT_MS, signal);
  }
}

/**
 * Where other programs reach the service, as a base for relative paths.
 * @param {import("./types.js").Status} status
 */
export const addressOf = ({ address }) => (address ? `${address}/` : document.baseURI);
