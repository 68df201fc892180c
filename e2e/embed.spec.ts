import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { HEAD, type Host, test } from "./host";
import { button, expect, expectAccessible, linkOf, node, startServer, withRole } from "./site";
import { walk } from "./walk";

const SETTLED = "protocol: raft\nsettings: {leader: n1}";
const SANDBOX = 'sandbox="allow-scripts allow-same-origin"';
const LISTEN = `<script>window.heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>`;

test("a sandboxed frame on another site plays, leaves focus alone and rests off screen", async ({ page, server, host }) => {
  await page.addInitScript(() => {
    if (window === parent) return;
    const refuse = {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    };
    Object.defineProperty(window, "localStorage", refuse);
    Object.defineProperty(document, "cookie", refuse);
  });
  let asked = 0;
  page.on("websocket", (socket) => socket.on("framesent", () => asked++));
  const src = `${server.url}/embed/lab?run=${linkOf(SETTLED)}&theme=dark&lang=en&controls=faults,playback`;
  const frame = `<iframe ${SANDBOX} src="${src}" width="800" height="520"></iframe>`;
  await page.goto(host.put("run.html", `${HEAD}${LISTEN}<input autofocus>${frame}<div style="height:3000px"></div>`));
  const lab = page.frameLocator("iframe");
  await expect(node(lab, "n1")).toHaveAttribute("data-role", "leader");
  await page.keyboard.type("k");
  await expect(page.locator("input")).toHaveValue("k");
  await expect(lab.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(lab.locator(".timeline")).toBeHidden();
  expect(await lab.locator("html").evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);

  await button(lab, "Kill leader").click();
  await expect(node(lab, "n1")).toHaveAttribute("data-role", "down");
  await expect(withRole(lab, "leader")).toHaveCount(1);

  // The height that it asks for does not follow the height that it gets.
  await page.locator("iframe").evaluate((element) => element.setAttribute("height", "700"));
  await page.evaluate(() => scrollTo(0, 2000));
  await page.waitForTimeout(500);
  const before = asked;
  await page.waitForTimeout(2500);
  expect(asked).toBe(before);
  const heard = await page.evaluate(() => window.heard);
  expect(heard).toEqual([{ subject: "lti.frameResize", height: expect.any(Number) }]);
  expect(Number.isInteger(heard[0].height) && heard[0].height > 400).toBe(true);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => asked).toBeGreaterThan(before);
});

test("a lesson stays in its sandboxed frame, with its options, under a sub-path", async ({ page, host }) => {
  const server = await startServer(["--addr", "127.0.0.1:0", "--base-url", "http://class.test/cs/101"]);
  const frame = `<iframe ${SANDBOX} src="${server.url}/cs/101/embed/lessons/bully?theme=dark" width="1200" height="700"></iframe>`;
  await page.goto(host.put("lesson.html", HEAD + frame));
  const lesson = page.frameLocator("iframe");
  await lesson.getByRole("link", { name: "Next", exact: true }).click();
  await expect(button(lesson, "Play")).toBeVisible();
  expect(page.frames()[1].url()).toBe(`${server.url}/cs/101/embed/lessons/bully/three-messages?theme=dark`);
  for (const name of ["n2", "n3", "n4"]) await node(lesson, name).click();
  await button(lesson, "Check").click();
  await expect(lesson.locator("[data-correct]")).toHaveText("Right.");
  await page.goto(`${server.url}/cs/101/embed/challenges/stop-raft?autoplay=0`);
  await expect(button(page, "Play")).toBeVisible();
  await expectAccessible(page);
  await server.stop();
});

test("other pages refuse a frame, and too strict a sandbox is named", async ({ page, server, host }) => {
  const refused = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
  // This test expects reports from the Content Security Policy.
  page.off("console", page.listeners("console")[0]);
  const frames = `<iframe src="${server.url}/lab"></iframe><iframe sandbox="allow-scripts" src="${server.url}/embed/lab"></iframe>`;
  await page.goto(host.put("strict.html", HEAD + frames));
  await refused;
  await expect(page.frameLocator("[sandbox]").getByRole("alert")).toContainText("allow-same-origin");
});

test("tags on a page opened from a file fit their height and fire events", async ({ page, server, host }) => {
  host.put(
    "notes.html",
    `${HEAD}<script src="${server.url}/embed.js"></script><script src="${server.url}/embed.js"></script>
    <script>window.heard = []; for (const type of ["quorum-score", "quorum-complete"])
      addEventListener(type, (event) => heard.push({ type, from: event.target.id, ...event.detail }))</script>
    <quorum-lab id="inline" controls="none" autoplay="0">
      protocol: bully
      nodes: 3
      script: [1s cut n1 -> n2]
    </quorum-lab>
    <quorum-lab id="link" height="500" src="https://example.edu/lab/q/lab/raft/zh.html?run=${linkOf(SETTLED)}&paused=1"></quorum-lab>
    <quorum-lab id="quiz" src="quizzes/bully"></quorum-lab>`,
  );
  await page.goto(pathToFileURL(join(host.dir, "notes.html")).href);
  await expect(page.frameLocator("#inline iframe").locator("[data-node]")).toHaveCount(3);
  await expect.poll(() => page.locator("#inline iframe").evaluate((frame) => frame.clientHeight)).toBeLessThan(500);
  await page.locator("#link iframe").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("#link iframe").locator("html")).toHaveAttribute("lang", /^zh/);
  await expect(page.locator("#link iframe")).toHaveCSS("height", "500px");

  await page.locator("#quiz iframe").scrollIntoViewIfNeeded();
  await page.frameLocator("#quiz iframe").locator(".question").waitFor();
  const quiz = page.frame({ url: /quizzes/ });
  await walk(quiz, "[data-finished]");
  const [, right, total] = (await quiz.locator("[data-finished] .stem").textContent()).match(/(\d+)\D+(\d+)/).map(Number);
  const result = { from: "quiz", item: "quizzes/bully", right, answered: total, total, score: Math.round((100 * right) / total) };
  await expect.poll(() => page.evaluate(() => window.heard.length)).toBe(total + 1);
  expect(await page.evaluate(() => window.heard.slice(-2))).toEqual([
    { type: "quorum-score", ...result },
    { type: "quorum-complete", ...result },
  ]);
});

