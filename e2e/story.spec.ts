import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, expectNoSidewaysScroll, node, openRun, test } from "./site";

const FAILOVER = "protocol: raft\nscript: [1s kill leader]";
const chapters = (page: Page) => page.locator("[data-story] [data-chapter]");
const chapter = (page: Page, text: string) => chapters(page).filter({ hasText: text }).last();

test("the story tells a failover, and holds nothing of the future", async ({ page }) => {
  await openRun(page, FAILOVER, "1.5s");
  await expect(chapter(page, "won with 3 of 5 votes")).toContainText("term 2");
  await expect(chapters(page).last()).toBeInViewport();
  await expect(page.locator(".is-crown")).toHaveCount(2);
  await expectAccessible(page);
  await chapter(page, "was killed").locator("strong").click();
  await expect(page.locator(".clock")).toHaveText("1.000 s");
  await expect(chapters(page).last()).toContainText("was killed");
  await expect(page.locator(".is-crown")).toHaveCount(1);
  await expect(page.locator("[data-story]")).not.toContainText(/term\s2/);
});

test("a command of one's own is told as such, and replaces the old future", async ({ page }) => {
  await openRun(page, "protocol: raft\nscript: [510ms partition n1]", "500ms");
  await expect(chapter(page, "won with")).toBeVisible();
  await button(page, "Kill leader").click();
  await expect(chapter(page, "You killed")).toBeVisible();
  await page.getByLabel("Speed").selectOption("10");
  await button(page, "Play").click();
  await expect(chapter(page, "won with")).toContainText("term 2");
  await expect(page.locator(".is-side")).toHaveCount(0);
});

test("a growing story leaves its earlier arrows alone, and paints every arrow over the lines", async ({ page }) => {
  await openRun(page, "protocol: raft", "500ms");
  await expect(chapter(page, "won with")).toBeVisible();
  const arrow = await page.locator("[data-message]").first().elementHandle();
  const drawn = () => arrow.evaluate((element) => element.isConnected && element.outerHTML);
  const before = await drawn();
  await button(page, "Kill leader").click();
  await page.getByLabel("Speed").selectOption("10");
  await button(page, "Play").click();
  await expect(chapter(page, "won with")).toContainText("term 2");
  expect(await drawn()).toBe(before);
  await expect(page.locator(".is-gap ~ [data-message]").first()).toBeAttached();
  await expect(page.locator("[data-message] ~ :not([data-message])")).toHaveCount(0);
});

test("a story paints the sides of a partition first, then the lines, then the waits, and then the arrows", async ({ page }) => {
  await openRun(page, "protocol: raft\nscript: [1s partition leader]", "1.5s");
  await expect(chapter(page, "won with")).toContainText("term 2");
  const layers = await page.locator(".story-sheet svg:first-child > *").evaluateAll((shapes) => {
    const selectors = { side: ".is-side", gap: ".is-gap", arrow: "[data-message]" };
    return shapes.map((shape) => Object.keys(selectors).find((layer) => shape.matches(selectors[layer])) ?? "line");
  });
  expect(layers.filter((layer, i) => layer !== layers[i - 1])).toEqual(["side", "line", "gap", "arrow"]);
});

test("Why? lights the chain back to the fault, by keyboard, and Escape ends that", async ({ page }) => {
  await openRun(page, FAILOVER, "1.5s");
  await expect(chapter(page, "won with")).toContainText("term 2");
  await chapter(page, "won with").getByRole("button", { name: "Why?" }).press("Enter");
  await expect(page.locator(".story-bar [aria-live]")).toContainText(/was killed → .*timed out.* → .*voted.* → .*won with/);
  await expect(chapter(page, "was killed")).toHaveAttribute("data-lit", "true");
  await expect(chapters(page).first()).toHaveAttribute("data-lit", "false");
  await expect(button(page, "Back to the story")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-lit]")).toHaveCount(0);
});

test("a chapter lists its events and messages, and a message shows its fields", async ({ page }) => {
  await openRun(page, FAILOVER, "1.5s");
  await expect(chapter(page, "timed out")).toContainText("term 2");
  await chapter(page, "timed out").getByRole("button", { name: "Events" }).press("Enter");
  await expect(page.locator(".events li").first()).toContainText("term 2");
  await page.getByRole("button", { name: "RequestVote" }).first().press("Enter");
  await expect(page.locator("[data-fields]")).toContainText("lastLogIndex");
  await expect(page.locator(".popover blockquote")).toContainText("term 2");
  await expect(page.locator(".popover")).toBeInViewport({ ratio: 1 });
});

