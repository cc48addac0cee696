// Params to show a message with.

const MOST_SAMPLES = 20;
/** Between them they reach each plural category of the bundled languages that a whole number can. */
const COUNTS = [1, 2, 5, 21];

/** @typedef {Record<string, unknown>} Params */
/** @typedef {{name: string, isOptional: boolean, meaning: string, examples: unknown[]}} Param */

/** @param {string} key */
export const fluentId = (key) => key.replaceAll(".", "-");

/**
 * @param {string} name
 * @param {string} type
 */
function placeholder(name, type) {
  /** @type {Record<string, unknown>} */
  const byType = { number: 7, duration: 300, time: new Date().toISOString(), list: [`‹${name}›`] };
  return byType[type] ?? `‹${name}›`;
}

/** @param {Record<string, string>} types by name */
export const placeholderParams = (types) =>
  Object.fromEntries(Object.entries(types).map(([name, type]) => [name, placeholder(name, type)]));

/** @param {string} text JSON values, with ` | ` between them */
function parseExamples(text) {
  return text.split(" | ").flatMap((example) => {
    try {
      return [JSON.parse(example)];
    } catch {
      return [];
    }
  });
}

/**
 * What a message's comment says of it and of each param.
 * @param {string} comment with lines such as `$name (optional): meaning. Example: 1 | 2`
 * @param {Record<string, string>} types by name
 * @returns {{summary: string, params: Param[]}}
 */
export function describe(comment, types) {
  const lines = comment.split("\n").map((line) => line.replace(/^#\s*/, ""));
  const described = lines.map((line) => /^\$(\w+)( \(optional\))?: (.*?)(?: ?Example: (.*))?$/.exec(line));
  const params = Object.entries(types).map(([name, type]) => {
    const [, , optional, meaning = "", written = ""] = described.find((match) => match?.[1] === name) ?? [];
    const examples = parseExamples(written);
    return { name, isOptional: Boolean(optional), meaning, examples: examples.length > 0 ? examples : [placeholder(name, type)] };
  });
  return { summary: lines.filter((_, index) => !described[index]).join(" ").trim(), params };
}

/**
 * Several counts for each number that `source` chooses a wording by, the comment's examples, and the fewest params.
 * @param {Param[]} params
 * @param {string} source
 * @returns {Params[]}
 */
export function samplesFor(params, source) {
  /** @type {(chosen: Param[], index: number) => Params} */
  const example = (chosen, index) => Object.fromEntries(chosen.map(({ name, examples }) => [name, examples[index % examples.length]]));
  const length = Math.max(1, ...params.map(({ examples }) => examples.length));
  const counted = params.filter(
    ({ name, examples }) => typeof examples[0] === "number" && new RegExp(`(\\{|NUMBER\\()\\s*\\$${name}\\b[^{}\\n]*->`).test(source),
  );
  const samples = [
    ...counted.flatMap(({ name }) => COUNTS.map((count) => ({ ...example(params, 0), [name]: count }))),
    ...Array.from({ length }, (_, index) => example(params, index)),
    example(params.filter(({ isOptional }) => !isOptional), 0),
  ];
  return [...new Map(samples.map((sample) => [JSON.stringify(sample), sample])).values()].slice(0, MOST_SAMPLES);
}
