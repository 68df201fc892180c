import type { Store } from "./course/progress";
import type { Question } from "./socket";
import type { Act, Reply, Start } from "./wire";

/** What stands in for the server on an exported page (scripts/standalone.ts). */
export interface Standalone {
  ask(question: Question): Promise<Reply>;
  /** Notes a command, and reports whether it only repeats one that is still waiting for the engine to load. */
  isRepeat(link: string, acts: Act[]): boolean;
  /** What the page's address asks for. If it cannot be had, the page has been told why. */
  start(): Promise<Start | undefined>;
  store?: Store;
}

declare global {
  interface Window {
    standalone?: Standalone;
    /** Offered by a SCORM package's first page to those that it frames (scripts/scorm.ts). */
    learnerStore?: Store;
  }
}
