import { readFileSync } from "node:fs";
import { empty, lessonProgress, merge, parse } from "../web/client/course/saved";
import { resume, suspend } from "../web/client/scorm/suspend";
import { expect, test } from "./site";
import { walk } from "./walk";

const KEY = "quorumlab.progress";
/** As the first release stored it, without steps, times of visits or passes. */
const FIRST_RELEASE = readFileSync("e2e/testdata/progress-format-1.json", "utf8");
const PLACES = ["one", "two", "three", "four", "recap", "check"];
const OUTLINE = new Map(["a", "b"].map((slug) => [slug, PLACES]));

test("a step is skipped once the learner is past it, and only steps finish a lesson", () => {
  for (const [lesson, done, skipped, finished] of [
    [{ place: "one", done: [] }, [], [], false],
    [{ place: "three", done: ["two"] }, ["two"], ["one"], false],
    [{ place: "one", done: ["three"] }, ["three"], ["one", "two"], false],
    [{ place: "recap", done: ["one"], ended: true }, ["one"], ["two", "three", "four"], false],
    [{ place: "four", done: ["four", "three", "two", "one", "removed"] }, PLACES.slice(0, 4), [], true],
    [{ place: "three" }, ["one", "two"], [], false],
    [{ place: "one", finished: true }, PLACES.slice(0, 4), [], true],
  ]) {
    expect(lessonProgress({ finished: false, ...lesson }, PLACES), JSON.stringify(lesson)).toMatchObject({
      done,
      skipped,
      finished,
    });
  }
});

test("an import takes the file's place if it is later or further on, and adds up the steps", () => {
  const at = (last, place, time, done) => ({ ...empty(), last, lessons: { [last]: { place, finished: false, at: time, done } } });
  for (const [here, file, last, place] of [
    [at("b", "three", 1), at("a", "two", 2), "a", "two"],
    [at("a", "three", 1), at("a", "two", 2), "a", "two"],
    [at("a", "one", 2), at("b", "two", 1), "b", "two"],
    [at("a", "one", 2), at("a", "three"), "a", "three"],
    [at("b", "one", 2), at("a", "three", 1), "b", "one"],
    [at("a", "four", 2), at("a", "three"), "a", "four"],
    [at("a", "two", 2), empty(), "a", "two"],
  ]) {
    merge(here, file, OUTLINE);
    expect([here.last, here.lessons[here.last].place]).toEqual([last, place]);
  }
  const here = at("a", "four", 1, ["three", "four"]);
  merge(here, at("a", "three"), OUTLINE);
  expect(lessonProgress(here.lessons.a, PLACES).finished).toBe(true);
});

test("one damaged entry does not cost the others", () => {
  const whole = JSON.parse(FIRST_RELEASE);
  expect(parse(FIRST_RELEASE)).toEqual({ saved: whole });
  for (const bad of [null, 7, "x", [], { place: 1 }, { place: "x", finished: false, done: "x" }]) {
    expect(parse(JSON.stringify({ ...whole, lessons: { ...whole.lessons, bad } }))).toEqual({ saved: whole, problem: "damaged" });
  }
  for (const text of ["", "{", "null", "[]", '{"format":1}']) expect(parse(text)).toEqual({ saved: empty(), problem: "damaged" });
});

test("SCORM keeps steps and passes by name, and leaves them out before it would overflow", () => {
  const course = (count) => {
    const slugs = Array.from({ length: count }, (_, i) => `lesson-${i}`);
    const steps = Array.from({ length: 8 }, (_, i) => `step-${i}`);
    const questions = (slug) => steps.map((id) => `quizzes/${slug}/${id}`);
    const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));
    const pass = (slug) => [`quizzes/${slug}`, { marks: each(questions(slug), "wrong"), at: 0 }];
    const saved = {
      ...empty(),
      last: slugs.at(-1),
      lessons: each(slugs, { place: "recap", finished: false, ended: true, done: steps.slice(1) }),
      questions: each(slugs.flatMap(questions), { right: false, seed: 1_000_000, at: 0 }),
      passes: Object.fromEntries(slugs.map(pass)),
    };
    return [saved, { lessons: each(slugs, [...steps, "recap"]), challenges: [], questions: slugs.flatMap(questions) }];
  };
  const [saved, contents] = course(20);
  expect(resume(suspend(saved, contents), contents)).toEqual(saved);
  const edited = { ...contents, lessons: { "lesson-0": ["new", "step-7", "step-0", "recap"] } };
  expect(resume(suspend(saved, contents), edited).lessons["lesson-0"].done).toEqual(["step-7"]);

  const [most, largest] = course(31);
  const suspended = suspend(most, largest);
  expect(suspended.length).toBeLessThanOrEqual(4096);
  const resumed = resume(suspended, largest);
  expect(resumed.questions).toEqual(most.questions);
  expect(Object.keys(resumed.lessons)).toEqual(Object.keys(most.lessons));
  expect(resumed.lessons[most.last]).toEqual(most.lessons[most.last]);
  expect(resumed.passes[`quizzes/${most.last}`]).toEqual(most.passes[`quizzes/${most.last}`]);
});

async function store(page, text) {
  await page.goto("/glossary");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
}

function upload(page, text) {
  return page
    .getByLabel("Import progress")
    .setInputFiles({ name: "p.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("opening the recap finishes nothing, and it lists what was skipped", async ({ page }) => {
  await page.goto("/lessons/bully/three-messages");
  await walk(page, "[data-done]");
  await page.goto("/lessons/bully/recap");
  await expect(page.locator("[data-skipped] a")).toHaveCount(5);
  await expect(page.locator(".places a").first()).toHaveAccessibleName(/\(skipped\)$/);
  await page.locator("[data-skipped] a").first().click();
  await walk(page, "[data-done]");
  await page.goto("/lessons");
  await expect(page.locator('[data-lesson="bully"] [data-mark]')).toHaveText("2 of 6 steps done. Skipped: 3, 4, 5, and 6");
});

test("the first release's progress opens whole, and stays so as the learner goes on", async ({ page }) => {
  await store(page, FIRST_RELEASE);
  await page.goto("/lessons/silence");
  await page.goto("/lessons/bully/dearest");
  await page.goto("/lessons");
  await expect(page.locator('[data-lesson="silence"] [data-mark]')).toHaveText("✓ Finished");
  await expect(page.locator('[data-lesson="bully"] [data-mark]')).toHaveText("3 of 6 steps done");
  const { challenges, questions } = JSON.parse(FIRST_RELEASE);
  expect(await page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY)).toMatchObject({ challenges, questions });
});

test("an import lasts in a browser whose progress is damaged, and moves its place on", async ({ page, context }) => {
  await store(page, '{"format":1,"last":"bul');
  await page.goto("/lessons");
  await expect(page.getByText("was damaged")).toBeVisible();
  await page.goto("/lessons/silence");
  await page.goto("/lessons");
  await upload(page, FIRST_RELEASE);
  await expect(page.locator(".transfer")).toContainText("was added");

  const tab = await context.newPage();
  await tab.goto("/lessons");
  await expect(tab.locator("[data-continue]")).toHaveAttribute("href", /bully\/dearest$/);
  expect(await tab.evaluate((key) => localStorage.getItem(`${key}.damaged`), KEY)).toBe('{"format":1,"last":"bul');
});

test("a newer release's progress is left alone, and an import says that it will not last", async ({ page }) => {
  await store(page, '{"format":2}');
  await page.goto("/lessons");
  await upload(page, FIRST_RELEASE);
  await expect(page.locator(".transfer")).toContainText("lasts only while this tab is open");
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"format":2}');
});
