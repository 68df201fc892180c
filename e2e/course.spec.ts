import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { outOfSightWhenSmall, PHONE } from "./in-sight";
import { button, drawLess, expect, expectAccessible, expectNoSidewaysScroll, node, startServer, test, withRole } from "./site";
import { walk } from "./walk";

/** Walks a lesson from its first step to the end of its self-check. A walk on small screens checks on the way that each task is in sight. */
async function walkLesson(page: Page, first: string, small: boolean) {
  let path: string | undefined = first;
  while (path) {
    const checksSight = small && !/\/(recap|check)\?/.test(path);
    if (checksSight) await page.setViewportSize(PHONE);
    await page.goto(checksSight ? `${path}&paused=1` : path, { waitUntil: checksSight ? "load" : "commit" });
    if (checksSight) expect.soft(await outOfSightWhenSmall(page), path).toEqual([]);
    await test.step(path, () => walk(page, "[data-done], .text-only, [data-finished], .place:not(.paper) .recap"));
    const seen = await page.evaluate(() => ({
      text: document.querySelector(".place:not(.paper)")?.textContent,
      next: document.querySelector("a[rel=next]")?.getAttribute("href") ?? undefined,
    }));
    expect(seen.text, path).not.toMatch(/⁇|\*\*|\{\{|\bNaN\b|\bundefined\b/);
    path = seen.next;
  }
  expect(page.url()).toContain("/check");
  await expect(page.locator('.places [data-state]:not([data-state="done"])')).toHaveCount(0);
}

// Each lesson has a test of its own, so that no test takes longer as the course grows.
for (const slug of readdirSync("lessons/course").map((folder) => folder.replace(/^\d+-/, ""))) {
  test(`the lesson ${slug} can be walked to its end in every language, with each task in sight`, async ({ page }) => {
    test.slow();
    const desktop = page.viewportSize();
    // The walk skips ahead anyway.
    await drawLess(page, 400);
    // Otherwise the second language would find every step done already.
    await page.addInitScript(() => sessionStorage.clear());
    await walkLesson(page, `/lessons/${slug}?lang=en`, true);
    await page.setViewportSize(desktop);
    for (const lang of await page.locator("a[data-language]").evaluateAll((links) => links.map((a) => a.dataset.language))) {
      await page.evaluate(() => localStorage.clear());
      await walkLesson(page, `/lessons/${slug}?lang=${lang}`, false);
    }
  });
}

test("a step notices the learner's own move, resets, and is where the course continues", async ({ page }) => {
  await page.goto("/lessons/bully");
  await page.locator(".node-name", { hasText: "n5" }).first().hover();
  await expect(node(page, "n5")).toHaveAttribute("data-lit");
  await expect(page.locator("[data-step] [data-after] .text")).toBeHidden();
  await button(page, "Kill leader").click();
  await expect(page.locator("[data-step] [data-after] .text")).toBeVisible();
  await expect(node(page, "n4")).toHaveAttribute("data-role", "leader");
  await button(page, "Reset this step").click();
  await expect(node(page, "n5")).toHaveAttribute("data-role", "leader");
  await expect(page.locator("[data-step] [data-after] .text")).toBeHidden();

  await page.getByRole("link", { name: "Next", exact: true }).click();
  await expect(button(page, "Play")).toBeVisible();
  for (const name of ["n2", "n3", "n4"]) await node(page, name).click();
  await button(page, "Check").click();
  await expect(page.locator("[data-correct]")).toHaveText("Right.");
  await expect(button(page, "Pause")).toBeVisible();
  await page.goto("/lessons");
  await page.getByRole("link", { name: "Continue where you left off" }).click();
  await expect(page).toHaveURL(/bully\/three-messages$/);
});

test("on a phone, the text leads to the console, and nothing scrolls its reply or a wrong answer away", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("/lessons/failover-drill/look-around");
  await page.locator("[data-step]").getByRole("button", { name: "Console" }).first().click();
  for (const question of ["SENTINEL myid", "SENTINEL replicas mymaster"]) {
    await page.locator(".aside input").fill(question);
    await page.keyboard.press("Enter");
    await expect(page.locator(".aside input")).toBeEmpty();
  }
  await page.locator("[data-done]").waitFor();
  await expect(page.locator(".aside input")).toBeInViewport();

  await page.goto("/lessons/majorities/one-vote");
  await expect(page.locator(".pill")).toBeHidden();
  await page.getByRole("button", { name: /^Yes: the restart/ }).click();
  await page.locator("[data-skip]").evaluate((skip: HTMLElement) => skip.click());
  await page.locator("[data-done]").waitFor();
  const answer = await page.locator(".choices .wrong").boundingBox();
  const figure = await page.locator(".faults").boundingBox();
  expect(answer.y).toBeGreaterThanOrEqual(figure.y + figure.height);
});

test("a phone on its side shows the cluster, its buttons and the text at once", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  for (const path of ["/", "/compare", "/lessons/bully"]) {
    await page.goto(path);
    const fault = button(page, path === "/lessons/bully" ? "Kill leader" : "Heal");
    for (const part of [page.locator(".stage").first(), fault]) await expect(part).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
  }
  await expect(page.locator("[data-step] h2")).toBeInViewport({ ratio: 1 });
});

