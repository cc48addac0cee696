// Which entities the `home_assistant` preset knows, suggests and announces, and the files that say so.
// The preset itself is asked, by dry runs, so that its tables exist once.

import { api, Problem } from "../../api.js";
import { discardFile, patchWithConsent } from "../setup/editing.js";
import { asList, isMapping, newFile, patchFile, presetOf, readFolder, stemOf } from "../setup/files.js";

/** @typedef {import("../setup/files.js").ConfigFile} ConfigFile */
/** @typedef {import("../setup/files.js").Entity} Entity */

const PRESET = "home_assistant";
const OWN_STEM = "entities";
/** A dry run has at most 10,000 outcomes, and the preset gives about ten for a sample. */
const SAMPLES_PER_RUN = 500;

/**
 * The entities that some rule of a preset's entry takes up.
 * @param {object} entry
 * @param {Entity[]} entities
 */
async function takenUpBy(entry, entities) {
  /** @type {Entity[]} */
  const taken = [];
  for (let start = 0; start < entities.length; start += SAMPLES_PER_RUN) {
    const batch = entities.slice(start, start + SAMPLES_PER_RUN);
    const samples = batch.map(({ id, name, device_class, icon }) => ({ entity: id, state: "on", attributes: { friendly_name: name, device_class, icon } }));
    /** @type {{trials: {sample: number | null, outcomes: {rule: string, reason: string}[]}[]}} */
    const { trials } = await api("POST", "rules/dry-run", { body: { rule: entry, samples } });
    for (const { sample, outcomes } of trials) {
      const isTaken = outcomes.some(({ rule, reason }) => reason !== "ignored" && !rule.endsWith("/unknown_kind"));
      if (sample && isTaken) taken.push(batch[sample - 1]);
    }
  }
  return taken;
}

/** @param {Entity} entity */
const kindOf = ({ id, device_class }) => `${id.split(".")[0]}.${device_class}`;

/**
 * Those that the preset has a message for.
 * @param {Entity[]} entities
 */
export async function knownEntities(entities) {
  const examples = [...new Map(entities.map((entity) => [kindOf(entity), entity])).values()];
  const known = await takenUpBy({ preset: PRESET, entities: examples.map(({ id }) => id) }, examples);
  const kinds = new Set(known.map(kindOf));
  return entities.filter((entity) => kinds.has(kindOf(entity)));
}

/**
 * With no options the preset takes the safety sensors, but none for rain or soil.
 * @param {Entity[]} entities
 */
export const safetySensors = (entities) => takenUpBy({ preset: PRESET }, entities);

/**
 * The ids that a file lists one by one, where a tick can change them.
 * @param {ConfigFile} file
 * @returns {string[]}
 */
export const listedIn = ({ value }) =>
  presetOf(value) === PRESET ? asList(value.entities).map((id) => String(id).toLowerCase()) : [];

/**
 * For each entity that is announced in a way that no tick can undo, as by its class, the file that does it.
 * @param {ConfigFile[]} files
 * @param {Entity[]} entities
 */
export async function announcedByRule(files, entities) {
  /** @type {Map<string, string>} */
  const paths = new Map();
  for (const file of files) {
    for (const entry of asList(file.value).filter((entry) => presetOf(entry) === PRESET)) {
      const patterns = listedIn(file).filter((id) => id.includes("*"));
      const isListOnly = listedIn(file).length > 0 && patterns.length + asList(entry.device_classes).length === 0;
      if (isListOnly) continue;
      const taken = await takenUpBy(isMapping(file.value) ? { ...entry, entities: patterns } : entry, entities).catch((error) => {
        // The file's fault is shown under Rules.
        if (error instanceof Problem && error.status === 422) return [];
        throw error;
      });
      for (const { id } of taken) paths.set(id, file.path);
    }
  }
  return paths;
}

/**
 * Adds to the panel's own file, as it is now. One with comments is passed over, since a patch could drop them.
 * @param {string[]} ids
 */
export async function tick(ids) {
  const files = await readFolder("rules");
  const listed = files.flatMap(listedIn);
  const added = ids.filter((id) => !listed.includes(id));
  if (added.length === 0) return;
  const own = files.find((file) => stemOf(file.path).startsWith(OWN_STEM) && listedIn(file).length > 0 && !file.text?.includes("#"));
  if (own) await patchFile(own, { entities: [...asList(own.value.entities), ...added] });
  else await patchFile(newFile("rules", OWN_STEM, files), { preset: PRESET, entities: added });
}

/**
 * By their class, so that one that is added later is announced too. Their ticks would then tell each alarm twice.
 * @param {Entity[]} present
 */
export async function announceSafetySensors(present) {
  const files = await readFolder("rules");
  await patchFile(newFile("rules", "safety", files), { preset: PRESET });
  const listed = files.flatMap(listedIn);
  for (const { id } of present.filter(({ id }) => listed.includes(id))) await untick(id);
}

/**
 * Takes an entity out of each file that lists it.
 * @param {string} id
 */
export async function untick(id) {
  for (const file of await readFolder("rules")) {
    if (!listedIn(file).includes(id)) continue;
    const rest = listedIn(file).filter((other) => other !== id);
    // A preset that names nothing would take every safety sensor.
    if (rest.length + asList(file.value.device_classes).length === 0) await discardFile(file, ["preset", "entities"]);
    else await patchWithConsent(file, { entities: rest.length > 0 ? rest : null });
  }
}
