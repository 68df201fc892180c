// The runs that a student has made in a room. The tab keeps them through questions and reloads.
import { loadWork, saveWork } from "../course/memory";
import type { Branch, Forks } from "../run/player";
import type { Contest } from "../wire";

/** A student's own run, and the board's counters as they were when the student last opened it. */
export interface Copy extends Branch {
  /** Both lists are empty until the student has made a move. */
  forks: Forks;
  topic?: number;
  recalls?: number;
}

export interface Copies {
  kept: Record<string, Copy>;
  /** The name of the one that is on screen. */
  open?: string;
}

/** There is a copy for each challenge, and one for anything else. */
export function copyName(contest?: Contest): string {
  return contest?.item ?? "free";
}

export function loadCopies(code: string): Copies {
  return loadWork(`join/${code}`) ?? { kept: {} };
}

export function saveCopies(code: string, copies: Copies): void {
  saveWork(`join/${code}`, copies);
}
