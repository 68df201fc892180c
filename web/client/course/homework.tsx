import { type JSX, render, type TargetedSubmitEvent } from "preact";
import { opensPaused, pageQuery, t } from "../boot";
import { Copy } from "../dialogs/Copy";
import type { Figure } from "../wire";
import { ask } from "./ask";
import { type Activity, startActivity } from "./attempt";
import { reveal } from "./reveal";
import type { Screen } from "./screen";
import { Task } from "./task";
import { Waiting } from "./Waiting";

/** A run that solves the homework. */
interface Solution {
  link: string;
  moves: number;
}

/** This page's address for a student, with a run or without. It keeps the rest, and so suits any host. */
function addressFor(student: string, run?: string): string {
  const url = new URL(location.href);
  url.hash = "";
  url.searchParams.set("student", student);
  url.searchParams.delete("run");
  if (run) url.searchParams.set("run", run);
  return url.href;
}

function StudentForm({ student, error }: { student: string; error?: string }): JSX.Element {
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

function HandIn({ address, moves }: { address: string; moves: number }): JSX.Element {
  return (
    <div class="hand-in">
      <p>{t("homework.hand-in")}</p>
      <Copy label={t("homework.link")} text={address} />
      <p class="how">{t("homework.shortest", { moves })}</p>
    </div>
  );
}

interface Homework {
  card: HTMLElement;
  screen: Screen;
  student: string;
  /** The student's variant of the challenge. */
  variant: Figure;
  onSolved: (moves: number) => void;
}

interface Notes {
  /** The run that the page's address named. */
  addressed: string | null;
  best?: Solution;
}

function startVariant({ card, screen, student, variant, onSolved }: Homework, notes?: Notes): Activity<Notes> {
  const { player } = screen;
  const handIn = card.querySelector("[data-hand-in]") ?? card;
  // It outlasts Start again, so that trying for fewer moves risks nothing.
  let best: Solution | undefined;
  const offer = (solution: Solution): void => {
    best = solution;
    const address = addressFor(student, solution.link);
    render(<HandIn address={address} moves={solution.moves} />, handIn);
    // The address outlasts the tab, in a bookmark or the browser's history.
    history.replaceState(null, "", address);
  };
  const onReached = (moves: number): void => {
    // Watching a link that was handed in is not solving it.
    if (player.link !== pageQuery.get("run")) onSolved(moves);
    if (!best || moves <= best.moves) offer({ link: player.link, moves });
    reveal(handIn);
  };

  const task = new Task(card, screen, { onReached, student });
  const run = pageQuery.get("run");
  if (notes?.best) offer(notes.best);
  if (run && !notes) player.open(run);
  return {
    notes: () => ({ best, addressed: new URLSearchParams(location.search).get("run") }),
    begun: () => !!best,
    reset(): void {
      screen.show(variant);
      task.reset();
    },
  };
}

/** Runs a challenge as one student's variant, once it knows whose. */
export async function startHomework(card: HTMLElement, screen: Screen, onSolved: (moves: number) => void): Promise<void> {
  const student = pageQuery.get("student") ?? "";
  const item = card.dataset.task ?? "";
  const who = document.querySelector("[data-student]") ?? card;
  for (const part of document.querySelectorAll("[data-not-homework]")) part.remove();
  // The public run is only a picture here: moves made in it would not count.
  screen.show(undefined, true);

  render(<Waiting text={t("homework.fetching")} />, who);
  const { figure: variant, error } = student ? await ask({ op: "vary", item, student }) : {};
  if (!variant) return render(<StudentForm student={student} error={error} />, who);
  render(
    <p class="how">
      {t("homework.for", { student })}{" "}
      <a href={addressFor("")} target="_self">
        {t("homework.change")}
      </a>
    </p>,
    who,
  );
  screen.show(variant);
  if (opensPaused) screen.player.setPlaying(false);
  // An address that names another run is opened as it says.
  const applies = ({ addressed }: Notes): boolean => !pageQuery.has("run") || pageQuery.get("run") === addressed;
  const homework = { card, screen, student, variant, onSolved };
  await startActivity<Notes>(`${item}?student=${student}`, screen, (notes) => startVariant(homework, notes), applies);
}
