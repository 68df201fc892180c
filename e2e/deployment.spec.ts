import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, expectNoSidewaysScroll, linkOf, scenarioIn, test } from "./site";

const LONG = `redis-0.${Array(4).fill("a".repeat(60)).join(".")}`;

const CLUSTER = `protocol: sentinel
settings: {down-after-milliseconds: 2000, failover-timeout: 5000}
nodes:
  m: {kind: master, host: ${LONG}}
  r1: {kind: replica, host: b, replica-priority: 0, source: ["%3Cb%3Eredis.conf", "replica-priority@:7"]}
  s1: {kind: sentinel, guessed: host}
  s2: {kind: sentinel, guessed: invented}
  s3: {kind: sentinel, host: c, guessed: alive}`;

const headline = (page: Page) => page.locator("[data-state=finished] h2");

async function open(page: Page, more = "") {
  await page.goto(`/experiments/deployment?runs=1&run=${linkOf(CLUSTER)}${more}`);
  await expect(headline(page)).toBeVisible();
}

test("a guess is corrected in place, and a reload and Back follow it", async ({ page }) => {
  await open(page);
  const dead = page.locator("[data-name=s3][data-marks=down]");
  await expect(headline(page)).toContainText("3 open guesses");
  await expect(page.locator("[data-name=s2]")).toContainText("invented");
  await button(page, "It is gone").dblclick();
  await expect(dead).toBeVisible();
  await expect(headline(page)).toContainText("2 open guesses");
  await expect(page.getByRole("rowheader", { name: "s3 crashes" })).toHaveCount(0);
  await page.reload();
  await expect(dead).toBeVisible();
  await expect(headline(page)).toContainText("2 open guesses");
  await page.goBack();
  await expect(headline(page)).toContainText("3 open guesses");
  await expect(dead).toHaveCount(0);
});

test("any node moves to another host, and a bad one is refused in place", async ({ page }) => {
  await open(page);
  await button(page, "Change hosts").click();
  const host = page.getByLabel("Host of s2");
  await host.fill("two words");
  await host.press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: "cannot be a host" })).toBeVisible();
  await expect(host).toHaveValue("two words");
  await host.fill("b");
  await host.press("Enter");
  await expect(page.locator("[data-host=b] [data-name]")).toHaveCount(2);
  expect(scenarioIn(page.url())).toMatch(/s2: ?\{[^}]*host: b/);
});

test("a fix is tried beside the report, and can be kept", async ({ page }) => {
  await open(page);
  const problem = page.locator("[data-problem-kind=priority]");
  await expect(problem).toContainText("<b>redis.conf, line 7");
  await problem.getByRole("button", { name: "Try the fix" }).click();
  const crash = (side: string) => page.locator(`[data-side=${side}] tr.marked`, { hasText: "m crashes" });
  await expect(crash("before")).toContainText("never ends");
  await expect(crash("after")).toContainText("yes");
  await page.reload();
  await expect(crash("after")).toContainText("yes");
  await expectAccessible(page);
  await button(page, "Go on with this fix").click();
  await expect(page.getByText("includes 1 fix that you tried here")).toBeVisible();
  await expect(headline(page)).not.toContainText("cannot fail over");
  await expect(problem).toHaveCount(0);
});

test("the report fits a phone, and prints without its controls", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ colorScheme: "dark" });
  for (const more of ["&fix=1", ""]) {
    await open(page, more);
    await expect(page.locator(".problems").first()).toBeVisible();
    await expectNoSidewaysScroll(page);
    expect(await page.locator(".answer").evaluate((card) => card.scrollWidth - card.clientWidth)).toBeLessThanOrEqual(0);
  }
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Redis 8.8")).toBeVisible();
  await expect(page.getByRole("button")).toHaveText(["It runs (assumed)"]);
  await expect(page.getByRole("navigation")).toHaveCount(0);
});