test("a challenge counts the learner's solution and not its own", async ({ page }) => {
  const outcome = page.locator("[data-controls] .outcome");
  await page.goto("/challenges/stop-raft");
  await expect(button(page, "Partition")).toBeHidden();
  await page.getByText("Solution", { exact: true }).click();
  await button(page, "Play the solution").click();
  await walk(page, "[data-reached]");
  await expect(outcome).toContainText("does not count");
  expect(await page.evaluate(() => localStorage.getItem("quorumlab.progress"))).toBeNull();

  await button(page, "Start again").click();
  for (const [i, name] of ["n1", "n4", "n6"].entries()) {
    await node(page, name).click();
    await button(page, "Kill").click();
    await expect(outcome).toContainText(`Moves: ${i + 1}`);
    await page.keyboard.press("Escape");
  }
  await walk(page, "[data-reached]");
  await expect(outcome).toHaveText("Solved! Moves: 3. Par: 3.");
  await page.goto("/challenges");
  await expect(page.locator('[data-challenge="stop-raft"]')).toContainText("Solved");
});

test("a missed question is explained, shown and reviewed, with no socket", async ({ page }) => {
  await page.routeWebSocket(/\/ws/, (socket) => socket.close());
  await page.goto("/quizzes/bully");
  await node(page, "n6").waitFor();
  await expect(page.getByText("Drag across the stage"), "the picture cannot be cut yet").toBeHidden();
  await node(page, "n2").click();
  await expect(page.locator(".marking")).toContainText("Starting an election gives no advantage");
  await button(page, "Show me").click();
  await expect(button(page, "Kill leader")).toBeVisible();

  await page.goto("/quizzes/bully?q=3");
  await page.getByLabel("Your answer").fill("many");
  await page.keyboard.press("Enter");
  await expect(page.locator(".marking")).toContainText("Type a number");
  await page.getByLabel("Your answer").fill(" ２９ ");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-correct]")).toHaveText("Right.");

  await page.goto("/quizzes");
  await page.getByRole("link", { name: "Review missed questions (1)" }).click();
  await page.locator(".choices").getByRole("button", { name: "n5" }).click();
  await expect(page.locator("[data-correct]")).toHaveText("Right.");
  await page.reload();
  await expect(page.getByText("Nothing to review")).toBeVisible();
});

test("endless practice keeps asking", async ({ page }) => {
  await page.goto("/quizzes/who-wins");
  await walk(page, "[data-correct]");
  await button(page, "Next question").click();
  await expect(page.getByLabel("Your answer")).toBeVisible();
  const asked = await page.locator(".stem").innerText();
  await page.reload();
  await expect(page.locator(".stem")).toHaveText(asked);
  await button(page, "Skip").click();
  await expect(page.locator('[data-type="node"]')).toBeVisible();
  await expect(withRole(page, "down").first()).toBeVisible();
});

