import type { Digest } from "../wire";
import type { Question } from "./question";

/** What the view of each kind of experiment is given. */
export interface ViewProps {
  digest: Digest;
  question: Question;
}
