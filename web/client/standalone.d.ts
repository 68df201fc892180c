import type { Store } from "./course/progress";
import type { Question } from "./socket";
import type { Reply, Start } from "./wire";

/** What stands in for the server on an exported page (scripts/standalone.ts). */
export interface Standalone {
  ask(question: Question): Promise<Reply>;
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
