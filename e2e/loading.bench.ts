import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { test } from "./host";
import { classAddress, linkOf } from "./site";

const SLOW = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
const CLUSTER = "[data-node]";
const LEADER = "[data-role=leader], [data-role=master]";

/** When each selector first matches, in a browser that has kept nothing: the median and the worst of some visits. */
async function visit(browser: Browser, url: string, selectors: string[], visits: number, line?: object) {
  const times = [];
  for (let i = 0; i < visits; i++) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    if (line) await devtools.send("Network.emulateNetworkConditions", line);
    await page.addInitScript((awaited) => {
      window.seen = [];
      new MutationObserver(() => {
        for (const [n, selector] of awaited.entries()) if (document.querySelector(selector)) seen[n] ??= performance.now();
      }).observe(document, { subtree: true, childList: true, attributes: true });
    }, selectors);
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForFunction((n) => window.seen?.[n - 1], selectors.length, { polling: 250, timeout: 200_000 });
    times.push(await page.evaluate(() => seen));
    await page.close();
  }
  return selectors.map((_, n) => {
    const sorted = times.map((each) => Math.round(each[n])).sort((a, b) => a - b);
    return `${sorted[visits >> 1]} ms (worst ${sorted.at(-1)})`;
  });
}

for (const path of [
  "/",
  "/lab/bully",
  "/lab/raft",
  "/lab/sentinel",
  "/embed/lab/raft",
  `/lab?run=${linkOf("protocol: raft\nnodes: 50")}`,
]) {
  test(`${path.slice(0, 16)} on a slow line`, async ({ browser, server }) => {
    for (const [encoding, site] of Object.entries({ brotli: server.url, gzip: classAddress(server.url) })) {
      const [cluster, leader] = await visit(browser, site + path, [CLUSTER, LEADER], 5, SLOW);
      console.log(`${path.slice(0, 16)}, ${encoding}: a cluster after ${cluster}, a leader after ${leader}`);
    }
  });
}

test("the course on a slow line", async ({ browser, server }) => {
  for (const [path, ready] of [
    ["/lessons/majorities", CLUSTER],
    ["/challenges/stop-raft", CLUSTER],
    ["/quizzes/bully", ".question"],
  ]) {
    console.log(`${path}: ready after ${await visit(browser, server.url + path, [ready], 5, SLOW)}`);
  }
});

test("exports", async ({ browser, host }) => {
  for (const args of [
    ["site", join(host.dir, "timed")],
    ["scorm", "-o", join(host.dir, "all.zip")],
    ["scorm", "bully", "-o", join(host.dir, "one.zip")],
  ]) {
    const start = performance.now();
    const said = String(execFileSync("bin/quorumlab", ["export", ...args])).match(/\d+ files|[\d.]+ MB/);
    console.log(`export ${args[0]}: ${said} in ${Math.round(performance.now() - start)} ms`);
  }
  for (const [path, ready] of [
    ["/lab/raft/", CLUSTER],
    ["/lab/raft/?scenario=split-vote", CLUSTER],
    ["/quizzes/bully/", ".question"],
    ["/experiments/?scenario=raft", "[data-state=finished]"],
    ["/experiments/?scenario=raft&runs=10000", "[data-state=finished]"],
    ["/experiments/?scenario=sentinel", "[data-state=finished]"],
  ]) {
    console.log(`static ${path}: ready after ${await visit(browser, `${host.url}/site${path}`, [ready], 3)}`);
  }
});
