import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../boot";
import { toneClass } from "../../text";
import type { Digest, ExperimentFix, ReportRow } from "../../wire";
import type { Experiment } from "../experiment";
import { Figures } from "../Figures";
import type { Question } from "../question";
import { formatNumber } from "../scale";
import { Refusal } from "./HostForm";
import { Statement } from "./Problems";

/** A row's outcome, without the figures that differ by chance. */
const outcomeOf = (row: ReportRow): string => [row.failovers > 0, row.never_recovered > 0, row.loss].join();

/** The places of the rows whose outcome is another in the other report. */
function changedRows(digest?: Digest, other?: Digest): number[] {
  return (digest?.report?.rows ?? []).flatMap((row, i) => {
    const twin = other?.report?.rows.find(({ fault, target }) => fault === row.fault && target === row.target);
    return twin && outcomeOf(twin) !== outcomeOf(row) ? [i] : [];
  });
}

function Side({ name, experiment, other }: { name: "before" | "after"; experiment: Experiment; other?: Digest }): JSX.Element {
  const { digest, state } = experiment;
  return (
    <div class="side" data-side={name} data-side-state={state}>
      <h3>
        {t(`report.${name}`)}{" "}
        {experiment.active && (
          <span class="count">{t("experiment.running", { count: formatNumber(experiment.progress.trials) })}</span>
        )}
      </h3>
      <p class={`verdict ${toneClass(digest?.report?.tone)}`}>{digest?.headline ?? t("experiment.starting")}</p>
      <div>
        {state === "refused" && <Refusal text={experiment.refusal} />}
        {digest && <Figures table={digest.table} label={t(`report.${name}`)} marked={changedRows(digest, other)} />}
      </div>
      <ol class="problems">
        {digest?.report?.problems.map((problem, i) => (
          <li key={i} class={toneClass(problem.tone)}>
            <Statement problem={problem} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The report beside that of the same cluster with one fix. */
export function Comparison({ digest, fix, question }: { digest: Digest; fix: ExperimentFix; question: Question }): JSX.Element {
  const change = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    change.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const problem = digest.report?.problems.find(({ number }) => number === fix.number);
  return (
    <section class="part">
      <div class="part-head">
        <p ref={change} tabIndex={-1}>
          {problem?.fix}
        </p>
        <div class="buttons">
          <button type="button" onClick={({ detail }) => detail < 2 && question.tryFix()}>
            {t("report.back")}
          </button>
          <button type="button" class="primary" onClick={({ detail }) => detail < 2 && question.keepFix(fix.plan.link ?? "")}>
            {t("report.keep")}
          </button>
        </div>
      </div>
      <p class="method">{t("report.trying.note")}</p>
      <div class="sides">
        <Side name="before" experiment={question.experiment} other={question.fixed.digest} />
        <Side name="after" experiment={question.fixed} other={digest} />
      </div>
      <p class="method">{digest.report?.model}</p>
      <p class="method">{digest.report?.method}</p>
    </section>
  );
}
