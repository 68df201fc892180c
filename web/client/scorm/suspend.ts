import { empty, type Saved } from "../course/progress";
import type { Launch } from "../wire";

/**
 * A learner's progress in SCORM's suspend_data, which holds 4,096 characters: the
 * format, the last lesson, and then for each item its code and its state. That is
 * at most 14 characters an item. Codes come from names, not from positions, so they
 * still hold when a teacher uploads the package again with other lessons.
 */
const FORMAT = 1;
const RADIX = 36;
const CODE = 6;

type Contents = Pick<Launch, "lessons" | "challenges" | "questions">;

/** FNV-1a, cut to length. */
function code(name: string): string {
  const hash = [...name].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0;
  return (hash % RADIX ** CODE).toString(RADIX).padStart(CODE, "0");
}

export function suspend({ last, lessons, challenges, questions }: Saved, contents: Contents): string {
  const entries = [String(FORMAT), code(last)];
  for (const slug of Object.keys(contents.lessons)) {
    const lesson = lessons[slug];
    if (lesson) entries.push(code(`lessons/${slug}`) + (lesson.finished ? "+" : "-") + code(lesson.place));
  }
  for (const slug of contents.challenges) {
    const moves = challenges[slug];
    if (moves !== undefined) entries.push(code(`challenges/${slug}`) + moves.toString(RADIX).slice(0, CODE));
  }
  for (const item of contents.questions) {
    const answer = questions[item];
    // A missed question keeps its seed, to come back as it was asked.
    if (answer) entries.push(code(item) + (answer.right ? "+" : `-${answer.seed.toString(RADIX).slice(0, CODE)}`));
  }
  return entries.join(".");
}

/** Gives nothing if a later release wrote it. */
export function resume(suspended: string, contents: Contents): Saved | undefined {
  const [format, last, ...entries] = suspended.split(".");
  if (Number(format) > FORMAT) return undefined;
  const states = new Map(entries.map((entry) => [entry.slice(0, CODE), entry.slice(CODE)]));
  const saved = empty();
  for (const [slug, places] of Object.entries(contents.lessons)) {
    const state = states.get(code(`lessons/${slug}`));
    const place = places.find((each) => code(each) === state?.slice(1)) ?? places[0] ?? "";
    if (state) saved.lessons[slug] = { place, finished: state.startsWith("+") };
    if (code(slug) === last) saved.last = slug;
  }
  for (const slug of contents.challenges) {
    const moves = Number.parseInt(states.get(code(`challenges/${slug}`)) ?? "", RADIX);
    if (moves >= 0) saved.challenges[slug] = moves;
  }
  for (const item of contents.questions) {
    const state = states.get(code(item));
    if (state) saved.questions[item] = { right: state === "+", seed: Number.parseInt(state.slice(1), RADIX) || 0, at: 0 };
  }
  return saved;
}
