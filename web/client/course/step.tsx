import { render } from "preact";
import { t } from "../boot";
import type { PosedQuestion } from "../wire";
import { Question } from "./Question";
import { reveal } from "./reveal";
import type { Screen } from "./screen";
import { Task } from "./task";

/** Runs a lesson's step: the prediction, then the task, then the explanation. Returns the way to reset it. */
export function startStep(step: HTMLElement, screen: Screen): () => void {
  const { player } = screen;
  const after = step.querySelector<HTMLDetailsElement>("[data-after]");
  const card = step.querySelector<HTMLElement>("[data-task]");
  const slot = step.querySelector<HTMLElement>("[data-predict]");
  const question: PosedQuestion | undefined = slot
    ? JSON.parse(document.getElementById("prediction")?.textContent ?? "")
    : undefined;
  let pause: number | undefined;
  let predicted = false;
  let reached = false;
  let attempt = 0;

  const settle = (): void => {
    card?.classList.toggle("paper", !predicted);
    const done = predicted && reached;
    step.toggleAttribute("data-done", done);
    if (after) after.open = done;
    screen.element.classList.toggle("predicting", !predicted && !!step.dataset.pause);
  };
  const hold = (): void => {
    if (pause === undefined || player.time < pause) return;
    const overshot = player.time > pause && !player.branches.length;
    const at = pause;
    pause = undefined;
    player.setPlaying(false);
    if (overshot) player.seek(at);
  };
  const draw = (): void => {
    if (!slot || !question) return;
    const graded = (): void => {
      predicted = true;
      pause = undefined;
      player.setPlaying(true);
      draw();
      settle();
      // As far as there is room, without pushing away the answer just given.
      reveal(reached ? after : card);
      reveal(slot.querySelector('[aria-pressed="true"], .typed'));
    };
    render(
      <>
        <Question key={attempt} question={question} screen={screen} onGraded={graded} />
        {!predicted && step.dataset.pause && <p class="how">{t("quiz.waiting")}</p>}
      </>,
      slot,
    );
  };
  const begin = (): void => {
    attempt++;
    predicted = !question;
    reached = !card;
    pause = step.dataset.pause ? Number(step.dataset.pause) : undefined;
    draw();
    hold();
    settle();
  };

  begin();
  player.onTick(hold);
  const onReached = (): void => {
    // The explanation opens above a phone's panel, and must not push away a reply that is being read.
    const panel = screen.panelInPlaceOfText;
    reached = true;
    settle();
    // A goal that is only watched is reached while the learner still reads.
    reveal(panel ?? (predicted && card?.hasAttribute("data-acts") ? after : undefined));
  };
  const task = card ? new Task(card, screen, onReached) : undefined;
  return () => {
    screen.show();
    begin();
    task?.reset();
  };
}
