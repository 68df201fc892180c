/** The detail of the tag's events. `item` is the path of a lesson, challenge or quiz. */
export interface Result {
  item: string;
  moves?: number;
  /** How many of a lesson's steps were done, and the ids of those that were skipped. */
  done?: number;
  skipped?: string[];
  right?: number;
  answered?: number;
  /** Of a lesson's steps, or of a quiz's questions. */
  total?: number;
  /** From 0 to 100. */
  score?: number;
}

export type Outcome = "complete" | "score";

const EVENT = "quorumlab.result";

/** Tells an embed's script what the learner has just done. On any other page nobody listens. */
export function announce(outcome: Outcome, result: Result): void {
  dispatchEvent(new CustomEvent(EVENT, { detail: [outcome, result] }));
}

/** Calls back as the learner finishes things, and after each answer with the score so far. */
export function followResults(report: (outcome: Outcome, result: Result) => void): void {
  addEventListener(EVENT, (event) => report(...(event as CustomEvent<[Outcome, Result]>).detail));
}
