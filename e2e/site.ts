import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { type BrowserContext, test as base, expect, type Frame, type FrameLocator, type Page } from "@playwright/test";
import axe from "axe-core";

export interface Server {
  url: string;
  process: ChildProcess;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts a server on loopback, away from the checkout and from the user's own rooms. */
export async function startServer(args = ["--addr", "127.0.0.1:0"], binary = "quorumlab"): Promise<Server> {
  const data = mkdtempSync(join(tmpdir(), "quorumlab-"));
  const env = { ...process.env, QUORUMLAB_DATA: data };
  const child = spawn(resolve("bin", binary), args, { cwd: tmpdir(), env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit").finally(() => rmSync(data, { recursive: true }));
  const [banner] = await once(child.stdout, "data");
  return {
    url: String(banner).match(/http:\S+/)[0],
    process: child,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

const OURS = /^(https?:\/\/(127\.0\.0\.1|\w+\.test)[:/]|blob:|file:)/;

/** Drawing sixty frames a second without a GPU would take most of the tests' time. */
export function drawLess(browser: BrowserContext | Page, every = 80) {
  return browser.addInitScript((period) => {
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), period);
    window.cancelAnimationFrame = (id) => clearTimeout(id);
  }, every);
}

/** Tests get a server, and fail on any script error or request to another host. */
export const test = base.extend<object, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use, { project }) => {
    if (project.name === "tests") await drawLess(context);
    await use(context);
  },
  page: async ({ page }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on("console", (message) => message.text().includes("Content Security Policy") && problems.push(message.text()));
    page.on("request", (request) => OURS.test(request.url()) || problems.push(request.url()));
    await use(page);
    expect(problems).toEqual([]);
  },
});

/** The server under a name that browsers do not trust, as a class meets it. */
export function classAddress(url: string) {
  return url.replace("127.0.0.1", "class.test");
}

/** The link of a scenario file, written from the documented format. */
export function linkOf(scenario: string, revision = /protocol: sentinel/.test(scenario) ? 2 : 1) {
  return `1.${revision}.${deflateSync(scenario).toString("base64url")}`;
}

/** Opens a scenario in the lab, paused at a moment unless told to play. */
export async function openRun(page: Page, scenario: string, at = "0s", playing = false) {
  await page.goto(`/lab?run=${linkOf(scenario)}&t=${at}${playing ? "" : "&paused=1"}`);
  await expect(page.locator("[data-node]").first()).toBeVisible();
}

export function button(page: Page | Frame | FrameLocator, name: string) {
  return page.getByRole("button", { name, exact: true });
}

export function node(page: Page | Frame | FrameLocator, name: string) {
  return page.locator(`[data-node="${name}"]`);
}

export function withRole(page: Page | Frame | FrameLocator, role: string) {
  return page.locator(`[data-node][data-role="${role}"]`);
}

interface Point {
  x: number;
  y: number;
}

/** Moves a finger across the page. It first waits on the spot for whatever is given. */
export async function swipe(page: Page, from: Point, to: Point, hold?: () => Promise<unknown>) {
  const touch = await page.context().newCDPSession(page);
  const move = (share: number) =>
    touch.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }],
    });
  // Waiting for the start to be answered would hold the finger still on a busy machine.
  const start = touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  if (hold) await hold();
  await Promise.all([start, move(0.25)]);
  for (const share of [0.5, 0.75, 1]) await move(share);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The scenario file of the first cluster in a page's address. */
export function scenarioIn(address: string) {
  return String(inflateSync(Buffer.from(new URL(address).searchParams.get("run").split(/[.~]/)[2], "base64url")));
}

/** A framed page has landmarks of its own, and is checked on its own. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // Describing the elements that pass would take much of axe's time.
  const violations = await page.evaluate(async () => {
    const results = await window.axe.run({ exclude: ["iframe"] }, { resultTypes: ["violations"] });
    return results.violations;
  });
  expect(violations.map((v) => `${v.id}: ${v.nodes.map((n) => `${n.html} ${n.failureSummary}`).join("\n")}`)).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

export { expect };
