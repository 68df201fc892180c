import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "@playwright/test";
import { test } from "./host";
import { button, expect, linkOf, openRun, startServer, withRole } from "./site";
import { openSlowLine } from "./slow-line";

function cluster(protocol: string, size: number) {
  if (protocol !== "sentinel") return `protocol: ${protocol}\nnodes: ${size}`;
  const kinds = [
    "master",
    "client",
    ...Array.from({ length: size - 2 }, (_, i) => (i === 0 || (i > 2 && i % 2) ? "replica" : "sentinel")),
  ];
  return `protocol: sentinel\nsettings: {down-after-milliseconds: 5000}\nnodes: {${kinds.map((kind, i) => `x${i}: {kind: ${kind}}`)}}`;
}

/** The main thread's CPU time in milliseconds per second, as DevTools counts it. Other work on the machine hardly changes it. */
async function busy(page: Page, seconds: number) {
  return busyIn(await page.context().newCDPSession(page), seconds);
}

async function busyIn(devtools: Pick<CDPSession, "send">, seconds: number) {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () =>
    Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map((m) => [m.name, m.value]));
  const before = await read();
  await sleep(seconds * 1000);
  const after = await read();
  return ((1000 * (after.TaskDuration - before.TaskDuration)) / (after.Timestamp - before.Timestamp)).toFixed(1);
}

/** From a click to the frame that shows its effect, in milliseconds. */
function clickToPaint(page: Page, name: string) {
  return button(page, name).evaluate(async (element: HTMLElement) => {
    const changed = new Promise((done) =>
      new MutationObserver(done).observe(document.querySelector(".stage"), {
        subtree: true,
        attributes: true,
        childList: true,
        characterData: true,
      }),
    );
    const start = performance.now();
    element.click();
    await changed;
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

for (const protocol of ["bully", "raft", "sentinel"]) {
  for (const size of [5, 25]) {
    test(`${protocol}, ${size} nodes`, async ({ page }) => {
      const elections = [];
      for (let i = 0; i < 5; i++) {
        await openRun(page, cluster(protocol, size), "2s", true);
        await page.waitForTimeout(1000);
        await page.keyboard.press("k");
        await expect(withRole(page, "down")).toHaveCount(1);
        elections.push(await busy(page, 6));
      }
      elections.sort((a, b) => a - b);
      const election = elections[2];
      const clicks = [];
      for (const name of Array(6).fill(["Partition", "Heal"]).flat()) {
        await button(page, "Pause").click();
        clicks.push(await clickToPaint(page, name));
        await button(page, "Play").click();
      }
      clicks.sort((a, b) => a - b);
      await button(page, "Pause").click();
      await page.waitForTimeout(1500);
      console.log(
        `${protocol}, ${size} nodes: ${election} ms/s in an election (median; worst of 5 ${elections[4]});`,
        `${await busy(page, 2)} ms/s paused; click to paint ${clicks[6].toFixed(0)} ms (median), ${clicks.at(-1).toFixed(0)} ms (worst of 12)`,
      );
    });
  }
}

/** One election can take half as long again as the next, so a median of only three misleads. */
const TURNS = 9;

// QUORUMLAB_BASE is the path of another build, such as that of the last release. The two take turns.
for (const protocol of ["bully", "raft", "sentinel"]) {
  for (const size of [5, 25]) {
    test(`beside the base: ${protocol}, ${size} nodes`, async ({ page, server }) => {
      test.skip(!process.env.QUORUMLAB_BASE, "QUORUMLAB_BASE is not set");
      const base = await startServer(undefined, resolve(process.env.QUORUMLAB_BASE));
      const election = async (url: string) => {
        await page.goto(`${url}/lab?run=${linkOf(cluster(protocol, size))}&t=2s`);
        await expect(page.locator(url === base.url ? ".stage" : "[data-story]")).toBeVisible();
        await page.waitForTimeout(1000);
        await page.keyboard.press("k");
        await expect(withRole(page, "down")).toHaveCount(1);
        return Number(await busy(page, 6));
      };
      const [theirs, ours] = [[], []];
      try {
        for (let i = 0; i < TURNS; i++) {
          theirs.push(await election(base.url));
          ours.push(await election(server.url));
        }
      } finally {
        await base.stop();
      }
      const [before, now] = [theirs, ours].map((times) => times.sort((a, b) => a - b)[TURNS >> 1]);
      console.log(`${protocol}, ${size} nodes: ${now} ms/s, the base ${before} ms/s, ratio ${(now / before).toFixed(2)}`);
    });
  }
}

test("off screen", async ({ page }) => {
  await openRun(page, "protocol: raft", "0s", true);
  await page.locator("main").evaluate((main) => main.style.setProperty("margin-top", "200vh"));
  await page.waitForTimeout(1500);
  console.log(`off screen: ${await busy(page, 2)} ms/s`);
});

// Playwright makes its own pages look visible, so this one is opened without it.
test("in a hidden tab", async ({ browser, server, launchOptions }) => {
  test.skip(!launchOptions.executablePath || launchOptions.executablePath.includes("headless-shell"), "The shell hides no tab");
  const devtools = await browser.newBrowserCDPSession();
  const { targetId } = await devtools.send("Target.createTarget", { url: `${server.url}/lab/raft` });
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId });
  let requests = 0;
  const send = (method: string, params = {}) =>
    new Promise((answer) => {
      const listen = ({ message }) => JSON.parse(message).id && answer(JSON.parse(message).result);
      devtools.on("Target.receivedMessageFromTarget", listen);
      devtools.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method, params }) });
    });
  devtools.on("Target.receivedMessageFromTarget", ({ message }) => message.includes("webSocketFrameSent") && requests++);
  await send("Network.enable");
  await expect.poll(() => requests).toBeGreaterThan(1);
  await devtools.send("Target.createTarget", { url: "about:blank" });
  await expect.poll(async () => (await send("Runtime.evaluate", { expression: "document.hidden" })).result.value).toBe(true);
  requests = 0;
  console.log(`hidden: ${await busyIn({ send }, 5)} ms/s, ${requests} requests`);
});

