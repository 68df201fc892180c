import type { Locator } from "@playwright/test";
import { test } from "./host";
import { expect, expectAccessible, expectNoSidewaysScroll, swipe } from "./site";

/** Presses every button as fast as it can, and waits for the verdict. */
async function makeMoves(plate: Locator, outcome: string) {
  await plate.scrollIntoViewIfNeeded();
  await expect(plate.locator("[data-move]").first()).toHaveAttribute("data-move", "ready", { timeout: 30_000 });
  for (const move of await plate.locator("[data-move]").all()) await move.dblclick();
  await expect(plate.locator("[data-outcome]")).toHaveAttribute("data-outcome", outcome, { timeout: 30_000 });
}

test("hurried moves lose the write without the rule, and keep it with the rule", async ({ page }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await page.goto("/build");
  await expect(page.locator("#copies [data-node]")).toHaveCount(1);
  const plate = page.locator("#log-check .plate");
  await expect(plate).toBeEmpty();

  await makeMoves(plate, "loss");
  await expect(plate.locator('[data-verdict="bad"]')).toContainText("lost");
  await plate.getByRole("switch").click();
  await makeMoves(plate, "safe");
  await expect(plate.locator('[data-verdict="bad"]')).toHaveCount(0);
  await expect(page.locator("[data-passage].done")).toHaveText("The log check");
  expect(sockets).toEqual([]);
  await expectAccessible(page);
});

test("a figure waits before each move, and works by keyboard", async ({ page }) => {
  await page.goto("/embed/build#copies");
  const plate = page.locator("#copies .plate");
  const [write, destroy] = [plate.locator("[data-move]").first(), plate.locator("[data-move]").last()];
  await write.press("Enter");
  await expect(destroy).toHaveAttribute("data-move", "ready");
  await expect(plate.locator(".chip")).toHaveCount(1);
  await expect(plate.locator('[data-role="down"]')).toHaveCount(0);
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(plate.locator("[data-outcome]")).toHaveAttribute("data-outcome", "loss");
  await expect(plate.locator('[data-role="down"]')).toHaveCount(1);
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  await expect(plate.locator("[data-node]")).toHaveCount(3);
  await expect(plate.getByRole("switch")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a swipe over a figure only scrolls, and the last figure takes any command", async ({ page }) => {
    await page.goto("/build?lang=zh#raft");
    const plate = page.locator("#raft .plate");
    await plate.scrollIntoViewIfNeeded();
    await plate.locator('[aria-keyshortcuts="k"]').tap();
    await expect(plate.locator('[data-role="down"]')).toHaveCount(1);
    const { x, y } = await plate.locator('[data-node="n3"]').boundingBox();
    const before = await page.evaluate(() => scrollY);
    await swipe(page, { x: x + 20, y: y + 20 }, { x: x + 20, y: y + 170 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(before);
    await expectNoSidewaysScroll(page);
  });
});

test("the essay plays on the static site", async ({ page, host }) => {
  test.slow();
  await page.goto(`${host.url}/site/build/index.html`);
  const plate = page.locator("#copies .plate");
  await makeMoves(plate, "loss");
  await plate.getByRole("link", { name: "Open in the lab" }).click();
  await expect(page.locator('.lab [data-node="db"]')).toBeVisible();
});
