import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { resume, suspend } from "../web/client/scorm/suspend";
import { HEAD, test as hosted } from "./host";
import { button, expect, linkOf, node, withRole } from "./site";
import { walk } from "./walk";

// One worker exports once.
hosted.describe.configure({ mode: "default" });

const test = hosted.extend<object, { site: string }>({
  site: [
    async ({ host }, use) => {
      host.put(
        "own/01-own/lesson.yaml",
        "format: 1\nsteps:\n  one:\n    run: {protocol: bully, nodes: 3}\n    predict: {node: leader}",
      );
      host.put(
        "own/01-own/en.md",
        "# My own\n## One {#one}\n### Who *wins*? {#predict}\nIt is a [leader](/glossary#leader).\n#### {#why}\nIt is **{{leader}}**.",
      );
      execFileSync("bin/quorumlab", ["export", "site", join(host.dir, "~cs/101"), "--content", join(host.dir, "own")]);
      await use(`${host.url}/~cs/101`);
    },
    { scope: "worker" },
  ],
});

const RUNS = [
  "protocol: raft\nseed: 11\nnetwork: {loss: 10%}\nscript: [1s partition, 1s drift n2 +7%, 2s kill leader, 3s heal]",
  "protocol: sentinel\nseed: 4\nscript: [1s kill m]",
];

test("a link has the same history on the static site as on the server", async ({ page, server, site }) => {
  const loaded = [];
  page.on("request", (request) => /\.wasm|worker/.test(request.url()) && loaded.push(request.url()));
  const history = async (root: string) => {
    await page.goto(`${root}/compare?run=${RUNS.map((run) => linkOf(run)).join("~")}&t=20s&paused=1`);
    await button(page, "Restart").click();
    await expect(withRole(page, "down")).toHaveCount(0);
    return page.evaluate(async () => {
      const link = new URLSearchParams(location.search).get("run");
      const request = { op: "open", link, position: { at: 60e6, known: -1 } };
      if (window.standalone) return { link, reply: await window.standalone.ask(request) };
      return { link, reply: await (await fetch("/course", { method: "POST", body: JSON.stringify(request) })).json() };
    });
  };
  const served = await history(server.url);
  expect(loaded).toEqual([]);
  expect(served.reply.frame.clusters[1].events.length).toBeGreaterThan(5);
  expect(await history(site)).toEqual(served);

  await button(page, "Share").click();
  const shared = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(shared).toContain(`${site}/compare/index.html?run=`);
  await page.goto(`${site}/lab/index.html?run=${linkOf(RUNS[1])}`);
  await expect(page).toHaveURL(/lab\/sentinel\/index/);
  await page.getByRole("link", { name: "Compare" }).click();
  await expect(page.locator(".cluster")).toHaveCount(2);
  await expect(page.getByRole("link", { name: "Teach" })).toHaveCount(0);
  await page.goto(`${site}/lab/?run=1.1.abc`);
  await expect(page.locator(".cause")).toContainText("damaged");
});

