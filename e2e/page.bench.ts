import type { Page } from "@playwright/test";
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
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const read = async () =>
    Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map((m) => [m.name, m.value]));
  const before = await read();
  await page.waitForTimeout(seconds * 1000);
  const after = await read();
  return ((1000 * (after.TaskDuration - before.TaskDuration)) / (after.Timestamp - before.Timestamp)).toFixed(1);
}

function framesPerSecond(page: Page, seconds: number) {
  return page.evaluate(async (span) => {
    let frames = 0;
    for (const end = performance.now() + span * 1000; performance.now() < end; frames++) await new Promise(requestAnimationFrame);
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
      await openRun(page, cluster(protocol, size), "2s", true);
      await page.waitForTimeout(1000);
      await page.keyboard.press("k");
      await expect(withRole(page, "down")).toHaveCount(1);
      const [election, fps] = await Promise.all([busy(page, 6), framesPerSecond(page, 6)]);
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
        `${protocol}, ${size} nodes: ${election} ms/s in an election at ${fps} fps; ${await busy(page, 2)} ms/s paused;`,
        `click to paint ${clicks[6].toFixed(0)} ms (median), ${clicks.at(-1).toFixed(0)} ms (worst of 12)`,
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
