// The config folder's files, and what Home Assistant offers to put in them.

import { api, Problem } from "../../api.js";

const LONGEST_STEM_BYTES = 56;

/** @typedef {{path: string, text: string | null, value: any, version: string | null}} ConfigFile */
/** @typedef {{id: string, name: string}} Named */
/** @typedef {Named & {device_class: string | null, area: string | null, icon: string | null}} Entity */

/**
 * @typedef {object} Home
 * @property {(Named & {notify: string[]})[]} persons
 * @property {Named[]} notify
 * @property {Named[]} players
 * @property {(Named & {languages: string[]})[]} voices
 * @property {Entity[]} entities
 */

/** @returns {Promise<import("../../types.js").Status>} */
export const readStatus = () => api("GET", "status");

/** @returns {Promise<Home | null>} null while Home Assistant is not connected */
export const readHome = () =>
  api("GET", "home-assistant").catch((error) => {
    if (error instanceof Problem && error.code === "home_assistant_unavailable") return null;
    throw error;
  });

/** @type {(path: string) => Promise<ConfigFile>} */
export const readFile = (path) => api("GET", "file", { query: { path } });

/**
 * A file that cannot be read as text is given as one that does not parse.
 * @param {string} folder
 * @returns {Promise<ConfigFile[]>}
 */
export async function readFolder(folder) {
  /** @type {{files: string[]}} */
  const { files } = await api("GET", "files");
  /** @param {string} path */
  const read = (path) =>
    readFile(path).catch((error) => {
      if (error instanceof Problem && error.status >= 400 && error.status < 500) return absentFile(path);
      throw error;
    });
  return Promise.all(files.filter((path) => path.startsWith(`${folder}/`)).map(read));
}

/** @type {(path: string) => ConfigFile} */
export const absentFile = (path) => ({ path, text: null, value: null, version: null });

/** @type {(file: ConfigFile, set: Record<string, unknown>) => Promise<ConfigFile>} */
export const patchFile = ({ path, version }, set) => api("PATCH", "file", { query: { path }, body: { set, version } });

/** @type {(file: ConfigFile, text: string) => Promise<ConfigFile>} */
export const putFile = ({ path, version }, text) => api("PUT", "file", { query: { path }, body: { text, version } });

/** @type {(file: ConfigFile) => Promise<ConfigFile>} */
export const deleteFile = ({ path, version }) => api("DELETE", "file", { query: { path, version } });

/** A file's name, as the service makes an id of it. */
export const stemOf = (/** @type {string} */ path) => path.replace(/^.*\/|\.[^.]*$/g, "").toLowerCase();

/**
 * A name as a file's stem, with room left for a number.
 * @param {string} name
 */
export function toStem(name) {
  const letters = [...name.trim().toLowerCase().replace(/[^\p{L}\p{N}-]+/gu, "_")];
  while (new TextEncoder().encode(letters.join("")).length > LONGEST_STEM_BYTES) letters.pop();
  return letters.join("").replace(/^_|_$/g, "");
}

/**
 * A file to create, under a name that none of `siblings` has.
 * @param {string} folder
 * @param {string} name
 * @param {ConfigFile[]} siblings
 */
export function newFile(folder, name, siblings) {
  const taken = new Set(siblings.map(({ path }) => stemOf(path)));
  const wanted = toStem(name) || folder;
  let stem = wanted;
  for (let number = 2; taken.has(stem); number++) stem = `${wanted}_${number}`;
  return absentFile(`${folder}/${stem}.yaml`);
}

/**
 * A list of one needs no brackets in a file.
 * @param {unknown} value
 * @returns {any[]}
 */
export const asList = (value) => [value ?? []].flat();

/** @type {(value: unknown) => boolean} */
export const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * The entries of `after` that differ from those of `before`.
 * @template Value
 * @param {Record<string, Value>} before
 * @param {Record<string, Value>} after
 */
export const changesBetween = (before, after) =>
  Object.fromEntries(Object.entries(after).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key])));

/**
 * The preset that an entry of a rule file names, in the service's spelling.
 * @param {any} entry
 */
export const presetOf = (entry) => String(entry?.preset ?? "").trim().toLowerCase().replace(/[- ]/g, "_");
