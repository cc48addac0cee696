// A stand-in for Home Assistant's ingress: the service under a path prefix, reached from an address of its own.

import { once } from "node:events";
import { createServer, request } from "node:http";

const PREFIX = "/api/hassio_ingress/panel-test";

/**
 * @param {string} upstream the service's address
 * @param {string} localAddress the service's `--ingress-from`
 */
export async function startIngress(upstream, localAddress) {
  const server = createServer((incoming, outgoing) => {
    if (!incoming.url?.startsWith(`${PREFIX}/`)) return void outgoing.writeHead(404).end();
    const { host, ...kept } = incoming.headers;
    const headers = { ...kept, "x-forwarded-host": host, "x-ingress-path": PREFIX };
    const url = upstream + incoming.url.slice(PREFIX.length);
    const forwarded = request(url, { method: incoming.method, headers, localAddress, agent: false }, (reply) => {
      outgoing.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();
      reply.on("error", () => outgoing.destroy()).pipe(outgoing);
    });
    forwarded.on("error", () => (outgoing.headersSent ? outgoing.destroy() : outgoing.writeHead(502).end()));
    outgoing.on("close", () => forwarded.destroy());
    incoming.pipe(forwarded);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://127.0.0.1:${port}${PREFIX}`;
}