/** Notes when an exported page first shows a cluster, when its engine is ready, and how long its run waited for that. */
function noteMilestones() {
  window.seen = {};
  let heldSince: number | undefined;
  const milestones = { cluster: "[data-node]", engine: "[data-engine=ready]" };
  new MutationObserver(() => {
    const now = Math.round(performance.now());
    for (const [name, selector] of Object.entries(milestones)) if (document.querySelector(selector)) seen[name] ??= now;
    seen.held = (seen.held ?? 0) + now - (heldSince ?? now);
    heldSince = document.querySelector("[data-held-up=run]") ? now : undefined;
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

for (const gzip of [false, true]) {
  test(`the static site's first visit on a slow line, ${gzip ? "with" : "without"} gzip`, async ({ browser, host }) => {
    for (const path of ["/lessons/bully/", "/lab/sentinel/", "/", "/build/", "/embed/lessons/bully/"]) {
      const line = await openSlowLine(host.url, gzip);
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      await page.addInitScript(noteMilestones);
      const visit = async (address: string) => {
        const before = line.carried();
        await page.goto(`${line.url}/site${address}`, { waitUntil: "commit" });
        await page.waitForFunction(() => window.seen?.engine && seen.cluster, null, { polling: 250, timeout: 60_000 });
        const { cluster, engine, held } = await page.evaluate(() => seen);
        const text = await page.evaluate(() => Math.round(performance.getEntriesByName("first-contentful-paint")[0].startTime));
        return `text ${text} ms, a cluster ${cluster} ms, the engine ${engine} ms, held up ${held} ms, ${line.carried() - before} bytes`;
      };
      console.log(`${path}: ${await visit(path)}; the next page: ${await visit("/lab/raft/")}`);
      await page.close();
      line.close();
    }
  });
}
