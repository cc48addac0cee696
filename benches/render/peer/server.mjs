// The render endpoint as a Node team would write it: Fastify and Fluent's reference implementation.
// Usage: node server.mjs LOCALES_DIR
import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import Fastify from "fastify";

/** @typedef {{ message_key: string, params?: Record<string, string | number> }} Descriptor */

/**
 * @param {string} dir
 * @param {string} locale
 * @returns {FluentBundle}
 */
function loadBundle(dir, locale) {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  for (const file of readdirSync(`${dir}/${locale}`)) {
    bundle.addResource(new FluentResource(readFileSync(`${dir}/${locale}/${file}`, "utf8")));
  }
  return bundle;
}

const dir = process.argv[2];
const bundles = new Map(readdirSync(dir).map((locale) => [locale, loadBundle(dir, locale)]));

const app = Fastify();
app.post("/api/v1/render", async (request, reply) => {
  const { message_key, params } = /** @type {Descriptor} */ (request.body);
  const wish = String(request.headers["x-iris-locale"]);
  const locale = bundles.has(wish) ? wish : "en";
  const bundle = bundles.get(locale);
  const pattern = bundle?.getMessage(message_key.replaceAll(".", "-"))?.value;
  if (!bundle || !pattern) {
    return reply.code(422).send({ code: "unknown_key" });
  }
  return { message_key, params, narration: { locale, text: bundle.formatPattern(pattern, params) } };
});
console.log(`listening on ${await app.listen({ host: "127.0.0.1", port: 0 })}`);
