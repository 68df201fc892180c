import { pageQuery } from "../boot";
import { announce } from "../embed/results";
import { startActivity } from "./attempt";
import { startHomework } from "./homework";
import type { Progress } from "./progress";
import { reveal } from "./reveal";
import type { Screen } from "./screen";
import { Task } from "./task";

/** Runs a challenge, in public or as homework. */
export function startChallenge(card: HTMLElement, screen: Screen, progress: Progress): void {
  const { slug = "", task: item = "", verbs = "" } = card.dataset;
  screen.allow(verbs.split(" "));
  const record = (moves: number): void => {
    progress.update((saved) => {
      saved.challenges[slug] = Math.min(moves, saved.challenges[slug] ?? moves);
    });
    announce("complete", { item, moves });
  };
  if (pageQuery.has("student")) {
    startHomework(card, screen, record);
    return;
  }
  startActivity<{ solution?: string }>(item, screen, (notes) => {
    const onReached = (moves: number): void => {
      if (task.shown) return;
      document.querySelector("[data-after]")?.setAttribute("open", "");
      reveal(card.querySelector("[data-controls]"));
      record(moves);
    };
    const task = new Task(card, screen, { onReached, solution: notes?.solution });
    document.querySelector("[data-solve]")?.addEventListener("click", () => task.solve());
    return {
      notes: () => ({ solution: task.solution }),
      reset(): void {
        screen.show();
        task.reset();
      },
    };
  });
}
