import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import serveStatic from "serve-static";
import { EXPORTED_SITE } from "./build";
import { test as base } from "./site";

/** Another site: a plain file server on a directory of its own, which has the static site under /site. */
export interface Host {
  url: string;
  dir: string;
  /** The path of each request that has reached it. */
  served: string[];
  /** Writes a file, and gives its address. */
  put(name: string, content: string | Uint8Array): string;
}

export const test = base.extend<object, { host: Host }>({
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const dir = mkdtempSync(join(tmpdir(), "quorumlab-host-"));
      symlinkSync(EXPORTED_SITE, join(dir, "site"));
      const files = serveStatic(dir);
      const served: string[] = [];
      const server = createServer((request, response) => {
        served.push(request.url.replace(/\?.*/, ""));
        files(request, response, () => response.writeHead(404).end());
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      const url = `http://lms.test:${server.address().port}`;
      const put = (name, content) => {
        mkdirSync(dirname(join(dir, name)), { recursive: true });
        writeFileSync(join(dir, name), content);
        return `${url}/${name}`;
      };
      await use({ url, dir, served, put });
      server.closeAllConnections();
      server.close();
      rmSync(dir, { recursive: true });
    },
    { scope: "worker" },
  ],
});

export const HEAD = '<!doctype html><meta charset="utf-8"><title>A course</title>';
