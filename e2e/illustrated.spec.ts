import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test as hosted } from "./host";
import { button, expect, expectAccessible, expectNoSidewaysScroll, startServer } from "./site";

const OWN = `${import.meta.dirname}/testdata/illustrated`;

// One worker exports once.
hosted.describe.configure({ mode: "default" });

const test = hosted.extend<object, { roots: Record<string, string> }>({
  roots: [
    async ({ host }, use) => {
      execFileSync("bin/quorumlab", ["export", "site", join(host.dir, "cs/101"), "--content", OWN]);
      const server = await startServer(["--addr", "127.0.0.1:0", "--content", OWN]);
      await use({ server: server.url, "static site": `${host.url}/cs/101` });
      await server.stop();
    },
    { scope: "worker" },
  ],
});

for (const where of ["server", "static site"]) {
  test(`text, images and formulas show on the ${where}, and an SVG runs no script`, async ({ page, roots }) => {
    const logged = [];
    page.on("console", (message) => logged.push(message.text()));
    await page.goto(`${roots[where]}/lessons/illustrated/`);
    const picture = page.getByRole("img", { name: "Two sets that share n3" });
    await expect(picture).toHaveJSProperty("naturalWidth", 300);
    await expect(page.getByRole("math", { name: "⌊N/2⌋ + 1" })).toBeAttached();
    await expect(page.locator("[data-figure]")).toHaveCount(0);
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect(picture).toHaveClass(/dark/);

    await page.getByRole("link", { name: "Next" }).click();
    await expect(page.locator('[data-to="idea"]')).toHaveAttribute("data-state", "done");
    await page.goto(await page.getByRole("img", { name: "on white" }).evaluate((image: HTMLImageElement) => image.src));
    await expect(page.locator("svg > image")).toBeVisible();
    expect(logged).not.toContain("The image ran a script.");

    await page.goto(`${roots[where]}/quizzes/illustrated/`);
    await expect(page.locator(".question").getByRole("img", { name: "Two sets of 7 nodes" })).toHaveJSProperty(
      "naturalWidth",
      300,
    );
    await expect(button(page, "More than 7/2")).toBeVisible();
  });

  test(`lessons and quizzes print with their figures on the ${where}`, async ({ page, roots }) => {
    await page.goto(`${roots[where]}/lessons/illustrated/vote/`);
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(page.locator(".printed figure svg")).toBeVisible();
    await expect(page.getByRole("img", { name: "Two sets that share n3" })).toHaveJSProperty("naturalWidth", 300);
    await expect(page.locator("main")).toBeHidden();
    await page.emulateMedia({ media: "screen" });

    await page.goto(`${roots[where]}/quizzes/who-votes/`);
    await page.getByRole("link", { name: "Print" }).click();
    await expect(page.getByRole("img", { name: "Logs" }).filter({ visible: true })).toHaveCount(2);
    await expect(page.locator(".answer")).toHaveCount(0);
    await page.getByRole("link", { name: "With the key" }).click();
    await expect(page.locator(".answer:visible")).toHaveCount(2);
    await expectAccessible(page);
    await page.evaluate(() => addEventListener("beforeprint", () => document.body.setAttribute("data-printing", "")));
    await button(page, "Print or save as PDF").click();
    await expect(page.locator("[data-printing]")).toBeAttached();
  });
}

test("a room gives a step of text alone the whole screen", async ({ page, roots }) => {
  await page.goto(`${roots.server}/teach?show=lessons/illustrated`);
  await button(page, "Start a room").click();
  await page.locator(".onward .primary").click();
  await expect(page.getByRole("img", { name: "Two sets that share n3" })).toHaveJSProperty("naturalWidth", 300);
  await expect(page.locator(".run")).toBeHidden();
  await button(page, "Next step").click();
  await expect(page.locator("[data-node]").first()).toBeVisible();
});

test("a wide table scrolls by itself on a phone, and leaves the page in place", async ({ page, roots }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${roots.server}/lessons/illustrated/`);
  const box = page.locator(".table-box");
  expect(await box.evaluate((element) => element.scrollWidth - element.clientWidth)).toBeGreaterThan(0);
  expect(await box.evaluate((element) => element.getBoundingClientRect().right)).toBeLessThanOrEqual(320);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