test("progress moves by file, and a bad file changes nothing", async ({ page }) => {
  const upload = (text: string) =>
    page.getByLabel("Import progress").setInputFiles({ name: "p.json", mimeType: "application/json", buffer: Buffer.from(text) });
  const entry = page.locator('[data-lesson="bully"]');
  await page.goto("/lessons/bully");
  await walk(page, "[data-done]");
  await page.goto("/lessons");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export progress").click()]);
  const file = readFileSync(await download.path(), "utf8");
  for (const [text, said] of [
    ["{", "not a progress file"],
    [file.replace('"format": 1', '"format": 2'), "newer release"],
    [file.replace("false", '"no"'), "not a progress file"],
  ]) {
    await upload(text);
    await expect(page.locator(".transfer")).toContainText(said);
    await expect(entry).toContainText("1 of 6 steps done");
  }
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(entry.locator("[data-mark]")).toBeEmpty();
  await upload(file);
  await expect(entry).toContainText("1 of 6 steps done");
});

test("blocked storage keeps progress for the tab, and says so", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await page.goto("/lessons/bully");
  await walk(page, "[data-done]");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(page.getByText("will not store your progress")).toBeVisible();
  await expect(page.locator('[data-lesson="bully"]')).toContainText("1 of 6 steps done");
  const file = { name: "p.json", mimeType: "application/json", buffer: readFileSync("e2e/testdata/progress-format-1.json") };
  await page.getByLabel("Import progress").setInputFiles(file);
  await expect(page.locator(".transfer")).toContainText("lasts only while this tab is open");
});

test("a teacher's edits show on reload, and so do their mistakes", async ({ page }) => {
  const dir = mkdtempSync(join(tmpdir(), "course-"));
  const save = (name: string, text: string) => writeFileSync(join(dir, "own", name), text);
  mkdirSync(join(dir, "own"));
  save("lesson.yaml", "format: 1\nsteps:\n  one: {run: raft}\n");
  save("de.md", "# Eigene\n## Eins {#one}\nErst <b>roh</b>\n");
  const server = await startServer(["--addr", "127.0.0.1:0", "--content", dir]);
  try {
    await page.goto(`${server.url}/lessons/own`);
    await expect(page.locator("[data-step][lang=de]")).toContainText("Erst <b>roh</b>");
    save("de.md", "# Eigene\n## Eins {#one}\nDann\n");
    await page.reload();
    await expect(page.locator("[data-step]")).toContainText("Dann");
    save("lesson.yaml", "format: 1\nsteps:\n  one: {run: rafd}\n");
    await page.reload();
    await expect(page.locator("main")).toContainText(/lesson.yaml:3: .*rafd/);
  } finally {
    await server.stop();
    rmSync(dir, { recursive: true });
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson and a challenge can be read whole", async ({ page }) => {
    await page.goto("/lessons/bully");
    await expect(page.locator("main")).toContainText(
      /Nobody was told of the crash.*highest node comes back.*Sources.*Self-check/s,
      {
        useInnerText: true,
      },
    );
    await page.goto("/challenges/stop-raft");
    await expect(page.getByText("No live node calls itself leader")).toBeVisible();
  });
});

test("a lesson prints whole, without its controls", async ({ page }) => {
  await page.goto("/lessons/bully/cheapest");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("main")).toContainText(/Nobody was told of the crash.*Sources.*Self-check/s, { useInnerText: true });
  await expect(page.locator("main button:visible:not(.to-panel)")).toHaveCount(0);
});

for (const [colorScheme, width, paths] of [
  ["light", 1366, ["/lessons", "/lessons/bully/dearest", "/challenges/stop-raft", "/quizzes/who-votes", "/glossary"]],
  ["dark", 320, ["/lessons/sdown-and-odown/too-short", "/lessons/majorities", "/challenges", "/quizzes", "/misconceptions"]],
] as const) {
  test(`the pages are accessible and open on their figure, ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 667 });
    for (const path of paths) {
      await page.goto(path);
      const figure = ["/lessons", "/challenges", "/quizzes"].includes(path) ? ".thumbnail" : "[data-node]";
      if (path !== "/glossary") await expect(page.locator(figure).first()).toBeInViewport();
      if (/dearest|too-short|who-votes/.test(path)) await walk(page, "[data-correct]");
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
  });
}
