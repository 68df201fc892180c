import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { test } from "./host";
import { button, expect, expectAccessible, linkOf, openRun } from "./site";

const FAILOVER = "protocol: raft\nseed: 3\nscript: [1s kill leader]";

const preview = (page: Page) => page.locator(".figure-page svg");
const inDialog = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name, exact: true });
const labels = (page: Page) => page.getByRole("toolbar").getByRole("button");

async function save(page: Page, format: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, `Save as ${format}`).click()]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

const pngWidth = (png: Buffer) => png.readUInt32BE(16);

test("the page, the command line and a static site draw the same figure", async ({ page, server, host }) => {
  const draw = async (root: string) => {
    await page.goto(`${root}/compare/?run=${linkOf("protocol: bully")}~${linkOf(FAILOVER)}&t=2s&paused=1`);
    await button(page, "Figure").click();
    await page.getByRole("combobox", { name: "Cluster" }).selectOption("1");
    await page.getByRole("checkbox", { name: "n5" }).uncheck();
    for (const name of ["Across", "Greyscale", "中文"]) await inDialog(page, name).click();
    await page.getByRole("textbox", { name: "Title" }).fill("It's <b>$HOME</b>");
    await page.getByRole("checkbox", { name: /^Blank/ }).check();
    await expect(button(page, "Save as SVG")).toBeEnabled();
    await page.getByRole("button", { name: "Leave out answer of n2, number 1" }).click();
    await expect(preview(page)).toContainText("It's <b>$HOME</b>");
    expect(pngWidth((await save(page, "PNG")).content)).toBe(2008);
    return save(page, "SVG");
  };
  const served = await draw(server.url);
  expect(String((await save(page, "PDF")).content)).toMatch(/^%PDF/);
  const command = await page.getByRole("textbox", { name: "The same from the command line" }).inputValue();
  execSync(command, { cwd: host.dir, env: { PATH: resolve("bin") + delimiter + process.env.PATH } });
  expect(readFileSync(join(host.dir, served.name), "utf8")).toBe(String(served.content));
  expect(String((await draw(`${host.url}/site`)).content)).toBe(String(served.content));

  await page.evaluate(() => {
    window.print = () => {};
  });
  await button(page, "Save as PDF").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".figure-print svg")).toBeVisible();
  await expect(page.locator("body > :visible")).toHaveCount(1);
});

test("labels are left blank by click and by key, and the answer key has them", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openRun(page, FAILOVER, "2s");
  await button(page, "Share").click();
  await page.getByRole("button", { name: /^Figure \(/ }).click();
  await expect(preview(page)).toContainText("was killed");
  await inDialog(page, "Cluster").click();
  await page.getByRole("checkbox", { name: /^Blank/ }).check();
  const kinds = page.getByRole("group", { name: "Labels to leave out" }).getByRole("checkbox");
  await expect(labels(page).first()).toHaveAttribute("aria-pressed", "true");
  for (const kind of await kinds.all()) await kind.uncheck();
  const followers = preview(page).getByText("follower", { exact: true });
  await expect(followers).toHaveCount(3);

  await page.getByRole("button", { name: "Leave out role of n2" }).click();
  await expect(followers).toHaveCount(2);
  await page.keyboard.press("Space");
  await expect(followers).toHaveCount(3);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(page.locator('[role="toolbar"] [aria-pressed="true"]')).toBeFocused();
  await page.getByRole("button", { name: "Leave out role of n4" }).click();
  await expect(followers).toHaveCount(2);
  await expectAccessible(page);
  await inDialog(page, "Answer key").click();
  await expect(followers).toHaveCount(3);

  await button(page, "Copy picture").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
});

test("a long stretch has pages, and a longer one offers the stretch that fits", async ({ page }) => {
  await openRun(page, FAILOVER, "2s");
  await button(page, "Figure").click();
  await page.getByRole("combobox", { name: "From" }).selectOption({ index: 0 });
  await page.getByRole("checkbox", { name: /^Routine/ }).check();
  await button(page, "Next page").click();
  await expect(page.getByText(/^Page 2 of/)).toBeVisible();
  expect((await save(page, "SVG")).name).toBe("raft-messages-2.svg");

  const end = page.getByRole("spinbutton", { name: "To, in seconds" });
  await end.fill("60");
  await end.press("Enter");
  await expect(page.getByRole("alert")).toContainText("too long");
  await expect(button(page, "Save as PDF")).toBeDisabled();
  await page.getByRole("button", { name: /to fit one page/ }).click();
  await expect(preview(page)).toBeVisible();
  await expect(button(page, "Next page")).toHaveCount(0);
});
