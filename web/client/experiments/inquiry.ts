import { Socket } from "../socket";
import type { Digest, ExperimentPlan, Progress } from "../wire";

const BUSY_WAIT = 700;

export type State = "running" | "busy" | "stopped" | "finished" | "refused";

/** An experiment under way. The server works only while it is asked, so stopping is not asking. */
export class Inquiry {
  plan: ExperimentPlan = { kind: "" };
  state: State = "stopped";
  progress: Progress = { trials: 0, fraction: 0, finished: false };
  digest?: Digest;
  refusal = "";
  private rows: string[] = [];
  private asking = false;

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
    // A task later, so that the server is at work on the next slice while this one is drawn.
    setTimeout(this.onChange);
  }

  private async keepAsking(): Promise<void> {
    this.asking = true;
    while (this.active) {
      const plan = this.plan;
      const { error, experiment } = await this.socket.ask({
        op: "experiment",
        experiment: { plan, trials: this.progress.trials },
      });
      if (plan !== this.plan) continue;
      if (!experiment) {
        this.refuse(error);
      } else if (experiment.busy) {
        if (this.active) this.enter("busy");
        await new Promise((wake) => setTimeout(wake, BUSY_WAIT * (1 + Math.random())));
      } else {
        if (experiment.afresh) this.rows = [];
        if (experiment.rows) this.rows.push(experiment.rows);
        this.progress = experiment.progress;
        this.digest = experiment.digest;
        this.enter(this.progress.finished ? "finished" : this.active ? "running" : "stopped");
      }
    }
    this.asking = false;
  }
}
