import { render } from "preact";
import { t } from "../boot";
import type { Verdict } from "../wire";
import { ask } from "./ask";
import type { Screen } from "./screen";

/**
 * Follows a goal. The server says once for each run when its conditions come to
 * hold, and this reveals that as the figure's clock gets there.
 */
export class Task {
  /** Set while the figure plays the author's moves and not the learner's. */
  shown = false;
  private verdict?: Verdict;
  private reached?: Verdict;
  private error = "";
  private link = "";
  private drawn = "";
  private readonly item: string;

  constructor(
    private readonly card: HTMLElement,
    private readonly screen: Screen,
    private readonly onReached: (moves: number) => void,
    /** For homework: whose variant the run must be. */
    private readonly student?: string,
  ) {
    this.item = card.dataset.task ?? "";
    screen.player.subscribe(() => this.follow());
    screen.player.onTick(() => this.follow());
    this.follow();
  }

  /** Call it once the figure is back at its start. */
  reset(): void {
    this.shown = false;
    this.reached = undefined;
    this.follow();
  }

  async solve(): Promise<void> {
    const { figure, error = "" } = await ask({ op: "solve", item: this.item });
    this.error = error;
    if (figure) {
      this.shown = true;
      this.reached = undefined;
      this.screen.show(figure);
    }
    this.follow();
  }

  private async judge(link: string): Promise<void> {
    this.link = link;
    this.verdict = undefined;
    const { verdict, error = "" } = await ask({ op: "judge", item: this.item, student: this.student }, link);
    if (link !== this.link) return;
    this.verdict = verdict;
    this.error = error;
    this.follow();
  }

  private follow(): void {
    const { link, time } = this.screen.player;
    if (link !== this.link) this.judge(link);
    const arrived = this.verdict?.solved && time >= this.verdict.at && !this.reached;
    if (arrived) this.reached = this.verdict;
    this.draw(time);
    if (arrived) this.onReached(this.reached?.moves ?? 0);
  }

  private status(over: boolean): [tone: string, text: string] {
    const { par } = this.card.dataset;
    const { verdict, reached } = this;
    if (this.error) return ["bad", this.error];
    if (par && this.shown) return ["plain", t("task.shown")];
    if (reached) return ["good", par ? t("task.solved", { moves: reached.moves, par }) : t("task.done")];
    if (verdict?.foul) return ["bad", t(`task.foul.${verdict.foul}`, { command: verdict.command ?? "" })];
    if (over && this.screen.player.branches.length) return ["warn", t("task.stuck")];
    return ["plain", par ? t("task.moves", { moves: verdict?.moves ?? 0, par }) : ""];
  }

  private draw(time: number): void {
    const { verdict, reached, card, screen } = this;
    const met = (reached ? reached.marks.at(-1) : verdict?.marks.findLast((mark) => mark.at <= time))?.met ?? [];
    const over = !!verdict && time >= verdict.at;
    const [tone, text] = this.status(over);
    const skips = !!verdict && !reached && !over && !verdict.foul && (verdict.solved || screen.player.branches.length > 0);
    const offers = "acts" in card.dataset && !reached && !this.shown;
    // This runs at every animation frame.
    const state = JSON.stringify([met, text, skips, offers, !!reached]);
    if (state === this.drawn) return;
    this.drawn = state;
    card.toggleAttribute("data-reached", !!reached);
    for (const [i, condition] of card.querySelectorAll("[data-condition]").entries()) condition.classList.toggle("met", !!met[i]);
    render(
      <div class="buttons">
        <p class={`outcome tone-${tone}`} role="status">
          {text}
        </p>
        {this.error && !verdict && (
          <button type="button" onClick={() => this.judge(this.link)}>
            {t("course.retry")}
          </button>
        )}
        {offers && (
          <button type="button" data-do onClick={() => this.solve()}>
            {t("task.do")}
          </button>
        )}
        {skips && (
          <button type="button" data-skip onClick={() => screen.player.seek(this.verdict?.at ?? time)}>
            {t("task.skip")}
          </button>
        )}
      </div>,
      card.querySelector("[data-controls]") ?? card,
    );
  }
}
