import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, node, openRun, startServer, test, withRole } from "./site";

const SPLIT = "protocol: bully\nsettings: {starter: n5}\nscript: [100ms partition n1 n2 n3, 800ms heal]";
const clock = (page: Page) => page.locator(".clock");

async function events(page: Page) {
  if (!(await page.locator(".events").count())) await button(page, "All events").click();
  await expect(page.locator(".events li").first()).toBeVisible();
  return page.locator(".events li").allTextContents();
}

test("the scrubber goes back, acting there forks, and undo brings the old future back", async ({ page }) => {
  await openRun(page, SPLIT, "1s");
  const before = await events(page);
  const marks = page.locator(".mark-label");
  await expect(marks.filter({ hasText: "heal" })).toHaveCount(1);
  const box = await page.locator(".timeline").boundingBox();
  const mark = await marks.filter({ hasText: "heal" }).boundingBox();
  await page.mouse.click(mark.x - 100, box.y + box.height / 2);
  await expect(withRole(page, "leader")).toHaveCount(2);
  await expect(marks.filter({ hasText: "heal" })).toHaveCount(1);
  const forkedAt = await clock(page).textContent();
  await button(page, "Kill leader").click();
  await expect(marks.filter({ hasText: "heal" })).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(withRole(page, "down")).toHaveCount(0);
  await expect(clock(page)).toHaveText(forkedAt);
  await expect(marks.filter({ hasText: "heal" })).toHaveCount(1);
  expect(await events(page)).toEqual(before);
});

