// Tells the reader how the engine's download stands. The sentences are in the page already, and standalone.css shows them.
import type { Question } from "../socket";
import type { Request } from "../wire";

export type EngineState = "idle" | "loading" | "ready" | "failed";

/** The requests that a run cannot begin or go on without. */
export const FOR_THE_RUN: Request["op"][] = ["visit", "play"];
/** The requests that a page makes by itself, or whose wait it explains in their own place. */
const UNPROMPTED: Request["op"][] = [...FOR_THE_RUN, "story", "history", "logs", "manual", "course", "experiment"];

/** What is held up: something that the reader has asked for, the run, or neither. */
function heldUp(unanswered: Question[]): "request" | "run" | "nothing" {
  if (unanswered.some(({ op }) => !UNPROMPTED.includes(op))) return "request";
  // A console asks for the manual by itself, but a dialog is empty without it.
  if (unanswered.some(({ op }) => op === "manual") && document.querySelector("dialog[open]")) return "request";
  return unanswered.some(({ op }) => FOR_THE_RUN.includes(op)) ? "run" : "nothing";
}

export function showState(state: EngineState, unanswered: Question[]): void {
  const root = document.documentElement;
  const held = state === "loading" ? heldUp(unanswered) : "";
  root.dataset.engine = state;
  root.dataset.heldUp = held;
  for (const sentence of document.querySelectorAll<HTMLElement>("[data-held]")) sentence.hidden = sentence.dataset.held !== held;
  // The style sheet puts this where the story will be.
  root.style.setProperty("--awaited", JSON.stringify(document.querySelector<HTMLElement>("[data-awaited]")?.dataset.awaited));
}

export function showProgress(share: number): void {
  document.querySelector(".loading progress")?.setAttribute("value", String(share));
}

export function onRetry(retry: () => void): void {
  document.querySelector("[data-load-again]")?.addEventListener("click", retry);
}
