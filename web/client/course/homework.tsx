import { type JSX, render, type TargetedSubmitEvent } from "preact";
import { asked, opensPaused, t } from "../boot";
import { Copy } from "../dialogs/Copy";
import { ask } from "./ask";
import { reveal } from "./reveal";
import type { Screen } from "./screen";
import { Task } from "./task";

/** This page's address for a student, with a run or without. It keeps the rest, and so suits any host. */
function addressFor(student: string, run?: string): string {
  const url = new URL(location.href);
  url.hash = "";
  url.searchParams.set("student", student);
  url.searchParams.delete("run");
  if (run) url.searchParams.set("run", run);
  return url.href;
}

function WhoAreYou({ student, error }: { student: string; error?: string }): JSX.Element {
  const start = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    location.assign(addressFor(String(new FormData(event.currentTarget).get("student")).trim()));
  };
  return (
    <form class="card ask" onSubmit={start}>
      <label class="stem" for="student">
        {t("homework.id")}
      </label>
      <div class="filters">
        <input id="student" name="student" defaultValue={student} required autocapitalize="none" spellcheck={false} />
        <button type="submit" class="primary">
          {t("homework.start")}
        </button>
      </div>
      {error && (
        <p class="outcome tone-bad" role="alert">
          {error}
        </p>
      )}
      <p class="how">{t("homework.id-about")}</p>
    </form>
  );
}

function HandIn({ address }: { address: string }): JSX.Element {
  return (
    <div class="hand-in">
      <p>{t("homework.hand-in")}</p>
      <Copy label={t("homework.link")} text={address} />
    </div>
  );
}

/** Runs a challenge as one student's variant, once it knows whose. Returns the way to start it again. */
export function startHomework(card: HTMLElement, screen: Screen, onSolved: (moves: number) => void): () => void {
  const student = asked.get("student") ?? "";
  const who = document.querySelector("[data-student]") ?? card;
  const handIn = card.querySelector("[data-hand-in]") ?? card;
  for (const part of document.querySelectorAll("[data-not-homework]")) part.remove();
  // The public run is only a picture here: moves made in it would not count.
  screen.show(undefined, true);
  let restart = (): void => {};

  const begin = async (): Promise<void> => {
    const { figure, error } = student ? await ask({ op: "vary", item: card.dataset.task ?? "", student }) : {};
    if (!figure) return render(<WhoAreYou student={student} error={error} />, who);
    render(
      <p class="how">
        {t("homework.for", { student })}{" "}
        <a href={addressFor("")} target="_self">
          {t("homework.change")}
        </a>
      </p>,
      who,
    );
    screen.show(figure);
    if (opensPaused) screen.player.setPlaying(false);
    const solved = (moves: number): void => {
      // Watching a link that was handed in is not solving it.
      if (screen.player.link !== asked.get("run")) onSolved(moves);
      const address = addressFor(student, screen.player.link);
      render(<HandIn address={address} />, handIn);
      reveal(handIn);
      // A reload should not lose the work.
      history.replaceState(null, "", address);
    };
    const task = new Task(card, screen, solved, student);
    restart = () => {
      screen.show(figure);
      task.reset();
      render(null, handIn);
      history.replaceState(null, "", addressFor(student));
    };
    const run = asked.get("run");
    if (run) screen.player.open(run);
  };
  begin();
  return () => restart();
}
