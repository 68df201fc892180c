import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../boot";
import { download } from "../download";
import { type Loader, useLazy } from "../lazy";
import { toneClass } from "../text";
import type { Digest } from "../wire";
import type { Experiment } from "./experiment";
import type { Question } from "./question";
import { formatNumber } from "./scale";
import type { ViewProps } from "./view";

const VIEWS: Record<string, Loader<ViewProps>> = {
  runs: () => import("./Runs"),
  sweep: () => import("./Sweep"),
  search: () => import("./Search"),
  deployment: () => import("./Deployment"),
};

function problemOf({ socket, state, refusal }: Experiment): string {
  if (state === "refused") return t("experiment.refused", { cause: refusal });
  if (state === "busy") return t("experiment.busy");
  return state === "running" ? socket.problem : "";
}

/** The result so far. While a report is made again, its last findings stay until the next has all its rows. */
function useStableDigest({ digest, active }: Experiment): Digest | undefined {
  const shown = useRef(digest);
  const last = shown.current;
  if (!active || digest?.report?.covered || !last?.report?.covered) {
    shown.current = digest;
    return digest;
  }
  const { model, cluster, guesses } = digest?.report ?? last.report;
  return { ...last, report: { ...last.report, model, cluster, guesses } };
}

/** An experiment's progress, and its result so far. */
export function Answer({ question }: { question: Question }): JSX.Element {
  const { experiment } = question;
  const { plan, progress, state } = experiment;
  const digest = useStableDigest(experiment);
  const report = digest?.report;
  const View = useLazy(VIEWS[plan.kind]);
  const problem = problemOf(experiment);
  const count = formatNumber(progress.trials);
  return (
    <div
      class={`result result-${plan.kind}`}
      data-state={state}
      data-trials={progress.trials}
      data-stale={digest !== experiment.digest}
    >
      <progress value={progress.fraction} aria-label={t("experiment.progress")} />
      {report && <p class="method on-paper">{t("report.title")}</p>}
      {state !== "refused" && (
        <header>
          {question.form.fix ? (
            <h2 class={toneClass("follow")}>{t("report.trying")}</h2>
          ) : (
            <h2 class={report && toneClass(report.tone)}>{digest?.headline ?? t("experiment.starting")}</h2>
          )}
          <div class="buttons">
            {plan.kind !== "runs" && (
              <span class="count">{t(`experiment.${experiment.active ? "running" : state}`, { count })}</span>
            )}
            {state !== "finished" && (
              <button type="button" onClick={() => (experiment.active ? experiment.stop() : experiment.resume())}>
                {t(experiment.active ? "experiment.stop" : "experiment.resume")}
              </button>
            )}
            {experiment.csv().length > 0 && (
              <button type="button" onClick={() => download(`${plan.preset ?? plan.kind}.csv`, "text/csv", experiment.csv())}>
                {t("experiment.csv")}
              </button>
            )}
            {report && (
              <button type="button" onClick={() => print()}>
                {t("report.print")}
              </button>
            )}
          </div>
        </header>
      )}
      <div role="status" class={problem ? "notice" : "unseen"}>
        {problem || (state === "finished" && digest?.headline)}
      </div>
      {View && digest && <View digest={digest} question={question} />}
    </div>
  );
}
