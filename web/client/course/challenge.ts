import { asked } from "../boot";
import { startHomework } from "./homework";
import type { Progress } from "./progress";
import { reveal } from "./reveal";
import type { Screen } from "./screen";
import { Task } from "./task";

/** Runs a challenge. Returns the way to start it again. */
export function startChallenge(card: HTMLElement, screen: Screen, progress: Progress): () => void {
  const { slug = "", verbs = "" } = card.dataset;
  screen.player.verbs = verbs.split(" ");
  const record = (moves: number): void =>
    progress.update((saved) => {
      saved.challenges[slug] = Math.min(moves, saved.challenges[slug] ?? moves);
    });
  if (asked.has("student")) return startHomework(card, screen, record);
  screen.show();
  const task: Task = new Task(card, screen, (moves) => {
    if (task.shown) return;
    document.querySelector("[data-after]")?.setAttribute("open", "");
    reveal(card.querySelector("[data-controls]"));
    record(moves);
  });
  document.querySelector("[data-solve]")?.addEventListener("click", () => task.solve());
  return () => {
    screen.show();
    task.reset();
  };
}
