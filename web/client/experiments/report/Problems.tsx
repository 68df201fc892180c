import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../boot";
import { toneClass } from "../../text";
import type { ReportProblem } from "../../wire";
import { labHref } from "../links";
import type { Question } from "../question";
import { Refusal } from "./HostForm";

export function Statement({ problem }: { problem: ReportProblem }): JSX.Element {
  return (
    <p>
      <b class="badge">{problem.label}</b> {problem.text}
    </p>
  );
}

function Problem({ problem, question }: { problem: ReportProblem; question: Question }): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const { places, measured, fix, number, run } = problem;
  return (
    <li class={toneClass(problem.tone)} data-problem-kind={problem.kind}>
      <Statement problem={problem} />
      {(places.length > 0 || measured || fix) && (
        <dl>
          {places.length > 0 && (
            <>
              <dt>{t("report.where")}</dt>
              <dd class="places">
                {places.map(({ file, line }, i) => (
                  <code key={i}>{line ? t("report.line", { file, line }) : file}</code>
                ))}
              </dd>
            </>
          )}
          {measured && (
            <>
              <dt>{t("report.measured")}</dt>
              <dd>{measured}</dd>
            </>
          )}
          {fix && (
            <>
              <dt>{t("report.fix")}</dt>
              <dd>{fix}</dd>
            </>
          )}
        </dl>
      )}
      <div class="buttons">
        {run && (
          <a class="button" href={labHref(run)}>
            {t("experiment.watch")}
          </a>
        )}
        {number && (
          <button type="button" onClick={async () => setRefusal(await question.tryFix(number))}>
            {t("report.try")}
          </button>
        )}
      </div>
      <Refusal text={refusal} />
    </li>
  );
}

export function Problems({ problems, question }: { problems: ReportProblem[]; question: Question }): JSX.Element {
  return (
    <section class="part">
      <h3>{t("report.problems")}</h3>
      {problems.length ? (
        <ol class="problems">
          {problems.map((problem, i) => (
            <Problem key={problem.number ? `fix ${problem.number}` : i} problem={problem} question={question} />
          ))}
        </ol>
      ) : (
        question.experiment.state === "finished" && <p>{t("report.problems.none")}</p>
      )}
    </section>
  );
}
