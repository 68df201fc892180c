import { t } from "../boot";
import { loadWork, onLeaving, saveWork } from "./memory";
import type { Bookmark, Screen } from "./screen";

/** Something to do in the figure: a lesson's step, a challenge or free play. Its notes are what it knows besides the run. */
export interface Activity<Notes> {
  notes(): Notes;
  /** Whether the learner has done anything that does not show as a move. */
  begun?(): boolean;
  reset(): void;
}

interface Attempt<Notes> {
  /** The link that the page began with. After a teacher's edit it is another, and the attempt no longer applies. */
  scene: string;
  run: Bookmark;
  notes: Notes;
}

/** Starts an activity on the run in the figure, from where the learner left it in this tab, and keeps it when they leave. */
export async function startActivity<Notes>(
  name: string,
  screen: Screen,
  start: (notes?: Notes) => Activity<Notes>,
  applies: (notes: Notes) => boolean = () => true,
): Promise<void> {
  const { player } = screen;
  const scene = player.link;
  const kept = loadWork<Attempt<Notes>>(name);
  const attempt = kept?.scene === scene && applies(kept.notes) ? kept : undefined;
  const cause = attempt && (await screen.resume(attempt.run));
  if (cause) player.showToast(t("course.not-resumed", { cause }), true);
  // An attempt that could not be brought back is kept for the next visit, until the learner begins another.
  let unopened = cause ? attempt : undefined;

  const activity = start(cause ? undefined : attempt?.notes);
  const keep = (): void => {
    const begun = player.link !== scene || player.undone.length > 0 || activity.begun?.();
    saveWork(name, begun ? { scene, run: screen.bookmark(), notes: activity.notes() } : unopened);
  };
  document.querySelector("[data-reset]")?.addEventListener("click", async () => {
    await screen.settled();
    unopened = undefined;
    activity.reset();
  });
  onLeaving(keep);
}