test("the static site grades, judges and experiments, in the reader's language", async ({ page, site, host }) => {
  await page.goto(`${site}/lessons/`);
  await page.getByRole("link", { name: "My own" }).click();
  await page.locator("[data-predict]").getByRole("link").click();
  await expect(page.getByRole("dialog").getByRole("term")).toHaveText("Leader");
  await page.keyboard.press("Escape");
  await node(page, "n3").click();
  await expect(page.locator(".marking strong code")).toHaveText("n3");

  await page.goto(`${site}/quizzes/who-wins/?lang=zh`);
  await walk(page, "[data-correct]");
  await expect(page.locator(".question")).toContainText(/\p{Script=Han}/u);
  await expect(page.locator(".question")).not.toContainText(/Slot|\{\{|\$/);
  await page.getByRole("link", { name: "English" }).click();
  await expect(page.locator(".stem")).toContainText("starts an election");

  await page.goto(`${site}/challenges/stop-raft/`);
  for (const name of ["n1", "n4", "n6"]) {
    await node(page, name).click();
    await button(page, "Kill").click();
    await expect(node(page, name)).toHaveAttribute("data-role", "down");
  }
  await page.getByRole("link", { name: "中文" }).click();
  await expect(page.locator("[data-controls]")).toContainText("3 步，标准");
  await expect(withRole(page, "down")).toHaveCount(3);
  await walk(page, "[data-reached]");

  await page.goto(`${site}/experiments/?scenario=bully`);
  await page.getByLabel("Runs", { exact: true }).selectOption("100");
  await expect(page.locator('.result[data-state="finished"][data-trials="100"]')).toBeVisible();

  const tag = `<script src="${site}/embed.js"></script><quorum-lab>{protocol: raft, nodes: 3}</quorum-lab>`;
  await page.goto(host.put("tag.html", HEAD + tag));
  await expect(page.frameLocator("iframe").locator("[data-node]")).toHaveCount(3);
});

test("the tag's lang chooses the language on a static site, and never as ?lang=", async ({ page, site, host }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  for (const [attributes, lang] of [
    ['src="lessons/bully" lang="zh"', "zh"],
    ['src="lessons/bully?lang=zh"', "zh"],
    [`src="${site}/lab/raft/zh.html"`, "zh"],
    [`src="${site}/lab/raft/zh.html?language=zh" lang="en"`, "en"],
    [`src="${site}/lab/raft/index.html?language=en" lang="zh"`, "zh"],
  ]) {
    await page.goto(
      host.put(
        `lang-${asked.length}.html`,
        `${HEAD}<script src="${site}/embed.js"></script><quorum-lab ${attributes}></quorum-lab>`,
      ),
    );
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("[data-node]")).toHaveCount(5);
    await expect(frame.locator("html")).toHaveAttribute("lang", new RegExp(`^${lang}`));
  }
  expect(asked.filter((url) => /[?&]lang=/.test(url))).toEqual([]);
});

test("the WebAssembly is small, and the site says that it cannot run from a folder", async ({ page, site: _, host }) => {
  const root = join(host.dir, "~cs/101");
  // These are the engine, the course and the worker that unpacks them. first-visit.spec.ts counts a whole visit.
  const downloads = readdirSync(root, { recursive: true }).filter((name) =>
    /((quorumlab\.wasm|course\.json)\.\d+\.bin|worker\.js|wasm_exec\.js)$/.test(name),
  );
  expect(new Set(downloads.map((name) => name.replace(/\.\d+\.bin$/, ""))).size).toBe(4);
  expect(downloads.reduce((sum, name) => sum + statSync(join(root, name)).size, 0)).toBeLessThanOrEqual(2_800_000);

  await page.goto(pathToFileURL(join(root, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("folder on disk");
});

test("a SCORM package reports completion and score, and resumes", async ({ page, host }) => {
  const zip = join(host.dir, "bully.zip");
  execFileSync("bin/quorumlab", ["export", "scorm", "bully", "-o", zip]);
  const files = unzipSync(readFileSync(zip));
  for (const [name, content] of Object.entries(files)) host.put(`packages/7/${name}`, content);
  const launch = new TextDecoder().decode(files["imsmanifest.xml"]).match(/<resource [^>]*href="([^"]+)"/)[1];
  host.put("scorm12.js", readFileSync("node_modules/scorm-again/dist/scorm12.js"));
  const player = host.put(
    "player.html",
    `${HEAD}<script src="scorm12.js"></script><script>
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(JSON.parse(decodeURIComponent(location.hash.slice(1))));
      window.calls = [];
      for (const name of ["LMSInitialize", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
        const call = API[name].bind(API);
        API[name] = (...args) => (calls.push([name, call(...args)]), calls.at(-1)[1]);
      }
    </script><iframe src="packages/7/${launch}" width="1300" height="720"></iframe>`,
  );
  const enter = async (cmi: object) => {
    await page.goto("about:blank");
    await page.goto(`${player}#${encodeURIComponent(JSON.stringify({ cmi }))}`);
    await page.frameLocator("iframe").frameLocator("iframe").locator("[data-node]").first().waitFor();
    return page.frames()[2];
  };
  const leave = async () => {
    await page.locator("iframe").evaluate((frame) => frame.remove());
    const { calls, cmi } = await page.evaluate(() => ({ calls, cmi: JSON.parse(JSON.stringify(API.cmi)) }));
    expect(calls.filter(([, result]) => result !== "true")).toEqual([]);
    expect(calls.map(([name]) => name).filter((name) => /Initialize|Finish/.test(name))).toEqual(["LMSInitialize", "LMSFinish"]);
    expect(cmi.core.exit).toBe("suspend");
    const { lesson_status, lesson_location, score } = cmi.core;
    return { suspend_data: cmi.suspend_data, core: { lesson_status, lesson_location, score } };
  };

  let lesson = await enter({});
  await button(lesson, "Kill leader").click();
  await walk(lesson, "[data-done]");
  await lesson.locator(".places a").last().click();
  await lesson.locator(".question").waitFor();
  await node(lesson, "n5").click();
  await expect(lesson.locator("[data-correct]")).toHaveText("Right.");
  await lesson.locator("[data-onward]").click();
  await walk(lesson, "[data-type=order] [data-correct]");
  const first = await leave();
  expect(first.core.lesson_status).toBe("incomplete");
  expect(Number(first.core.score.raw)).toBeGreaterThanOrEqual(17);

  lesson = await enter(first);
  await expect(lesson.locator("[data-quiz] .kicker")).toContainText("Question 2 of");
  await expect(lesson.locator("[data-correct]")).toBeVisible();
  await expect(lesson.locator('.places [data-state="done"]')).toHaveCount(1);
  await expect(lesson.locator('.places [data-state="skipped"]')).toHaveCount(5);
  await walk(lesson, "[data-finished]");
  const [, right, total] = (await lesson.locator("[data-finished] .stem").textContent()).match(/(\d+)\D+(\d+)/).map(Number);
  expect(await lesson.evaluate(() => localStorage.getItem("quorumlab.progress"))).toBeNull();
  await expect(page.frames()[1].getByRole("status")).toContainText("Lessons finished: 0/1. Questions answered: 6/6.");
  const second = await leave();
  expect(second.core).toMatchObject({ lesson_status: "completed", score: { raw: String(Math.round((100 * right) / total)) } });

  // A review or a preview sends the platform nothing.
  for (const lesson_mode of ["review", "browse"]) {
    lesson = await enter({ ...first, core: { ...first.core, lesson_mode } });
    await expect(page.frames()[1].getByRole("status")).toContainText("review or a preview");
    await walk(lesson, "[data-finished]");
    await page.locator("iframe").evaluate((frame) => frame.remove());
    expect(await page.evaluate(() => calls.map(([name]) => name))).toEqual(["LMSInitialize", "LMSFinish"]);
  }

  // A finished package keeps its score, though fewer answers are right now.
  await enter({ ...first, core: { ...first.core, lesson_status: "completed", score: { raw: "100" } } });
  await expect(page.frames()[1].getByRole("status")).toContainText("Score: 100%");
  expect((await leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });

  // The next student at this computer starts afresh.
  lesson = await enter({});
  await expect(node(lesson, "n5")).toHaveAttribute("data-role", "leader");
  await expect(lesson.locator("[data-done], [inert]")).toHaveCount(0);
  expect((await leave()).core).toMatchObject({ lesson_status: "incomplete", score: { raw: "" } });
});

test("progress of format 1 is read back, and the largest package's fits SCORM's 4,096 characters", () => {
  const most = Number(readFileSync("web/export/scorm.go", "utf8").match(/MostTracked = (\d+)/)[1]);
  const names = Array.from({ length: most }, (_, i) => `a-lesson-with-a-long-name-${i}`);
  const all = (value) => Object.fromEntries(names.map((name) => [name, value]));
  const none = { format: 1, last: "", lessons: {}, challenges: {}, questions: {} };
  const nothing = { lessons: {}, challenges: [], questions: [] };
  for (const [saved, contents] of [
    [{ last: names[3], lessons: all({ place: "second", finished: true }) }, { lessons: all(["first", "second"]) }],
    [{ challenges: all(2000) }, { challenges: names }],
    [{ questions: all({ right: false, seed: 1_000_000, at: 0 }) }, { questions: names }],
  ]) {
    const suspended = suspend({ ...none, ...saved }, { ...nothing, ...contents });
    expect(suspended.length).toBeLessThanOrEqual(4096);
    expect(resume(suspended, { ...nothing, ...contents })).toEqual({ ...none, ...saved });
  }
  const contents = { lessons: { a: ["x", "y"] }, challenges: ["b"], questions: ["quizzes/a/q"] };
  const saved = {
    format: 1,
    last: "a",
    lessons: { a: { place: "y", finished: false } },
    challenges: { b: 3 },
    questions: { "quizzes/a/q": { right: false, seed: 77, at: 0 } },
  };
  expect(resume("1.r9wi7g.wd0olq-xxmyus.hg04ny3.loaee2-25", contents)).toEqual(saved);
  const finished = resume("1.r9wi7g.wd0olq+xxmyus.hg04ny3.loaee2+", contents);
  expect(finished).toMatchObject({ lessons: { a: { finished: true } }, questions: { "quizzes/a/q": { right: true } } });
  expect(resume("2.anything", contents)).toBeUndefined();
});

test("the whole course fits SCORM's limit with every step and pass", ({ host }) => {
  const zip = join(host.dir, "course.zip");
  execFileSync("bin/quorumlab", ["export", "scorm", "-o", zip]);
  const launcher = new TextDecoder().decode(unzipSync(readFileSync(zip))["scorm.html"]);
  const contents = JSON.parse(launcher.match(/<script id="launch"[^>]*>(.*?)<\/script>/s)[1]);
  const saved = { format: 1, last: "bully", lessons: {}, challenges: {}, questions: {}, passes: {} };
  for (const [slug, places] of Object.entries(contents.lessons)) {
    saved.lessons[slug] = { place: "check", finished: false, ended: true, done: places.slice(1, -2) };
    const questions = contents.scored.filter((item) => item.startsWith(`quizzes/${slug}/`));
    saved.passes[`quizzes/${slug}`] = { marks: Object.fromEntries(questions.map((item) => [item, "wrong"])), at: 0 };
  }
  for (const slug of contents.challenges) saved.challenges[slug] = 2000;
  for (const item of contents.questions) saved.questions[item] = { right: false, seed: 1_000_000, at: 0 };
  const suspended = suspend(saved, contents);
  expect(suspended.length).toBeLessThanOrEqual(4096);
  expect(resume(suspended, contents)).toEqual(saved);
});

test("a student's variant on the static site is the server's, and its link is marked", async ({ page, server, site }) => {
  const [, , made] = readFileSync("docs/homework.csv", "utf8").split("\n")[1].split(",");
  const variant = async (root: string) => {
    await page.goto(`${root}?student=270001`);
    await expect(page.getByText("Homework for 270001")).toBeVisible();
    const lab = await page.locator(".tools a").getAttribute("href");
    return new URL(lab).searchParams.get("run");
  };
  const address = `${site}/challenges/stop-raft/index.html`;
  expect(await variant(address)).toBe(await variant(`${server.url}/challenges/stop-raft`));
  await page.goto(address + new URL(made).search);
  await expect(page.locator(".outcome")).toContainText("Moves: 3");
  await button(page, "Skip ahead").click();
  const input = `270001,${await page.getByLabel("Your solution's link").inputValue()}`;
  expect(execFileSync("bin/quorumlab", ["mark", "-"], { input, encoding: "utf8", stdio: "pipe" })).toContain(",yes,3,");
});

hosted("an export carries the licence of each library that it sends to a browser", ({ host }) => {
  const notices = readFileSync(join(host.dir, "site/THIRD-PARTY.txt"), "utf8");
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const name of [...Object.keys(dependencies), "Go", "go.yaml.in/yaml/v3"]) expect(notices).toContain(`===== ${name}`);
  expect(notices).toContain(readFileSync("node_modules/preact/LICENSE", "utf8"));
});
