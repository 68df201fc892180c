import { jittered, Socket } from "../socket";
import type { Digest, ExperimentPlan, Progress } from "../wire";

const BUSY_WAIT = 700;
/** Slices come many times a second. Drawing each would take a core from a server on the same machine. */
const REDRAW_EVERY = 250;

export type State = "running" | "busy" | "stopped" | "finished" | "refused";

/** An experiment under way. The server does one slice of work for each request, so to stop it the page just stops asking. */
export class Experiment {
  plan: ExperimentPlan = { kind: "" };
  state: State = "stopped";
  progress: Progress = { trials: 0, fraction: 0, finished: false };
  digest?: Digest;
  refusal = "";
  private rows: string[] = [];
  private asking = false;
  private redrawIsDue = false;

  constructor(
    private onChange: () => void,
    readonly socket: Socket = new Socket(onChange),
  ) {}

  /** Takes up another plan, and waits to be resumed. */
  prepare(plan: ExperimentPlan): void {
    this.plan = plan;
    this.progress = { trials: 0, fraction: 0, finished: false };
    this.digest = undefined;
    this.rows = [];
    this.state = "stopped";
  }

  start(plan: ExperimentPlan): void {
    this.prepare(plan);
    this.resume();
  }

  resume(): void {
    this.enter("running");
    if (!this.asking) void this.keepAsking();
  }

  refuse(cause = ""): void {
    this.refusal = cause;
    this.enter("refused");
  }

  stop(): void {
    this.enter("stopped");
  }

  get active(): boolean {
    return this.state === "running" || this.state === "busy";
  }

  /** The result so far as a CSV file, if it has that form. */
  csv(): string[] {
    return this.digest?.csv ? [this.digest.csv] : this.rows;
  }

  private enter(state: State): void {
    this.state = state;
    // Drawing waits until the next request has gone out, so that the server works on that slice meanwhile.
    setTimeout(this.onChange, 0);
  }

  private redrawSoon(): void {
    if (this.redrawIsDue) return;
    this.redrawIsDue = true;
    setTimeout(() => {
      this.redrawIsDue = false;
      this.onChange();
    }, REDRAW_EVERY);
  }

  private async keepAsking(): Promise<void> {
    this.asking = true;
    while (this.active) {
      const plan = this.plan;
      const { error, experiment: slice } = await this.socket.ask({
        op: "experiment",
        experiment: { plan, trials: this.progress.trials },
      });
      if (plan !== this.plan) continue;
      if (!slice) {
        this.refuse(error);
      } else if (slice.busy) {
        if (this.active) this.enter("busy");
        await new Promise((wake) => setTimeout(wake, jittered(BUSY_WAIT)));
      } else {
        if (slice.afresh) this.rows = [];
        if (slice.rows) this.rows.push(slice.rows);
        this.progress = slice.progress;
        this.digest = slice.digest;
        if (this.progress.finished) this.enter("finished");
        else if (!this.active) this.enter("stopped");
        else if (slice.afresh || this.state === "busy") this.enter("running");
        else this.redrawSoon();
      }
    }
    this.asking = false;
  }
}
