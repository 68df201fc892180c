import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../boot";
import { toneClass } from "../../text";
import type { Report, ReportCluster, ReportGuess } from "../../wire";
import type { Question } from "../question";
import { HostForm, Refusal } from "./HostForm";

interface Props {
  guess: ReportGuess;
  cluster: ReportCluster;
  question: Question;
}

function Guess({ guess, cluster, question }: Props): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const { id, open, choices, hosts } = guess;
  const answers = choices.map(({ name, label, chosen }) => ({
    answer: `${id}=${name}`,
    label: open && chosen ? `${label} ${t("report.guess.assumed")}` : label,
    chosen,
  }));
  if (!hosts.length && !answers.some(({ chosen }) => chosen))
    answers.unshift({ answer: id, label: t("report.guess.right"), chosen: !open });
  const state = open ? (guess.decisive ? "decisive" : "open") : "settled";
  return (
    <li class={toneClass(open ? "warn" : "muted")} data-guess={id} data-open={open}>
      <p>
        <b class="badge">{t(`report.guess.${state}`)}</b> {guess.text}
      </p>
      {answers.length > 0 && (
        <div class="buttons answers">
          {answers.map(({ answer, label, chosen }) => (
            <button
              key={answer}
              type="button"
              aria-pressed={chosen}
              // The second press of a double click could land on the next node to remove.
              onClick={async ({ detail }) => detail < 2 && setRefusal(await question.correct({ answer: [answer] }))}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      {hosts.length > 0 && (
        <HostForm
          cluster={cluster}
          nodes={cluster.nodes.filter(({ name }) => hosts.includes(name))}
          question={question}
          guess={id}
        />
      )}
      <Refusal text={refusal} />
    </li>
  );
}

/** What the files did not tell, with the answers that a visitor can give. */
export function Guesses({ report, question }: { report: Report; question: Question }): JSX.Element | null {
  if (!report.guesses.length) return null;
  return (
    <section class="part">
      <h3>{t("report.guesses")}</h3>
      <ul class="guesses">
        {report.guesses.map((guess) => (
          <Guess key={guess.id} guess={guess} cluster={report.cluster} question={question} />
        ))}
      </ul>
    </section>
  );
}