test("a quick undo takes back the last command, and Space then pauses", async ({ page }) => {
  await openRun(page, SPLIT, "1s", true);
  await button(page, "Partition").click();
  await expect(page.locator(".island")).toHaveCount(2);
  await page.evaluate(() => {
    for (const key of ["K", "u", "w"]) document.body.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await expect(page.locator(".headline")).toContainText("n5 acknowledged");
  await expect(page.locator(".island")).toHaveCount(2);
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
});

test("the diagram has a lane for each node, arrows, and zoom", async ({ page }) => {
  await openRun(page, SPLIT, "500ms");
  await button(page, "Lanes").click();
  await expect(page.locator(".lane-name")).toHaveText(["n1", "n2", "n3", "n4", "n5"]);
  await expect(page.locator(".lane.tone-lead")).toHaveCount(1);
  await expect(page.locator(".arrow.tone-elect")).toHaveCount(1);
  await expect(page.locator(".tick").first()).toHaveText("0 s");
  await button(page, "Zoom in").click();
  await expect(page.locator(".tick").first()).toHaveText(/^0\.4\d* s$/);
});

test("steps go from event to event, and light up the rule", async ({ page }) => {
  await openRun(page, SPLIT, "50ms");
  await button(page, "State").click();
  await button(page, "Next event").click();
  await expect(clock(page)).toHaveText("0.100 s");
  await button(page, "Next event").click();
  await expect(page.locator(".aside-line")).toContainText("declares itself leader");
  await expect(page.locator(".running [aria-current]")).toContainText("send Election to every higher node");
  await button(page, "Previous event").click();
  await expect(clock(page)).toHaveText("0.100 s");
});

test("events are filtered and jump to their moment, and a finding shows its evidence", async ({ page }) => {
  await openRun(page, SPLIT, "1s");
  const all = await events(page);
  await page.getByLabel("Node or word").fill("n2");
  await expect.poll(() => page.locator(".events li").count()).toBeLessThan(all.length);
  await page.getByLabel("Node or word").fill("");
  await page.getByLabel("Kind of event").selectOption("finding");
  await page.locator(".events button").click();
  await expect(page.locator(".node.evidence .name")).toHaveText(["n3", "n5"]);
  await expect(page.locator(".evidence-span")).toBeVisible();
});

test("a six-minute back-off is skipped, with a sign", async ({ page }) => {
  await openRun(page, "protocol: sentinel\nsettings: {quorum: 1}\nscript: [1s kill s2 s3 m]", "70s", true);
  await expect(page.locator(".skipping")).toContainText("Skipping");
  await expect(clock(page)).toHaveText(/^(39|4\d)\d\./);
});

test("through one node's eyes, a crash and a partition look the same", async ({ page }) => {
  const seen = [];
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const fault of ["kill n5", "partition n5"]) {
    await openRun(page, `protocol: bully\nsettings: {starter: n5}\nscript: [120ms ${fault}]`, "220ms");
    await node(page, "n2").click();
    await button(page, "See through its eyes").click();
    await expect(node(page, "n5")).toHaveAttribute("data-role", "leader");
    await expect(page.locator(".island")).toHaveCount(1);
    await expect(page.locator("ol.events li")).toHaveCount(1);
    seen.push((await page.locator(".lab").innerHTML()).replace(/href="[^"]*"/g, "").split("><"));
  }
  expect(seen[0]).toEqual(seen[1]);
  await page.getByRole("button", { name: "show the truth" }).click();
  await expect(page.locator(".island")).toHaveCount(2);
});

test("a comparison runs the same faults, and keeps score", async ({ page }) => {
  await page.goto("/compare");
  await page.getByLabel("Speed").selectOption("0.3");
  await button(page, "Partition").click();
  await expect(page.locator(".island")).toHaveCount(4);
  await expect(page.locator(".cluster header [data-verdict]:first-of-type")).toHaveText([
    "Two leaders accept writes",
    "One leader can commit",
  ]);
  await expect(page.locator("[data-score=leaders] dd")).toHaveText(["2", "2"]);
  await expect(page.locator("[data-score=lost] dd").first()).toContainText(/\(\d\d at risk/);
  await button(page, "Heal").click();
  await expect(page.locator("[data-score=lost] dd")).toHaveText([/^[1-9]\d*$/, "0"]);

  await button(page, "Settings").click();
  await button(page, "Compare with a copy").last().click();
  await page.locator('[data-cluster="3"]').getByLabel("pre-vote", { exact: true }).check();
  await button(page, "Replay the same faults").click();
  await expect(page.locator(".cluster h2")).toHaveText(["Bully", "Raft · pre-vote: false", "Raft · pre-vote: true"]);
  await expect(page.locator(".mark-label", { hasText: "partition" })).toHaveCount(3);
});

test("the address holds the run: reload, Back and another instance lose nothing", async ({ page }) => {
  await page.goto("/lab/raft?t=1s");
  await button(page, "Kill leader").click();
  await expect(withRole(page, "down")).toHaveCount(1);
  await expect(withRole(page, "leader")).toHaveCount(1);
  await button(page, "Pause").click();
  const history = await events(page);
  const moment = await clock(page).textContent();
  const unchanged = async () => {
    await expect(clock(page)).toHaveText(moment);
    expect(await events(page)).toEqual(history);
  };
  await page.reload();
  await unchanged();
  await page.getByRole("link", { name: "Compare" }).click();
  await page.goBack();
  await unchanged();
  await button(page, "Share").click();
  const shared = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
  const other = await startServer();
  await page.goto(other.url + shared.pathname + shared.search);
  await unchanged();
  await other.stop();
});

test("a run is saved as a scenario and as pictures, and opened again", async ({ page }) => {
  await openRun(page, SPLIT, "500ms");
  await button(page, "Share").click();
  const save = async (name: RegExp) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    return readFileSync(await download.path(), "utf8");
  };
  const file = await save(/^Scenario \(/);
  expect(file).toContain("- 100ms partition n1 n2 n3");
  await page.getByRole("button", { name: /^Figure \(/ }).click();
  for (const [view, text] of [
    ["Cluster", "3 of 5"],
    ["Messages", "split"],
  ]) {
    await page.getByRole("dialog").getByRole("button", { name: view }).click();
    const parsed = await page.evaluate(
      (source) => {
        const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
        return {
          name: root.localName,
          text: root.textContent,
          fills: new Set([...root.querySelectorAll("path")].map((p) => p.getAttribute("fill"))).size,
        };
      },
      await save(/^Save as SVG/),
    );
    expect(parsed).toMatchObject({ name: "svg", text: expect.stringContaining(text) });
    expect(parsed.fills).toBeGreaterThan(2);
  }

  await page.goto("/lab/raft");
  await button(page, "Scenarios").click();
  await page.getByText("Open your own scenario").click();
  const choose = (text: string) =>
    page
      .getByLabel("Choose a scenario file")
      .setInputFiles({ name: "mine.yaml", mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose(file.replace("starter", "startr"));
  await expect(page.getByRole("alert")).toContainText('mine.yaml:7: unknown setting "startr"');
  await choose(file);
  await expect(page).toHaveURL(/\/lab\/bully/);
  await expect(page.locator(".island")).toHaveCount(2);
});

test("the gallery opens a ready scenario", async ({ page }) => {
  await page.goto("/lab/raft");
  await button(page, "Scenarios").click();
  await page.locator('[data-scenario="figure-7"]').click();
  await expect(page.locator("[data-node]")).toHaveCount(7);
  await button(page, "Logs").click();
  await expect(page.locator("[data-logs] tbody tr")).toHaveCount(7);
});

test("a copy with a longer timeout shows the longer outage, and keeps its label", async ({ page }) => {
  await openRun(page, "protocol: raft\nseed: 75369", "400ms");
  await button(page, "Kill leader").click();
  await button(page, "Settings").click();
  await button(page, "Compare with a copy").click();
  const copy = page.locator('[data-cluster="2"]');
  const titles = page.locator(".cluster h2");
  await expect(titles).toHaveText(["Raft · cluster 1", "Raft · cluster 2"]);
  await copy.getByRole("textbox", { name: "election-timeout", exact: true }).fill("600ms..900ms");
  await button(page, "Replay the same faults").click();
  await expect(page.locator(".notices")).toContainText("waits for one");
  await page.goto(page.url().replace(/&t=.*/, "&t=5s&paused=1"));
  await expect(withRole(page, "down")).toHaveCount(2);
  const outages = await page.locator("[data-score=outage] dd").allTextContents();
  const [fast, slow] = outages.map((text) => Number.parseFloat(text) * (text.endsWith("ms") ? 1 : 1000));
  expect(fast).toBeGreaterThan(100);
  expect(slow).toBeGreaterThan(Math.max(600, fast));

  await button(page, "Settings").click();
  await copy.getByRole("textbox", { name: "election-timeout", exact: true }).fill("150ms..300ms");
  await copy.getByRole("textbox", { name: "heartbeat", exact: true }).fill("20ms");
  await button(page, "Apply now").click();
  await expect(titles).toHaveText(["Raft · heartbeat: 50ms", "Raft · heartbeat: 20ms"]);
});

test("a link that was shared while rewound says that more commands are coming", async ({ page }) => {
  await openRun(page, SPLIT, "50ms");
  await expect(page.locator("[data-coming]")).toHaveText("Next command at 0.100 s");
  await button(page, "Next event").click();
  await expect(page.locator("[data-coming]")).toHaveText("Next command at 0.800 s");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("more commands after this moment");
  await openRun(page, SPLIT, "800ms");
  await expect(page.locator("[data-coming]")).toHaveCount(0);
});

test("rewinding a long run fetches its older events, and so does playing on from there", async ({ page }) => {
  await openRun(
    page,
    "protocol: raft\nsettings: {heartbeat: 400ms}\nscript: [0s write, 4s kill n1, 5s restart n1, 12s heal]",
    "180s",
  );
  await button(page, "All events").click();
  await page.getByLabel("Kind of event").selectOption("command");
  await expect(page.getByText("No such event so far.")).toBeVisible();
  const older = page.getByRole("button", { name: "Load the events before" });
  const offered = await older.textContent();
  await older.click();
  await expect(older).not.toHaveText(offered);
  await page.getByRole("slider", { name: "Moment of the run" }).press("Home");
  await expect(page.locator(".events li")).toHaveCount(1);
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".events")).toContainText("n1 crashed");
  await page.getByLabel("Speed").selectOption("10");
  await button(page, "Play").click();
  await expect(page.locator(".events")).toContainText("healed");
  await button(page, "Pause").click();
  await expect(page.locator(".events li")).toHaveCount(4);
});
