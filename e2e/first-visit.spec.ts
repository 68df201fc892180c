// What an exported page does while its engine is still on the way.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Frame, Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { HEAD, test as hosted } from "./host";
import { button, expect, expectAccessible, scenarioIn, withRole } from "./site";

const test = hosted.extend<{ site: string }>({
  site: ({ host }, use) => use(`${host.url}/site`),
});

/** Holds back the engine's pieces until the function that it returns is called. */
async function holdEngine(page: Page) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/quorumlab.wasm.*.bin", (route) => released.then(() => route.continue()));
  return () => release();
}

/** Keeps every request that a page makes of the engine or its recording, with the reply. */
function keepExchanges() {
  window.exchanges = [];
  let standalone: typeof window.standalone;
  Object.defineProperty(window, "standalone", {
    get: () => standalone,
    set(original) {
      const ask = async (request) => {
        const reply = await original.ask(request);
        exchanges.push(structuredClone({ request, reply }));
        return reply;
      };
      standalone = { ...original, ask };
    },
  });
}

function framesPlayed(page: Page | Frame) {
  return page.evaluate(() => exchanges.flatMap(({ request, reply }) => (request.op === "play" ? [reply.frame] : [])));
}

/** A page asks for a frame only when it has nearly played the one before. */
function expectToPlay(page: Page | Frame, frames = 2) {
  return expect.poll(async () => (await framesPlayed(page)).length).toBeGreaterThanOrEqual(frames);
}

function notice(page: Page | Frame) {
  return page.locator(".loading [data-held]:visible");
}

test.beforeEach(({ page }) => page.addInitScript(keepExchanges));

test("a lesson is read and played without the engine, and an early command is carried out once", async ({ page, site }) => {
  const release = await holdEngine(page);
  await page.goto(`${site}/lessons/bully/`);
  await expect(page.locator("[data-step] .text").first()).toBeVisible();
  await expectToPlay(page);
  await expect(notice(page)).toHaveText("Loading the simulator…");
  await expect(page.getByRole("progressbar", { name: "Loading the simulator" })).toBeVisible();
  await expect(page.locator(".waiting")).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Next" }).click();
  await expect(page.locator(".lesson-head .kicker")).toContainText("2");
  await page.getByRole("link", { name: "Back", exact: true }).click();
  await expect(withRole(page, "leader")).toHaveCount(1);
  for (let i = 0; i < 3; i++) await button(page, "Kill leader").press("Enter");
  await expect(notice(page)).toContainText("What you asked for will be done");

  release();
  await expect(page.locator("[data-done]")).toHaveCount(1);
  await expect(notice(page)).toHaveCount(0);
  await expect(withRole(page, "down")).toHaveCount(1);
  expect(await page.evaluate(() => exchanges.filter(({ request }) => request.op === "act").length)).toBe(1);
});

test("a reset that follows an early command takes it back", async ({ page, site }) => {
  const release = await holdEngine(page);
  await page.goto(`${site}/lessons/bully/`);
  await button(page, "Kill leader").click();
  await page.locator("[data-reset]").click();
  release();
  const afterCommand = () => exchanges.slice(exchanges.findIndex(({ request }) => request.op === "act") + 1 || Infinity);
  const opening = await page.evaluate(() => JSON.parse(document.getElementById("boot").textContent).opening.link);
  const latestPlayed = async () =>
    (await page.evaluate(afterCommand)).findLast(({ request }) => request.op === "play")?.request.link;
  await expect.poll(latestPlayed).toBe(opening);
  await expect(withRole(page, "down")).toHaveCount(0);
});