test("through a node's eyes, the story shows only that node's events", async ({ page }) => {
  await openRun(page, FAILOVER, "1.5s");
  await expect(chapter(page, "was killed")).toBeVisible();
  await node(page, "n1").click();
  await page.getByText("See through its eyes").click();
  await expect(page.locator(".events li").first()).toContainText("n1");
  await expect(page.locator("[data-story]")).not.toContainText(/killed|crashed/);
  await expect(page.locator("[data-story] svg")).toHaveCount(0);
});

test("a quiet cluster asks for no more of its story", async ({ page }) => {
  const asked: string[] = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => asked.push(JSON.parse(String(payload)).op)));
  await openRun(page, FAILOVER, "3s", true);
  await expect(chapter(page, "won with")).toBeVisible();
  asked.length = 0;
  await expect.poll(() => asked.filter((op) => op === "play").length, { timeout: 15_000 }).toBeGreaterThan(2);
  expect(asked).not.toContain("story");
});

test("a long story turns back a page, and comes back to now", async ({ page }) => {
  const faults = [1, 2, 3, 4, 5, 6].map((s) => `${s}s kill leader, ${s}.6s restart n1 n2 n3 n4 n5`);
  await openRun(page, `protocol: raft\nscript: [${faults}]`, "7s");
  await expect(chapters(page).last()).toContainText("6.");
  const first = Number(await chapters(page).first().getAttribute("data-chapter"));
  await button(page, "Earlier chapters").press("Enter");
  await expect.poll(async () => Number(await chapters(page).last().getAttribute("data-chapter"))).toBeLessThan(first);
  await button(page, "Back to now").click();
  await expect(chapters(page).first()).toHaveAttribute("data-chapter", String(first));
  await expect(chapters(page).last()).toBeInViewport();
});

test("chapters keep clear of each other on a phone, in both languages", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 667 });
  for (const lang of ["en", "zh"]) {
    await page.goto(`/lab/sentinel?scenario=kill-master&t=9s&paused=1&lang=${lang}`);
    await page.locator("[data-story]").scrollIntoViewIfNeeded();
    await expect(chapters(page).nth(4)).toBeAttached();
    const boxes = await chapters(page).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    for (const [i, box] of boxes.slice(1).entries()) expect(box.top).toBeGreaterThanOrEqual(boxes[i].bottom - 1);
    await expectNoSidewaysScroll(page);
  }
});

test("after Undo, the commands that remain are still one's own", async ({ page }) => {
  await openRun(page, "protocol: raft", "500ms");
  await button(page, "Kill leader").click();
  await expect(chapter(page, "You killed")).toBeVisible();
  await button(page, "Partition").click();
  await expect(chapter(page, "You split")).toBeVisible();
  await button(page, "Undo").click();
  await expect(chapter(page, "split")).toHaveCount(0);
  await expect(chapter(page, "You killed")).toBeVisible();
});

test("no chapter shows half under the nodes' names, and all come back when the reader scrolls", async ({ page }) => {
  await openRun(page, "protocol: raft\nscript: [1s kill leader, 2s kill leader, 3s kill leader]", "6s");
  const cut = page.locator("[data-chapter][data-cut]");
  await expect(cut).toHaveCSS("opacity", "0");
  const top = async (selector: string) => (await page.locator(selector).boundingBox())?.y ?? Number.NaN;
  await expect.poll(async () => (await top("[data-cut]")) - (await top(".story-heads"))).toBeLessThan(24);
  expect((await top("[data-cut] + li")) - (await top(".story-heads"))).toBeGreaterThan(20);
  await page.locator(".story-scroll").hover();
  await page.mouse.wheel(0, -300);
  await expect(cut).toHaveCount(0);
});

test("a whole failover is in sight on a laptop, from the kill on", async ({ page }) => {
  await openRun(page, "protocol: raft\nseed: 4\nscript: [400ms kill leader]", "640ms");
  const kill = page.locator("[data-chapter]", { hasText: "killed" });
  await expect(page.locator("[data-chapter]").last()).toBeInViewport({ ratio: 0.95 });
  await expect(kill).toBeInViewport({ ratio: 0.95 });
  await expect(kill).toHaveCSS("opacity", "1");
});

test("an arrow's label opens its message", async ({ page }) => {
  await openRun(page, FAILOVER, "1.5s");
  await page.locator(".is-tag", { hasText: /RequestVote · term\s2/ }).click();
  await expect(page.locator("[data-fields]")).toContainText("lastLogIndex");
});
