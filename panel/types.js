// The API's replies, as far as the feed, translations and status read them.

/**
 * @typedef {object} Narration
 * @property {string} locale
 * @property {string} text
 * @property {string | null} title
 * @property {string} [speech]
 * @property {string | null} fallback
 * @property {string} [translation]
 */

/**
 * @typedef {object} Envelope
 * @property {string} id
 * @property {number} seq
 * @property {number} revision
 * @property {string} message_key
 * @property {string | number} occurred_at
 * @property {string} severity
 * @property {string | null} [subject]
 * @property {Narration} narration
 */

/** @typedef {{state: "off" | "ok" | "down", detail: string | null}} Link */
/** @typedef {{path: string, line: number | null, column: number | null, message: string}} Fault */

/**
 * @typedef {object} Status
 * @property {string} version
 * @property {number} head
 * @property {string} language
 * @property {string[]} languages
 * @property {string[]} locales
 * @property {Record<string, Link>} links
 * @property {{daily_tokens: number, tokens_left: number, queue: number} | null} llm
 * @property {Fault[]} faults
 * @property {string} package
 * @property {string | null} address
 */

export {};
