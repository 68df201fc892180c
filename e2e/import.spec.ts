import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, expectNoSidewaysScroll, scenarioIn, test, withRole } from "./site";

const SENTINEL = "sentinel monitor shop 10.0.0.1 6379 2\nsentinel monitor queue 10.0.0.9 6380 3\n";
const replica = (host: string) => `bind ${host}\nprotected-mode no\nreplicaof 10.0.0.1 6379\n`;
const upload = (page: Page, name: string, text: string) =>
  page.getByLabel("Choose configuration files").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("files come from several boxes and several uploads, and a master can be chosen", async ({ page }) => {
  await page.goto("/lab/sentinel?import");
  await page.getByLabel("Paste a file here").fill(SENTINEL);
  await button(page, "Add another box").click();
  await page.getByLabel("Paste file 2 here").fill(replica("10.0.0.2"));
  await expectAccessible(page);
  await button(page, "Import as configuration").click();
  await expect(withRole(page, "replica")).toHaveCount(1);

  // Each is larger than one message, until its comments are left out.
  const comments = "# As long as the comments of Redis are.\n".repeat(14000);
  for (const [i, host] of ["10.0.0.3", "10.0.0.4"].entries()) {
    await button(page, "Add or change files").click();
    await upload(page, "redis.conf", comments + replica(host));
    await expect(withRole(page, "replica")).toHaveCount(2 + i);
  }

  await page.getByLabel("several masters").selectOption("queue");
  await expect(page.getByRole("dialog")).toContainText("belongs to another master than queue");
  expect(scenarioIn(page.url())).toContain("master-name: queue");
  await expectAccessible(page);
  await page.getByRole("link", { name: "What if a machine goes?" }).click();
  await expect(page).toHaveURL(/experiments\/deployment/);
});

test("a configuration that is opened as a scenario is imported, and the longest host name fits a phone", async ({ page }) => {
  const host = `cache-0.${"subdomain.".repeat(24)}local`;
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("/lab/sentinel?import");
  await page.getByLabel("Paste a file here").fill("architecture: replication\nsentinel: {enabled: true}");
  await button(page, "Open as a scenario").click();
  await expect(page.getByRole("alert")).toContainText("Helm values");
  await page.getByLabel("Paste a file here").fill(`${SENTINEL}sentinel known-replica shop ${host} 6379`);
  await button(page, "Open as a scenario").click();
  await expect(page.getByRole("dialog")).toContainText(host);
  await button(page, "Try it").click();
  expect(scenarioIn(page.url())).toContain(host);
  await expectNoSidewaysScroll(page);
});
