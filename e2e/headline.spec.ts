import { button, expect, openRun, test } from "./site";

test("the headline rests on the winner, and a command that does nothing says so under it", async ({ page }) => {
  await openRun(page, "protocol: raft\nsettings: {leader: n5}\nscript: [100ms kill n5, 1s kill n5]", "900ms");
  const winner = /n\d is the new leader\. It timed out.* got 3 of 5 votes\./;
  await expect(page.locator("[data-headline]")).toHaveText(winner);
  await expect(page.locator(".aside-line")).toHaveText(/The cluster had no leader for \d+ ms\./);
  await expect(button(page, "Why not?")).toHaveCount(0);
  await button(page, "Next event").click();
  await expect(page.locator(".aside-line")).toHaveText("n5 is already down.");
  await expect(page.locator("[data-headline]")).toHaveText(winner);
});

test("a stuck cluster says what it lacks", async ({ page }) => {
  await openRun(page, "protocol: raft\nsettings: {leader: n5}\nscript: [100ms kill n3 n4 n5]", "1s");
  await expect(page.locator("[data-headline]")).toContainText("only 2 of 5 nodes are running");
  await button(page, "Why not?").click();
  await expect(page.locator("[data-missing]")).toContainText("n1 and n2 each need 3 votes and can reach only 2 nodes");
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-missing]")).toHaveCount(0);
});

test("beside a working leader, the button asks who is stuck", async ({ page }) => {
  await openRun(page, "protocol: raft\nsettings: {leader: n1}\nscript: [100ms isolate n5]", "1s");
  await expect(page.locator("[data-headline]")).toContainText("n1 still leads");
  await expect(button(page, "Why not?")).toHaveCount(0);
  await button(page, "Who is stuck?").click();
  await expect(page.locator("[data-missing]")).toContainText("n5 needs 3 votes");
});

test("a finding's rings go when it has ended, and those of a single moment stay", async ({ page }) => {
  const splitBrain = "protocol: bully\nsettings: {starter: n5}\nscript: [50ms pause n5, 600ms resume n5]";
  await openRun(page, splitBrain, "600.5ms");
  await expect(page.locator(".node.evidence")).toHaveCount(2);
  await openRun(page, splitBrain, "1s");
  await expect(page.locator(".aside-line")).toContainText("were leaders at the same time");
  await expect(page.locator(".node.evidence")).toHaveCount(0);
  await page.goto("/lab/raft?scenario=stale-read&t=2s&paused=1");
  await expect(page.locator(".node.evidence").first()).toBeVisible();
});

test("a finding stays under the headline, and both fit the narrowest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/lab/raft?scenario=stale-read&t=2s&paused=1");
  await expect(page.locator(".aside-line")).toContainText("is stale");
  await expect(page.locator(".narration").getByRole("button", { name: "Why?", exact: true })).toBeVisible();
  await expect.poll(() => page.locator(".sentences").evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThan(2);
});
