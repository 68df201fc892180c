import { expect, expectNoSidewaysScroll, linkOf, openRun, test } from "./site";

test("the timeline is shaded for as long as Bully has two leaders", async ({ page }) => {
  await openRun(page, "protocol: bully\nscript: [300ms partition, 900ms heal]", "1100ms");
  const shade = await page.locator(".evidence-span").boundingBox();
  const finding = await page.locator(".mark.from-finding").boundingBox();
  const commands = await page.locator(".mark.from-command").boundingBox();
  expect(Math.abs(shade.x - finding.x)).toBeLessThan(4);
  // The rival gives way at the first heartbeat after the heal.
  expect(shade.x + shade.width).toBeGreaterThan(commands.x + commands.width - 4);
  expect(shade.x + shade.width).toBeLessThan(commands.x + commands.width + 60);
});

test("a comparison shows the longer outage for the longer timeout", async ({ page }) => {
  const cluster = (timeout: string) =>
    linkOf(
      `protocol: raft\nseed: 75369\nsettings: {write-every: 50ms, election-timeout: ${timeout}}\nscript: [657.472ms kill n4]`,
    );
  await page.goto(`/compare?run=${cluster("150ms..300ms")}~${cluster("600ms..900ms")}&t=3s&paused=1`);
  await expect(page.locator("[data-score=outage] dd")).toHaveText([/^\d{3} ms$/, /^1\.\d+ s$/]);
});

test("a search that cannot succeed says why, and offers one that does", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("/experiments/search?scenario=raft&property=one-leader-per-term&break=majority");
  await expect(page.locator(".advice")).toContainText("are the same number");
  await expectNoSidewaysScroll(page);
  await page.getByRole("link", { name: /with 4 nodes/ }).click();
  await expect(page.locator(".counterexample")).toBeVisible();
  await expect(page.locator(".advice")).toHaveCount(0);
});
