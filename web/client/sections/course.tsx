import { render } from "preact";
import { boot, opensPaused } from "../boot";
import { startChallenge } from "../course/challenge";
import { markContents, Transfer } from "../course/contents";
import { linkNames } from "../course/names";
import { linkPanels } from "../course/panels";
import { Progress } from "../course/progress";
import { Quiz } from "../course/Quiz";
import { reveal } from "../course/reveal";
import { Screen } from "../course/screen";
import { startStep } from "../course/step";
import { startMasthead } from "../masthead";

const find = (selector: string): HTMLElement | null => document.querySelector<HTMLElement>(selector);

startMasthead();

const progress: Progress = new Progress(() => markContents(progress));
// Back can restore a list from before the progress was made.
addEventListener("pageshow", () => markContents(progress));

reveal(find(".myth.shown:not(:first-of-type)"));

const transfer = find("[data-transfer]");
// A learning platform keeps progress itself.
if (transfer && !window.standalone?.store) render(<Transfer progress={progress} />, transfer);

const head = find("[data-place]");
if (head) {
  const { of: slug = "", place = "", last } = head.dataset;
  progress.update((saved) => {
    saved.last = slug;
    saved.lessons[slug] = { place, finished: last !== undefined || !!saved.lessons[slug]?.finished };
  });
}

const figure = find("[data-figure]");
if (figure && boot.opening) {
  const screen = new Screen(figure, { opening: boot.opening, details: !!find("[data-details]") });
  const [step, challenge, quiz] = [find("[data-step]"), find("[data-par]"), find("[data-quiz]")];
  const reset =
    (step && startStep(step, screen)) ?? (challenge && startChallenge(challenge, screen, progress)) ?? (() => screen.show());
  find("[data-reset]")?.addEventListener("click", reset);
  if (opensPaused) screen.player.setPlaying(false);
  if (quiz) {
    const mode = quiz.dataset.quiz ?? "";
    const items = (quiz.dataset.items ?? "").split(" ");
    render(
      <Quiz mode={mode} items={mode === "review" ? progress.missed(items) : items} screen={screen} progress={progress} />,
      quiz,
    );
  }
  const text = find("[data-names]") ?? quiz ?? step ?? find(".place:has([data-par])");
  if (text) linkNames(text, screen);
  if (text && !quiz) linkPanels(text, screen);
}
