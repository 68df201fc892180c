import { expect, test } from "./site";

test("a scene that hides verdicts leaves the sides of a partition unlabelled", async ({ page }) => {
  await page.goto("/lessons/one-cut/who-says-ok");
  await expect(page.locator("[data-side] .island")).toHaveCount(4);
  await expect(page.locator(".side-label").filter({ hasText: /\S/ })).toHaveCount(0);
  const sides = page.locator(".unseen tbody td:last-child");
  await expect(sides).toHaveText(Array(10).fill(/^[12]$/));

  await page.goto("/lessons/one-cut/the-heal");
  await expect(page.locator(".side-label").first()).toContainText("3 of 5");
  await expect(sides.first()).toContainText("3 of 5");
});
