// The README in testdata/first-release says how the data of these tests was obtained.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { HEAD, test } from "./host";
import { expect, scenarioIn, startServer, withRole } from "./site";
import { walk } from "./walk";

const KEY = "quorumlab.progress";
const fixture = (name: string) => readFileSync(`e2e/testdata/first-release/${name}`, "utf8");
const ADDRESSES = Object.fromEntries(
  fixture("addresses.txt")
    .trim()
    .split("\n")
    .map((line) => line.split(" ")),
);

/** Checks the course's map, for the learner whom the fixtures describe. */
async function expectProgress(page, addressOf: (view: string) => string) {
  await page.goto(addressOf("lessons"));
  const markOf = (slug) => page.locator(`[data-lesson="${slug}"] [data-mark]`);
  for (const slug of ["bully", "who-may-win", "when-is-it-committed"]) await expect(markOf(slug)).toHaveText("✓ Finished");
  // The steps before the learner's place count as done, and one of them is newer than the first release.
  await expect(markOf("majorities")).toHaveText("3 of 9 steps done");
  await expect(page.locator("[data-continue]")).toHaveAttribute("href", /majorities\/one-vote/);
  await page.goto(addressOf("challenges"));
  await expect(page.locator('[data-challenge="stop-raft"] [data-mark]')).toHaveText(/Solved.*3/);
}

test("shared links open with their clusters and commands", async ({ page }) => {
  for (const [name, clusters] of Object.entries({ bully: 1, raft: 1, embed: 1, sentinel: 1, comparison: 2 })) {
    await page.goto(`${ADDRESSES[name]}&paused=1`);
    await expect(page.locator(".cluster"), name).toHaveCount(clusters);
    await expect(withRole(page, "down"), name).toHaveCount(clusters);
    await expect(page.getByText(/revision|may differ/), name).toHaveCount(0);
    expect(scenarioIn(page.url()), name).toMatch(/kill.*partition.*heal/s);
  }
  await page.goto(ADDRESSES.homework);
  await expect(page.locator("[data-reached]")).toBeVisible({ timeout: 30_000 });
});

for (const way of ["stored", "exported"]) {
  test(`${way} progress opens whole`, async ({ page }) => {
    const text = fixture(`progress-${way}.txt`);
    await page.goto("/lessons");
    if (way === "stored") {
      await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
    } else {
      const file = { name: "progress.json", mimeType: "application/json", buffer: Buffer.from(text) };
      await page.getByLabel("Import progress").setInputFiles(file);
      await expect(page.locator(".transfer")).toContainText("was added");
    }
    await page.goto("/lessons/majorities/one-vote");
    await expectProgress(page, (view) => `/${view}`);
    const now = await page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);
    const moved = text.replace(/who-may-win\/(first-act|old-entry)/g, "when-is-it-committed/$1");
    expect(now.questions).toEqual(JSON.parse(moved).questions);
  });
}

test("a learner's SCORM data resumes in today's package", async ({ page, host }) => {
  const zip = join(host.dir, "again.zip");
  execFileSync("bin/quorumlab", ["export", "scorm", "--lang", "en", "-o", zip]);
  for (const [name, content] of Object.entries(unzipSync(readFileSync(zip)))) host.put(`again/${name}`, content);
  host.put("scorm12.js", readFileSync("node_modules/scorm-again/dist/scorm12.js"));
  const api = `<script src="scorm12.js"></script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON({ cmi: ${fixture("scorm.json")} });
  </script>`;
  await page.goto(host.put("again.html", `${HEAD}${api}<iframe src="again/scorm.html" width="1300" height="720"></iframe>`));
  await page.frameLocator("iframe").frameLocator("iframe").locator(".reading").waitFor();
  const lesson = page.frames()[2];
  expect(lesson.url()).toContain("lessons/majorities/one-vote/");
  await expect(page.frames()[1].getByRole("status")).toContainText("Lessons finished: 3/19. Questions answered: 13/");
  await expectProgress(lesson, (view) => `${host.url}/again/${view}/index.html`);
});

test("a teacher's course and the old lessons can be worked through", async ({ page, host }) => {
  execFileSync("tar", ["xzf", "cmd/web/testdata/first-release/files.tar.gz", "-C", host.dir]);
  const content = ["built-in", "my-course"].flatMap((folder) => ["--content", join(host.dir, folder)]);
  const server = await startServer(["--addr", "127.0.0.1:0", ...content]);
  try {
    for (const slug of ["first", "bully"]) {
      let path = `/lessons/${slug}`;
      while (path?.startsWith(`/lessons/${slug}`)) {
        await page.goto(server.url + path);
        await walk(page, "[data-done], [data-finished], .place:not(.paper) .recap");
        path = await page.evaluate(() => document.querySelector("a[rel=next]")?.getAttribute("href"));
      }
      await expect(page.locator("[data-finished]")).toBeVisible();
    }
  } finally {
    await server.stop();
  }
});
