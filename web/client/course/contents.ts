import { boot, href, t } from "../boot";
import type { Progress } from "./progress";
import { type LessonProgress, lessonProgress, type Outline, passLength } from "./saved";

function all<E extends HTMLElement>(selector: string): NodeListOf<E> {
  return document.querySelectorAll<E>(selector);
}

/** The lessons and their places, on a page that lists the course. */
export function outline(): Outline {
  const lessons: { slug: string; places: string[] }[] = JSON.parse(document.getElementById("outline")?.textContent ?? "[]");
  return new Map(lessons.map(({ slug, places }) => [slug, places]));
}

function describe({ steps, done, skipped, finished }: LessonProgress): string {
  if (finished) return t("progress.finished");
  if (!done.length && !skipped.length) return t("progress.started");
  const counts = { done: done.length, total: steps.length };
  if (!skipped.length) return t("progress.steps", counts);
  const numbers = skipped.map((step) => String(steps.indexOf(step) + 1));
  return t("progress.steps-skipped", { ...counts, skipped: new Intl.ListFormat(boot.lang).format(numbers) });
}

/** Writes the learner's progress into whichever lists the page has. */
export function markContents(progress: Progress): void {
  const saved = progress.read();
  const places = outline();
  const mark = (entry: Element, text: string): void => entry.querySelector("[data-mark]")?.replaceChildren(text);
  for (const entry of all("[data-lesson]")) {
    const slug = entry.dataset.lesson ?? "";
    const lesson = saved.lessons[slug];
    if (!lesson) continue;
    const state = lessonProgress(lesson, places.get(slug) ?? []);
    mark(entry, describe(state));
    entry.toggleAttribute("data-unfinished", !state.finished);
    if (slug !== saved.last) continue;
    for (const link of all<HTMLAnchorElement>("[data-continue]")) {
      link.href = href(`/lessons/${slug}/${encodeURIComponent(lesson.place)}`);
      link.textContent = t("progress.continue");
    }
  }
  for (const entry of all("[data-challenge]")) {
    const moves = saved.challenges[entry.dataset.challenge ?? ""];
    if (moves !== undefined) mark(entry, t("progress.solved", { moves }));
  }
  for (const score of all("[data-score-of]")) {
    const items = (score.dataset.scoreOf ?? "").split(" ");
    const answers = items.map((item) => saved.questions[item]);
    const right = answers.filter((answer) => answer?.right).length;
    const passed = passLength(saved, items);
    if (passed > 0 && passed < items.length) score.textContent = t("quiz.half-done", { n: passed + 1, total: items.length });
    else if (answers.some(Boolean)) score.textContent = t("quiz.tally", { right, total: answers.length });
  }
  for (const link of all("[data-missed]")) {
    link.textContent = t("quiz.review", { count: progress.missed((link.dataset.missed ?? "").split(" ")).length });
  }
  for (const notice of all("[data-progress-notice]")) {
    const storageProblem = progress.storageProblem ?? (progress.damaged && "damaged");
    notice.hidden = !storageProblem;
    notice.textContent = storageProblem ? t(`progress.${storageProblem}`) : "";
  }
}
