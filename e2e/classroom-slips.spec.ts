import type { Page } from "@playwright/test";
import { choose, classTest, PHONE, startRoom, votesFor } from "./classroom";
import { button, classAddress, expect, linkOf, node, withRole } from "./site";

const LEADERLESS = linkOf("protocol: bully\nnodes: 3\nscript: [1s kill leader]");

async function show(projector: Page, item: string) {
  await button(projector, "Show…").click();
  await projector.locator(`[data-item="${item}"]`).click();
}

async function askOwn(projector: Page, prompt: string, choices: string[]) {
  await button(projector, "Ask…").click();
  await projector.getByLabel("Question", { exact: true }).fill(prompt);
  await projector.getByLabel("Choices").fill(choices.join("\n"));
  await button(projector, "Open the vote").click();
}

/** A double click slow enough for the first click's reply to put another button under the pointer. */
async function slowDoubleClick(page: Page, name: string, then: string) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.mouse.click(x + width - 10, y + height / 2);
  await expect(button(page, then)).toBeEnabled();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  // A reload shows what the room itself has.
  await page.reload();
  await expect(button(page, then)).toBeVisible();
}

classTest("double clicks, a held key and the QR code change nothing in a lesson", async ({ visit, server }) => {
  const projector = await visit(`${server.url}/teach?show=lessons/bully`);
  await startRoom(projector);
  await node(projector, "n1").click();
  await button(projector, "Kill").click();
  await expect(node(projector, "n1")).toHaveAttribute("data-role", "down");
  await button(projector, "Pause").click();
  await expect(async () => {
    await projector.reload();
    await expect(button(projector, "Play")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await button(projector, "Begin").click();
  await button(projector, "QR code").click();
  await projector.keyboard.press("PageDown");
  await expect(button(projector, "Explain")).toBeEnabled();
  await expect(node(projector, "n1")).toHaveAttribute("data-role", "down");

  await show(projector, "lessons/bully/cheapest");
  await slowDoubleClick(projector, "Ask the class", "Show the votes");
  await slowDoubleClick(projector, "Show the votes", "Run it");
  await button(projector, "Vote again").click();
  await expect(button(projector, "Show the votes")).toBeEnabled();
  await projector.keyboard.down("PageDown");
  await expect(button(projector, "Run it")).toBeEnabled();
  await projector.keyboard.down("PageDown");
  await projector.keyboard.up("PageDown");
  await button(projector, "Vote again").click();
  await button(projector, "Show the votes").click();
  await expect(button(projector, "Run it")).toBeVisible();
  await expect(button(projector, "Vote again")).toHaveCount(0);
  await button(projector, "Show the answer").click();
  await expect(projector.locator(".histogram .right")).toBeVisible();
});

classTest("two separate clicks on Ask the class leave the vote open", async ({ visit, server }) => {
  const projector = await visit(`${server.url}/teach?show=lessons/bully`);
  await startRoom(projector);
  await button(projector, "Begin").click();
  await show(projector, "lessons/bully/cheapest");
  await button(projector, "Ask the class").hover();
  await projector.clock.install();
  // A jump of 45 s would make the page take its socket for dead.
  await projector.clock.pauseAt(Date.now() + 20_000);
  await button(projector, "Ask the class").click();
  await projector.clock.runFor(150);
  await expect(button(projector, "Show the votes")).toBeEnabled();
  await projector.mouse.down();
  await projector.mouse.up();
  await projector.clock.resume();
  await projector.reload();
  await expect(button(projector, "Show the votes")).toBeVisible();
});

classTest("a vote survives a swipe and Page Up, and a late one is told so", async ({ visit, server }) => {
  const site = classAddress(server.url);
  const projector = await visit(`${site}/teach?address=${encodeURIComponent(`/lab?run=${LEADERLESS}&t=1s`)}`);
  const code = await startRoom(projector);
  await button(projector, "Ask…").click();
  await button(projector, "Which node wins?").click();
  const phone = await visit("about:blank", { viewport: PHONE, hasTouch: true, isMobile: true });
  let delayed: (() => void)[] | undefined;
  await phone.routeWebSocket(/\/ws\//, (page) => {
    const room = page.connectToServer();
    page.onMessage((message) => (delayed ? delayed.push(() => room.send(message)) : room.send(message)));
  });
  await phone.goto(`${site}/join/${code}`);
  await node(phone, "n2").tap();
  await expect(phone.locator(".ballot")).toContainText("Counted");

  const { x, y, width, height } = await node(phone, "n1").boundingBox();
  const touch = await phone.context().newCDPSession(phone);
  for (const [type, down] of [
    ["touchStart", 0],
    ["touchMove", 30],
    ["touchMove", 80],
  ] as const) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + height / 2 - down }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(node(phone, "n2")).toHaveAttribute("data-picked");

  await projector.keyboard.press("PageUp");
  await expect(projector.locator(".toast")).toContainText("held for the question");
  await expect(button(projector, "Back to the question")).toHaveCount(0);
  await expect(async () => {
    await projector.keyboard.press("ArrowLeft");
    await expect(withRole(phone, "down")).toHaveCount(0, { timeout: 200 });
  }).toPass();
  await projector.keyboard.press("ArrowRight");
  await expect(withRole(phone, "down")).toHaveCount(1);
  await projector.keyboard.press("ArrowLeft");
  await button(projector, "Back to the question").click();
  await expect(withRole(phone, "down")).toHaveCount(1);

  await button(projector, "Show the votes").click();
  await expect(votesFor(projector, "n2")).toHaveText(["1"]);
  await button(projector, "Vote again").click();
  delayed = [];
  await choose(phone, "n1");
  await button(projector, "Show the votes").click();
  await expect(phone.locator("[data-bar]", { hasText: "n2" })).toContainText("your answer in round 1");
  for (const send of delayed) send();
  await expect(phone.getByRole("alert")).toContainText("was not counted");
});

classTest("an attempt outlasts a question, a reload and being called back", async ({ visit, server }) => {
  const projector = await visit(`${server.url}/teach?show=challenges/two-leaders-no-cut`);
  const phone = await visit(`${server.url}/join/${await startRoom(projector)}`, { viewport: PHONE });
  await button(phone, "Take the challenge").click();
  await phone.getByLabel("Speed").selectOption("0.3");
  await node(phone, "n5").click();
  await button(phone, "Freeze").click();
  await expect(node(phone, "n4")).toHaveAttribute("data-role", "leader");

  await askOwn(projector, "Done?", ["yes", "no"]);
  await choose(phone, "no");
  await button(projector, "Put away").click();
  await button(phone, "Continue your attempt").click();
  await expect(phone.locator(".progress")).toHaveText("Moves: 1.");
  await phone.reload();
  await expect(phone.locator(".progress")).toHaveText("Moves: 1.");
  await phone.getByRole("button", { name: /^Undo/ }).click();
  await expect(phone.locator(".progress")).toHaveText("Moves: 0.");
  await phone.reload();
  await button(phone, "Redo").click();
  await expect(phone.locator(".progress")).toHaveText("Moves: 1.");

  await show(projector, "lab/raft");
  await expect(phone.getByRole("alert")).toHaveText("The class has moved on.");
  await node(phone, "n5").click();
  await button(phone, "Wake").click();
  await button(phone, "Play").click();
  await expect(phone.locator(".progress")).toHaveText("Solved, and handed in. Moves: 2.");
  await button(projector, "Call back (1)").click();
  await expect(phone.getByRole("alert")).toContainText("called everyone back");
  await expect(phone.locator(".status")).toHaveText("Following the presenter");

  await show(projector, "challenges/two-leaders-no-cut");
  await expect(projector.locator("[data-count]")).toHaveText("1");
  await phone.reload();
  await expect(phone.locator(".panel")).toContainText("You have solved this challenge");
});

classTest("the longest question fits the projector, and None needs no long wait", async ({ visit, server }) => {
  const projector = await visit(`${server.url}/teach?address=${encodeURIComponent(`/lab?run=${LEADERLESS}&t=3s`)}`);
  await startRoom(projector);
  const overflow = () => projector.locator(".sheet").evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight);
  const choices = [..."12345678"].map((n) => `${n} ${"a majority ".repeat(11)}`.slice(0, 120));
  await askOwn(projector, "Which node wins? ".repeat(18).slice(0, 300), choices);
  for (const name of [
    "Show the votes",
    "Vote again",
    "Show the votes",
    "Vote again",
    "Show the votes",
    "Show the answer",
    "Put away",
  ]) {
    await expect(button(projector, name)).toBeEnabled();
    await expect.poll(overflow).toBe(0);
    await button(projector, name).click();
  }

  for (const name of ["Ask…", "Which node wins?", "Show the votes", "Run it"]) await button(projector, name).click();
  await expect(projector.locator(".histogram .right")).toContainText("None");
});