test("the engine takes the lab's run over where the recording left it, with the same history", async ({ page, site }) => {
  const release = await holdEngine(page);
  await page.goto(`${site}/lab/raft/`);
  await expectToPlay(page);
  const storyNote = () =>
    page.locator(".story-scroll > :last-child").evaluate((box) => getComputedStyle(box, "::before").content);
  expect(await storyNote()).toContain("when the simulator has loaded");
  release();
  await expect(page.locator("[data-chapter]").first()).toBeVisible();
  await expectToPlay(page, (await framesPlayed(page)).length + 2);

  const { link, frames: first } = await page.evaluate(() => JSON.parse(document.getElementById("boot").textContent).opening);
  const frames = [...first, ...(await framesPlayed(page))];
  expect(frames.slice(1).map(({ from }) => from)).toEqual(frames.slice(0, -1).map(({ to }) => to));
  const request = { op: "open", link, position: { at: frames.at(-1).to, known: -1 } };
  const [whole] = (await page.evaluate((request) => standalone.ask(request), request)).frame.clusters;
  expect(whole.events.length).toBeGreaterThan(3);
  expect(frames.flatMap(({ clusters }) => clusters[0].events)).toEqual(whole.events);
  expect(frames.flatMap(({ clusters }) => clusters[0].changes)).toEqual(whole.changes);
});

test("the home page, the essay, an embed and a SCORM package play without the engine", async ({ page, site, host }) => {
  test.slow();
  await holdEngine(page);
  await page.goto(`${site}/`);
  await expectToPlay(page);
  for (const exhibit of await page.locator("[data-exhibit]").all()) {
    await exhibit.scrollIntoViewIfNeeded();
    await expect(exhibit.locator("[data-node]").first()).toBeVisible();
  }

  await page.goto(`${site}/build/`);
  const plate = page.locator("[data-plate]").nth(1);
  await plate.scrollIntoViewIfNeeded();
  await plate.locator("[data-move]").first().waitFor();
  for (const move of await plate.locator("[data-move]").all()) await move.click();
  await expect(plate.locator('[data-outcome="loss"]')).toBeVisible();

  await page.goto(
    host.put("early.html", `${HEAD}<script src="${site}/embed.js"></script><quorum-lab src="lab/raft"></quorum-lab>`),
  );
  await page.frameLocator("iframe").locator("[data-node]").first().waitFor();
  await expectToPlay(page.frames()[1]);

  const zip = join(host.dir, "early.zip");
  execFileSync("bin/quorumlab", ["export", "scorm", "bully", "-o", zip]);
  for (const [name, content] of Object.entries(unzipSync(readFileSync(zip)))) host.put(`early/${name}`, content);
  await page.goto(`${host.url}/early/scorm.html`);
  await page.frameLocator("iframe").locator("[data-node]").first().waitFor();
  await expectToPlay(page.frames()[1]);
});

test("a failed download says so, and trying again loses no command", async ({ page, site }) => {
  // A login page in place of a piece is a failure too.
  await page.route("**/quorumlab.wasm.5.bin", (route) => route.fulfill({ body: "Please log in." }));
  await page.goto(`${site}/lab/bully/`);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expectToPlay(page);
  await button(page, "Partition").click();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect.poll(() => scenarioIn(page.url()).match(/partition/g)).toHaveLength(1);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the largest lesson takes 3 MB at most, and the next page fetches no piece again", async ({ page, site, host }) => {
  const lessons = join(host.dir, "site/lessons");
  const sizeOf = (name: string) => statSync(join(lessons, name)).size;
  const steps = readdirSync(lessons, { recursive: true }).filter((name) => /\/.*\.html$/.test(name));
  const [largest] = steps.sort((a, b) => sizeOf(b) - sizeOf(a));
  host.served.length = 0;
  await page.goto(`${site}/lessons/${largest}`);
  await page.locator("[data-engine=ready]").waitFor();
  const bytes = host.served.reduce((sum, path) => sum + statSync(join(host.dir, path)).size, 0);
  console.log(`first visit to the largest lesson: ${bytes} bytes`);
  expect(bytes).toBeGreaterThan(2_000_000);
  expect(bytes).toBeLessThanOrEqual(3_000_000);

  host.served.length = 0;
  await page.goto(`${site}/lessons/bully/`);
  await page.locator("[data-engine=ready]").waitFor();
  expect(host.served.filter((path) => /(quorumlab\.wasm|course\.json)\./.test(path))).toEqual([]);
});
