import { button, expect, linkOf, node, openRun, scenarioIn, startServer, swipe, test, withRole } from "./site";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a double click is one click, and a held key one press, except on a control that repeats", async ({ page }) => {
  await openRun(page, "protocol: raft", "1s");
  const details = button(page, "Details");
  await details.dblclick();
  await expect(details).toHaveAttribute("aria-pressed", "false");
  await details.click();
  await details.click();
  await expect(details).toHaveAttribute("aria-pressed", "false");

  await details.focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(details).toHaveAttribute("aria-pressed", "true");

  // The second click lands on the backdrop, once the dialog has been downloaded.
  await button(page, "Legend").click();
  await page.getByRole("dialog").waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  // Or it lands on the timeline, once the dialog has gone.
  await button(page, "Settings").click();
  await page.getByRole("textbox", { name: "heartbeat", exact: true }).fill("20ms");
  await button(page, "Apply now").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".timeline:hover")).toHaveCount(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Write").dblclick();
  await expect.poll(() => scenarioIn(page.url())).toMatch(/1s write\s+1s write/);

  await button(page, "Lanes").click();
  await button(page, "Zoom in").dblclick();
  await button(page, "Zoom out").click();
  await expect(button(page, "Zoom out")).toBeEnabled();
});

test("two quick clicks are one, though the browser does not count them", async ({ page }) => {
  await page.clock.install();
  await openRun(page, "protocol: raft", "1s");
  await button(page, "Kill leader").hover();
  // A jump of 45 s would make the page take its socket for dead.
  await page.clock.pauseAt(Date.now() + 20_000);
  for (const wait of [150, 250]) {
    await page.mouse.down();
    await page.mouse.up();
    await page.clock.runFor(wait);
  }
  await page.clock.resume();
  await button(page, "Write").click();
  await expect.poll(() => scenarioIn(page.url())).toContain("write");
  expect(scenarioIn(page.url()).match(/kill/g)).toHaveLength(1);
});

test("two quick taps are one, though the browser does not count them", async ({ page }) => {
  await openRun(page, "protocol: raft", "1s");
  await button(page, "Details").evaluate((control) => {
    for (const _ of ["first", "second"]) {
      control.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
    }
  });
  await expect(button(page, "Details")).toHaveAttribute("aria-pressed", "false");
});

test("the home page takes K, and keeps its run through a reload and Back", async ({ page, baseURL }) => {
  await page.goto("/");
  await expect(withRole(page, "leader")).toHaveCount(1);
  await expect(page).toHaveURL(`${baseURL}/`);
  await page.keyboard.press("k");
  const killed = await withRole(page, "down").getAttribute("data-node");
  await page.reload();
  await expect(withRole(page, "down")).toHaveAttribute("data-node", killed);
  await page.getByRole("link", { name: "Start the course" }).click();
  await page.goBack();
  await expect(withRole(page, "down")).toHaveAttribute("data-node", killed);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Kill the leader");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("the Speed list has room for each of its choices", async ({ page }) => {
    for (const lang of ["en", "zh"]) {
      await page.goto(`/lab/raft?paused=1&lang=${lang}`);
      const speed = page.locator(".transport select");
      const { width } = await speed.boundingBox();
      await speed.evaluate((list) => Object.assign(list.style, { flex: "none", maxWidth: "none" }));
      expect(width).toBeGreaterThanOrEqual((await speed.boundingBox()).width);
    }
  });

  test("a swipe over the stage or the timeline scrolls, and changes nothing", async ({ page }) => {
    for (const path of ["/", "/lab/raft"]) {
      await page.goto(`${path}?run=${linkOf("protocol: raft")}&t=1s&paused=1`);
      await expect(withRole(page, "leader")).toHaveCount(1);
      const address = page.url();
      const stage = await page.locator(".stage").boundingBox();
      const x = stage.x + stage.width / 2 + 20;
      const y = stage.y + stage.height / 2;
      await swipe(page, { x: stage.x + 8, y }, { x: stage.x + stage.width - 8, y });
      await expect(page.locator(".notices")).toContainText("hold your finger still");
      await swipe(page, { x, y: stage.y + stage.height - 8 }, { x, y: stage.y + 90 });
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
      await page.locator(".timeline").hover();
      const timeline = await page.locator(".timeline").boundingBox();
      await swipe(page, { x: 100, y: timeline.y + 20 }, { x: 100, y: timeline.y + 120 });
      await expect(button(page, "Undo")).toBeDisabled();
      await expect(page.locator(".clock")).toHaveText("1.000 s");
      expect(page.url()).toBe(address);
    }
    await page.locator(".timeline").tap({ position: { x: 4, y: 20 } });
    await expect(page.locator(".clock")).toHaveText("0.000 s");
  });
});

