import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "@playwright/test";
import { button, expect, openRun, test, withRole } from "./site";

function cluster(protocol: string, size: number) {
  if (protocol !== "sentinel") return `protocol: ${protocol}\nnodes: ${size}`;
  const kinds = [
    "master",
    "client",
    ...Array.from({ length: size - 2 }, (_, i) => (i === 0 || (i > 2 && i % 2) ? "replica" : "sentinel")),
  ];
  return `protocol: sentinel\nsettings: {down-after-milliseconds: 5000}\nnodes: {${kinds.map((kind, i) => `x${i}: {kind: ${kind}}`)}}`;
}

/** Main-thread milliseconds per second, as DevTools counts them. */
async function busy(page: Page, seconds: number) {
  return busyIn(await page.context().newCDPSession(page), seconds);
}

async function busyIn(devtools: Pick<CDPSession, "send">, seconds: number) {
  await devtools.send("Performance.enable");
  const read = async () =>
    Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map((m) => [m.name, m.value]));
  const before = await read();
  await sleep(seconds * 1000);
  const after = await read();
  return ((1000 * (after.TaskDuration - before.TaskDuration)) / (after.Timestamp - before.Timestamp)).toFixed(1);
}

/** Counts the page's own frames. A loop of our own would add to the time being measured. */
function framesPerSecond(page: Page, seconds: number) {
  return page.evaluate(async (span) => {
    let frames = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => {
      frames++;
      return request(draw);
    };
    await new Promise((done) => setTimeout(done, span * 1000));
    return Math.round(frames / span);
  }, seconds);
}

/** From a click to the frame that shows its effect, in milliseconds. */
function clickToPaint(page: Page, name: string) {
  return button(page, name).evaluate(async (element: HTMLElement) => {
    const changed = new Promise((done) =>
      new MutationObserver(done).observe(document.querySelector(".headline"), {
        subtree: true,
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
        elections.push(await Promise.all([busy(page, 6), framesPerSecond(page, 6)]));
      }
      elections.sort(([a], [b]) => a - b);
      const [election, fps] = elections[2];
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
        `${protocol}, ${size} nodes: ${election} ms/s in an election (median; worst of 5 ${elections[4][0]}) at ${fps} fps;`,
        `${await busy(page, 2)} ms/s paused; click to paint ${clicks[6].toFixed(0)} ms (median), ${clicks.at(-1).toFixed(0)} ms (worst of 12)`,
      );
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
test("in a hidden tab", async ({ browser, server }) => {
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
