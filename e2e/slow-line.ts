// A slow line in front of a site. DevTools' throttling would do for a page, but the engine is fetched by a worker.
import { once } from "node:events";
import { createServer, get, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

/** 1.6 Mbit/s, shared by all responses, and a round trip of 150 ms. */
const BYTES_PER_MS = 200;
const ROUND_TRIP = 150;
const PACKET = 1460;

/** Opens a proxy to a site on loopback. With `gzip` it compresses text, as many hosts do. */
export async function openSlowLine(site: string, gzip: boolean) {
  const sending: { response: ServerResponse; rest: Buffer }[] = [];
  let carried = 0;
  let busyUntil = 0;

  // The responses take turns, a packet at a time.
  const timer = setInterval(() => {
    while (sending.length && busyUntil < performance.now()) {
      const { response, rest } = sending.shift();
      if (response.destroyed) continue;
      const packet = rest.subarray(0, PACKET);
      carried += packet.length;
      busyUntil += packet.length / BYTES_PER_MS;
      response.write(packet);
      if (rest.length > PACKET) sending.push({ response, rest: rest.subarray(PACKET) });
      else response.end();
    }
  }, 5);

  const server = createServer(async (request, response) => {
    // The plainest hosts cannot send a part of a file.
    const { range: _, ...headers } = request.headers;
    const [answer] = await once(get({ host: "127.0.0.1", port: new URL(site).port, path: request.url, headers }), "response");
    const [content] = await Promise.all([buffer(answer), sleep(ROUND_TRIP)]);
    const packs = gzip && content.length > 0 && /text|javascript|json/.test(answer.headers["content-type"]);
    const body = packs ? gzipSync(content) : content;
    response.writeHead(answer.statusCode, {
      ...answer.headers,
      "content-length": body.length,
      ...(packs && { "content-encoding": "gzip" }),
    });
    carried += JSON.stringify(answer.headers).length;
    if (!sending.length) busyUntil = Math.max(busyUntil, performance.now());
    sending.push({ response, rest: body });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://lms.test:${server.address().port}`,
    /** The bytes that have been sent so far. */
    carried: () => carried,
    close() {
      clearInterval(timer);
      server.closeAllConnections();
      server.close();
    },
  };
}
