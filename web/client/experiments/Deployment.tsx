import type { JSX } from "preact";
import { t } from "../boot";
import { Figures } from "./Figures";
import { Cluster } from "./report/Cluster";
import { Comparison } from "./report/Comparison";
import { Guesses } from "./report/Guesses";
import { Problems } from "./report/Problems";
import type { ViewProps } from "./view";

/** The deployment report: the cluster and the guesses about it, then its problems, then every fault. */
export default function Deployment({ digest, question }: ViewProps): JSX.Element | null {
  const { report } = digest;
  if (!report) return null;
  if (question.form.fix) return <Comparison digest={digest} fix={question.form.fix} question={question} />;
  return (
    <>
      <p class="method">{report.model}</p>
      {question.keptFixes > 0 && <p class="notice">{t("report.kept", { count: question.keptFixes })}</p>}
      <Cluster cluster={report.cluster} question={question} />
      <Guesses report={report} question={question} />
      {report.rows.length > 0 && (
        <>
          <Problems problems={report.problems} question={question} />
          <section class="part every-fault">
            <h3>{t("report.faults")}</h3>
            <Figures table={digest.table} />
            <p class="method">{report.method}</p>
          </section>
        </>
      )}
      <p class="method on-paper">
        <a href={location.href}>{t("report.online")}</a>
      </p>
    </>
  );
}