test("in a narrow column a lesson is shown whole, keeps what its task needs, and Next goes to the top", async ({
  page,
  server,
  host,
}) => {
  const tag = '<quorum-lab src="lessons/majorities" controls="timeline" style="width:700px;margin-bottom:2000px"></quorum-lab>';
  await page.goto(host.put("column.html", `${HEAD}<script src="${server.url}/embed.js"></script>${tag}`));
  const lesson = page.frameLocator("iframe");
  await expect(button(lesson, "Kill leader")).toBeVisible();
  await expect.poll(() => lesson.locator("html").evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
  await page.evaluate(() => scrollTo(0, 500));
  await lesson.getByRole("link", { name: "Next", exact: true }).click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(20);
});

/** Opens a reveal.js deck on a title slide, which these slides follow. */
async function openDeck(page: Page, host: Host, site: string, slides: string, transition = "slide") {
  for (const name of ["reveal.js", "reveal.css"]) host.put(name, readFileSync(`node_modules/reveal.js/dist/${name}`));
  // The slides do not glide, because Playwright cannot tell that a frame is moving, and its click would miss.
  const deck = `${HEAD}<link rel="stylesheet" href="reveal.css"><script src="${site}/embed.js"></script>
    <style>.reveal * { transition: none !important }</style>
    <div class="reveal"><div class="slides"><section>One</section>${slides}</div></div>
    <script src="reveal.js"></script><script>Reveal.initialize({ transition: "${transition}" })</script>`;
  await page.goto(host.put("deck.html", deck));
  await page.waitForFunction(() => Reveal.isReady());
}

test("a reveal.js deck keeps its keys, and a slide's cluster waits for its turn", async ({ page, server, host }) => {
  const src = `lab?run=${linkOf(SETTLED)}`;
  const slides = `<section><quorum-lab src="${src}" height="640"></quorum-lab></section>
    <section data-background-iframe="${server.url}/embed/${src}" data-background-interactive></section>`;
  let asked = 0;
  page.on("websocket", (socket) => socket.on("framesent", () => asked++));
  await openDeck(page, host, server.url, slides);
  await page.waitForTimeout(2000);
  expect(asked).toBe(0);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => asked).toBeGreaterThan(0);
  await page.keyboard.press("ArrowRight");
  const background = page.frameLocator(".slide-background iframe");
  await button(background, "Kill leader").click();
  await expect(node(background, "n1")).toHaveAttribute("data-role", "down");
  await page.getByRole("button", { name: "previous slide" }).click();
  const tag = page.frameLocator("quorum-lab iframe");
  await button(tag, "Partition").click();
  await expect(tag.locator(".side-label").first()).toBeVisible();
});

for (const transition of ["fade", "none"]) {
  test(`a run rests on a hidden slide that the transition "${transition}" leaves on screen`, async ({ page, server, host }) => {
    const slide = `<section><quorum-lab src="lab?run=${linkOf("protocol: raft")}" height="640"></quorum-lab></section>`;
    await openDeck(page, host, server.url, slide, transition);
    const lab = page.frameLocator("quorum-lab iframe");
    const moves = async () => {
      const before = await lab.locator(".clock").textContent();
      await page.waitForTimeout(700);
      return before !== (await lab.locator(".clock").textContent());
    };
    // By now it would be under way.
    await lab.locator(".clock").waitFor();
    await page.waitForTimeout(1500);
    await expect.poll(moves).toBe(false);
    await page.keyboard.press("ArrowRight");
    await expect.poll(moves).toBe(true);
    await expect(page.locator("quorum-lab iframe")).toBeInViewport();
    await page.keyboard.press("ArrowLeft");
    await expect.poll(moves).toBe(false);
  });
}

test("the Share dialog's snippets show what its preview shows", async ({ page, host }) => {
  await page.goto("/challenges/stop-raft?student=");
  await button(page, "Share").click();
  await page.getByLabel("Language").selectOption("zh");
  await page.getByLabel("Timeline").uncheck();
  await page.locator(".preview").scrollIntoViewIfNeeded();
  const snippet = page.getByLabel("HTML to paste");
  const snippets = [await snippet.inputValue()];
  await page.getByRole("combobox", { name: /^As/ }).selectOption("tag");
  await expect(snippet).toHaveValue(/quorum-lab/);
  snippets.push(await snippet.inputValue());
  for (const html of ["", ...snippets]) {
    if (html) await page.goto(host.put("pasted.html", HEAD + html));
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("[data-task]")).toContainText("目标");
    await expect(frame.locator("#student")).toBeVisible();
    await expect(frame.locator("html")).toHaveAttribute("data-without", "timeline");
  }
});
