import { button, expect, node, test } from "./site";

test("a fresh Paxos lab offers Propose, and a second proposer adopts the chosen value", async ({ page }) => {
  const headline = page.locator("[data-headline]");
  await page.goto("/lab/paxos");
  await expect(headline).toContainText("waits for a proposal");
  await expect(page.locator(".faults button")).toHaveText(["Propose", "Partition", "Heal", "Restart"]);

  await button(page, "Propose").click();
  await expect(node(page, "n1")).toHaveAttribute("data-role", "proposer");
  await expect(page.locator('[data-node][data-role="decided"]')).toHaveCount(5, { timeout: 30_000 });
  await expect(page.locator("[data-story]")).toContainText("A is chosen, but no node knows it yet");
  await expect(node(page, "n3")).toContainText("promised 1");

  await button(page, "Propose").click();
  await expect(page.locator("[data-story]")).toContainText("n2 had to adopt A instead of B", { timeout: 30_000 });
});

test("a caption that has room for one line says what the node has accepted", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("/lab/paxos?scenario=adoption&t=125ms&paused=1");
  await expect(node(page, "n3").locator(".caption")).toHaveText(["accepted (1, A)"]);
});
