const KEY = "quorumlab.progress";
const FORMAT = 1;

export interface Saved {
  format: number;
  /** The lesson that was open last. */
  last: string;
  lessons: Record<string, { place: string; finished: boolean }>;
  /** The fewest moves that solved each challenge. */
  challenges: Record<string, number>;
  /** The latest answer to each question, and when it was given. */
  questions: Record<string, { right: boolean; seed: number; at: number }>;
}

export type Store = Pick<Storage, "getItem" | "setItem">;

export type Refusal = "bad-file" | "newer";

/** In a SCORM package it is the learning platform's: the browser may be shared by a whole class. */
const storage = (): Store => window.standalone?.store ?? localStorage;

export function empty(): Saved {
  return { format: FORMAT, last: "", lessons: {}, challenges: {}, questions: {} };
}

function every<T>(record: Record<string, T>, valid: (value: T) => boolean): boolean {
  return typeof record === "object" && !Array.isArray(record) && Object.values(record).every(valid);
}

function parse(text: string): Saved | Refusal {
  try {
    const saved: Saved = JSON.parse(text);
    if (saved.format > FORMAT) return "newer";
    const valid =
      saved.format === FORMAT &&
      typeof saved.last === "string" &&
      every(saved.lessons, (l) => typeof l.place === "string" && typeof l.finished === "boolean") &&
      every(saved.challenges, Number.isInteger) &&
      every(saved.questions, (q) => typeof q.right === "boolean" && Number.isSafeInteger(q.seed) && Number.isFinite(q.at));
    return valid ? saved : "bad-file";
  } catch {
    return "bad-file";
  }
}

/** Adds one record of progress to another, keeping the better or the later of each entry. */
function merge(into: Saved, from: Saved): void {
  into.last ||= from.last;
  for (const [slug, theirs] of Object.entries(from.lessons)) {
    const ours = into.lessons[slug];
    into.lessons[slug] = { place: ours?.place ?? theirs.place, finished: theirs.finished || !!ours?.finished };
  }
  for (const [slug, moves] of Object.entries(from.challenges))
    into.challenges[slug] = Math.min(moves, into.challenges[slug] ?? moves);
  for (const [item, theirs] of Object.entries(from.questions)) {
    if (theirs.at > (into.questions[item]?.at ?? -1)) into.questions[item] = theirs;
  }
}

/** What the learner has done, kept in this browser. */
export class Progress {
  /** Why it cannot be stored. It then rides in the tab's name, which outlives a page but not the tab. */
  trouble?: "blocked" | "damaged";

  constructor(private readonly onChange: () => void) {}

  /** Reads afresh each time, since another tab may have added to it. */
  read(): Saved {
    let stored: Saved | Refusal = empty();
    try {
      const text = storage().getItem(KEY);
      if (text !== null) stored = parse(text);
    } catch {
      this.trouble = "blocked";
    }
    if (typeof stored === "string") this.trouble = "damaged";
    const carried = parse(window.name);
    const saved = typeof carried === "string" ? empty() : carried;
    if (typeof stored !== "string") merge(saved, stored);
    return saved;
  }

  update(change: (saved: Saved) => void): void {
    const saved = this.read();
    change(saved);
    const text = JSON.stringify(saved);
    try {
      if (!this.trouble) storage().setItem(KEY, text);
    } catch {
      this.trouble = "blocked";
    }
    if (this.trouble || typeof parse(window.name) !== "string") window.name = this.trouble ? text : "";
    this.onChange();
    // An embed tells the page around it what was done just now, whatever was stored before.
    const detail = empty();
    change(detail);
    dispatchEvent(new CustomEvent("progressed", { detail }));
  }

  import(text: string): Refusal | undefined {
    const file = parse(text);
    if (typeof file === "string") return file;
    this.update((saved) => merge(saved, file));
  }

  /** Those of these questions whose latest answer was wrong. */
  missed(items: string[]): string[] {
    const { questions } = this.read();
    return items.filter((item) => questions[item]?.right === false);
  }
}
