import { render } from "preact";
import { t } from "../boot";
import type { Verdict } from "../wire";
import { ask } from "./ask";
import type { Screen } from "./screen";
import { Failure, Waiting } from "./Waiting";

interface Options {
  /** Called each time that the figure reaches the goal by other moves. */
  onReached: (moves: number) => void;
  /** The link of the author's solution, if the learner has had it played. */
  solution?: string;
  /** For homework: whose variant the run must be. */
  student?: string;
}

/**
 * Follows a goal. The server says once for each run when its conditions come to
 * hold, and this reveals that as the figure's clock gets there.
 */
export class Task {
  solution?: string;
  /** The verdict on the run in the figure, once it has come. */
  private verdict?: Verdict;
  private reached?: Verdict;
  private moves = 0;
  private failure?: { cause: string; retry: () => void };
  /** Identifies the request for the solution that is under way, so that a stale reply can be ignored. */
  private solving?: symbol;
  private link = "";
  private drawn = "";
  private readonly item: string;

  constructor(
    private readonly card: HTMLElement,
    private readonly screen: Screen,
    private readonly options: Options,
  ) {
    this.item = card.dataset.task ?? "";
    this.solution = options.solution;
    screen.player.subscribe(() => this.update());
    screen.player.onTick(() => this.update());
    this.update();
  }

  /** Whether the run in the figure is the author's, or was forked from it. */
  get shown(): boolean {
    const { player } = this.screen;
    return [player, ...player.branches].some(({ link }) => link === this.solution);
  }

  /** Call it once the figure is back at its start. */
  reset(): void {
    this.solution = undefined;
    this.solving = undefined;
    this.reached = undefined;
    this.update();
  }

  /** Plays the author's solution. */
  async solve(): Promise<void> {
    const request = Symbol();
    this.solving = request;
    this.failure = undefined;
    this.update();
    const { figure, error = "" } = await ask({ op: "solve", item: this.item });
    await this.screen.settled();
    if (this.solving !== request) return;
    this.solving = undefined;
    if (figure) {
      this.solution = figure.opening.link;
      this.reached = undefined;
      this.screen.showOver(figure);
    } else this.failure = { cause: error, retry: () => this.solve() };
    this.update();
  }

  private async judge(link: string): Promise<void> {
    this.link = link;
    this.verdict = undefined;
    this.failure = undefined;
    const { verdict, error = "" } = await ask({ op: "judge", item: this.item, student: this.options.student }, link);
    if (link !== this.link) return;
    if (verdict) this.accept(verdict);
    else this.failure = { cause: error, retry: () => this.judgeAgain() };
    this.update();
  }

  private judgeAgain(): void {
    this.link = "";
    this.update();
  }

  private accept(verdict: Verdict): void {
    this.verdict = verdict;
    this.moves = verdict.moves;
    // A move after the goal changes nothing. After Undo, though, a challenge is open again, and may be solved in fewer moves.
    const stillSolved = verdict.solved && verdict.at === this.reached?.at && verdict.moves === this.reached.moves;
    if (this.card.dataset.par && !stillSolved) this.reached = undefined;
  }

  private update(): void {
    const { link, time } = this.screen.player;
    if (link !== this.link) this.judge(link);
    const arrived = this.verdict?.solved && time >= this.verdict.at && !this.reached;
    if (arrived) this.reached = this.verdict;
    this.draw(time);
    if (arrived) this.options.onReached(this.moves);
  }

  private status(over: boolean): [tone: string, text: string] {
    const { par } = this.card.dataset;
    const { verdict, reached } = this;
    if (par && this.shown) return ["plain", t("task.shown")];
    if (reached) return ["good", par ? t("task.solved", { moves: reached.moves, par }) : t("task.done")];
    if (verdict?.foul) return ["bad", t(`task.foul.${verdict.foul}`, { command: verdict.command ?? "" })];
    if (over && this.screen.player.branches.length) return ["warn", t("task.stuck")];
    // Until the verdict comes, the count of moves is that of the previous run. So it is hidden if the request fails.
    return ["plain", par && (verdict || !this.failure) ? t("task.moves", { moves: this.moves, par }) : ""];
  }

  private draw(time: number): void {
    const { verdict, reached, failure, card, screen } = this;
    const met = (reached ? reached.marks.at(-1) : verdict?.marks.findLast((mark) => mark.at <= time))?.met ?? [];
    const over = !!verdict && time >= verdict.at;
    const [tone, text] = this.status(over);
    const offersSkip = !!verdict && !reached && !over && !verdict.foul && (verdict.solved || screen.player.branches.length > 0);
    const offersSolution = "acts" in card.dataset && !reached && !this.shown;
    const waitingKey = (this.solving && "task.fetching") || (!verdict && !failure && "task.judging");
    // This runs at every animation frame.
    const state = JSON.stringify([met, text, offersSkip, offersSolution, waitingKey, failure?.cause, !!reached]);
    if (state === this.drawn) return;
    this.drawn = state;
    card.toggleAttribute("data-reached", !!reached);
    for (const [i, condition] of card.querySelectorAll("[data-condition]").entries()) condition.classList.toggle("met", !!met[i]);
    render(
      <>
        <div class="buttons">
          <p class={`outcome tone-${tone}`} role="status">
            {text}
          </p>
          {offersSolution && (
            <button type="button" data-do onClick={() => this.solve()}>
              {t("task.do")}
            </button>
          )}
          {offersSkip && (
            <button type="button" data-skip onClick={() => screen.player.seek(this.verdict?.at ?? time)}>
              {t("task.skip")}
            </button>
          )}
        </div>
        {waitingKey && <Waiting text={t(waitingKey)} />}
        {failure && <Failure cause={failure.cause} onRetry={failure.retry} />}
      </>,
      card.querySelector("[data-controls]") ?? card,
    );
  }
}
