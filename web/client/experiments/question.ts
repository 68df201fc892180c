import { boot } from "../boot";
import type { ExperimentForm, ExperimentPlan } from "../wire";
import { Experiment } from "./experiment";

/** What a visitor can say of a cluster: GUESS=CHOICE and NODE=HOST. */
export interface Correction {
  answer?: string[];
  host?: string[];
}

const same = (a: ExperimentPlan, b: ExperimentPlan): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The page's question. It lives in the address, so that a reload, Back and a shared link all ask the same. */
export class Question {
  readonly experiment: Experiment;
  /** The second report, while a fix is tried. */
  readonly fixed: Experiment;
  private visits = 0;
  private pendingCorrections: Promise<unknown> = Promise.resolve();

  constructor(
    public form: ExperimentForm,
    private onChange: (question: Question) => void,
  ) {
    this.experiment = new Experiment(() => this.scheduleExperiments());
    this.fixed = new Experiment(() => onChange(this), this.experiment.socket);
    this.show(form);
    addEventListener("popstate", () => this.change(new URLSearchParams(location.search)));
  }

  /** Asks another question in place of this one. */
  async change(query: URLSearchParams): Promise<void> {
    const error = await this.visit(query, "replaceState");
    if (error) this.experiment.refuse(error);
  }

  /** Gives the refusal, if there is one. Corrections go one at a time, so that each builds on the last. */
  correct({ answer = [], host = [] }: Correction): Promise<string> {
    const done = this.pendingCorrections.then(() => {
      const query = this.query();
      for (const value of answer) query.append("answer", value);
      for (const value of host) query.append("host", value);
      return this.visit(query, "pushState");
    });
    this.pendingCorrections = done;
    return done;
  }

  /** Shows a second report with the fix of one problem, or with no number leaves it. */
  tryFix(number?: number): Promise<string> {
    const query = this.query();
    if (number) query.set("fix", String(number));
    return this.visit(query, "pushState");
  }

  /** How many fixes the cluster has that its files lack. */
  get keptFixes(): number {
    return Number(new URLSearchParams(location.search).get("kept")) || 0;
  }

  /** Makes the fixed cluster the one that the report is about. */
  keepFix(link: string): Promise<string> {
    const query = this.query();
    query.delete("scenario");
    query.set("run", link);
    query.set("kept", String(this.keptFixes + 1));
    return this.visit(query, "pushState");
  }

  private query(): URLSearchParams {
    const query = new URLSearchParams(location.search);
    query.delete("fix");
    return query;
  }

  private async visit(query: URLSearchParams, record: "pushState" | "replaceState"): Promise<string> {
    const turn = ++this.visits;
    const { visit, error = "" } = await this.experiment.socket.ask({ op: "visit", address: `${boot.path}?${query}` });
    if (turn !== this.visits) return "";
    if (!visit?.form) return error;
    const { link = "", answered } = visit.form.plan;
    if (query.has("answer") || query.has("host")) {
      for (const name of ["answer", "host", "scenario"]) query.delete(name);
      query.set("run", link);
      if (answered) query.set("answered", answered);
    }
    if (`${query}` !== `${new URLSearchParams(location.search)}`) history[record](null, "", `?${query}`);
    this.show(visit.form);
    return "";
  }

  private show(form: ExperimentForm): void {
    const { experiment, fixed } = this;
    this.form = form;
    if (!same(form.plan, experiment.plan) || experiment.state === "refused") experiment.start(form.plan);
    if (form.fix && !same(form.fix.plan, fixed.plan)) fixed.prepare(form.fix.plan);
    this.scheduleExperiments();
  }

  /** A session holds one experiment at a time, so the second report waits for the first. */
  private scheduleExperiments(): void {
    const wanted = this.form.fix && !this.experiment.active;
    if (wanted && this.fixed.state === "stopped") this.fixed.resume();
    if (!wanted && this.fixed.active) this.fixed.stop();
    this.onChange(this);
  }
}
