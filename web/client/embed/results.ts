import type { Saved } from "../course/progress";

/** The detail of the tag's events. `item` is the path of a lesson, challenge or quiz. */
export interface Result {
  item: string;
  moves?: number;
  right?: number;
  answered?: number;
  total?: number;
  /** From 0 to 100. */
  score?: number;
}

export type Outcome = "complete" | "score";

/** Calls back as the learner finishes things, and after each answer with the page's score so far. */
export function followResults(report: (outcome: Outcome, result: Result) => void): void {
  const answers = new Map<string, boolean>();
  addEventListener("progressed", (event) => {
    const { lessons, challenges, questions } = (event as CustomEvent<Saved>).detail;
    for (const [slug, { finished }] of Object.entries(lessons)) if (finished) report("complete", { item: `lessons/${slug}` });
    for (const [slug, moves] of Object.entries(challenges)) report("complete", { item: `challenges/${slug}`, moves });

    const { quiz: mode, items = "" } = document.querySelector<HTMLElement>("[data-quiz]")?.dataset ?? {};
    for (const [question, { right: correct }] of Object.entries(questions)) {
      // Endless practice asks each of its questions again and again.
      answers.set(mode === "once" ? question : String(answers.size), correct);
      const right = [...answers.values()].filter(Boolean).length;
      const total = mode === "once" ? items.split(" ").length : answers.size;
      const item = mode === "review" ? mode : question.replace(/\/[^/]*$/, "");
      const result = { item, right, answered: answers.size, total, score: Math.round((100 * right) / total) };
      report("score", result);
      if (mode === "once" && answers.size === total) report("complete", result);
    }
  });
}