test("Space after a click on Undo plays, and Redo takes the undo back", async ({ page }) => {
  await openRun(page, "protocol: raft", "1s");
  await button(page, "Partition").click();
  await button(page, "Kill leader").click();
  await expect(withRole(page, "down")).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(withRole(page, "down")).toHaveCount(0);
  await page.keyboard.press("Space");
  await button(page, "Pause").click();
  await expect(page.locator(".island")).toHaveCount(2);
  await button(page, "Redo").click();
  await expect(withRole(page, "down")).toHaveCount(1);
  await page.keyboard.press("u");
  await expect(button(page, "Redo")).toBeEnabled();
  await button(page, "Heal").click();
  await expect(button(page, "Redo")).toBeDisabled();
});

test("browsing the Algorithm list changes nothing, and Enter applies a setting", async ({ page }) => {
  await openRun(page, "protocol: raft\nscript: [500ms kill leader]", "1s");
  const address = page.url();
  await button(page, "Settings").click();
  await page.getByRole("textbox", { name: "heartbeat", exact: true }).fill("20ms");
  await page.getByLabel("Algorithm", { exact: true }).press("ArrowDown");
  await expect(page.getByLabel("quorum", { exact: true }).first()).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("textbox", { name: "heartbeat", exact: true })).toHaveValue("20ms");
  expect(page.url()).toBe(address);
  await page.getByRole("textbox", { name: "heartbeat", exact: true }).press("Enter");
  await expect(page.locator(".aside-line")).toHaveText("heartbeat is now 20ms.");

  await button(page, "Settings").click();
  await page.getByLabel("Algorithm", { exact: true }).selectOption("bully");
  await page.getByRole("dialog").getByLabel("Nodes", { exact: true }).fill("7");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-protocol=bully] [data-node]")).toHaveCount(7);
  expect(scenarioIn(page.url())).toContain("500ms kill leader");
});

test("Tab stays in a node's popover, and Escape closes it", async ({ page }) => {
  await openRun(page, "protocol: raft", "1s");
  await node(page, "n1").press("Enter");
  const popover = page.getByRole("dialog", { name: "Node" });
  await expect(popover).toBeFocused();
  for (const key of ["Shift+Tab", "Tab", "Shift+Tab"]) {
    await page.keyboard.press(key);
    await expect(popover.locator(":focus")).toHaveCount(1);
  }
  await page.keyboard.press("Escape");
  await expect(popover).toHaveCount(0);
  await expect(node(page, "n1")).toBeFocused();
});

test("a dialog and a panel that are opened while the server is down come up once it is back", async ({ page }) => {
  let server = await startServer();
  await page.goto(`${server.url}/lab/raft?paused=1`);
  await expect(node(page, "n1")).toBeVisible();
  await server.stop();
  await button(page, "Console").click();
  await button(page, "Settings").click();
  await expect(page.getByRole("alert").filter({ hasText: "could not be downloaded" })).toHaveCount(2);
  server = await startServer(["--addr", new URL(server.url).host]);
  await expect(page.getByRole("textbox", { name: "heartbeat", exact: true })).toBeVisible();
  await expect(page.locator(".terminal")).toContainText("kill NODE");
  await server.stop();
});
