import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../boot";
import { ask } from "../course/ask";
import { useTick } from "../hooks";
import type { Contest, Verdict } from "../wire";
import { ContestCard } from "./Cards";
import type { Student } from "./student";

interface Props {
  student: Student;
  contest: Contest;
}

function HandedIn({ student, contest }: Props): JSX.Element | null {
  const moves = student.solved[contest.item];
  return moves === undefined ? null : <p class="small counted">{t("contest.handed-in", { moves })}</p>;
}

/** The challenge as a student who follows the class sees it. */
export function Offer({ student, contest }: Props): JSX.Element {
  const { resumable } = student;
  return (
    <ContestCard contest={contest} story="open">
      <HandedIn student={student} contest={contest} />
      {resumable && (
        <button type="button" class="primary" onClick={() => student.resume()}>
          {t("contest.resume")}
        </button>
      )}
      <button key="fork" type="button" class={resumable ? "" : "primary"} onClick={() => student.fork()}>
        {t(resumable ? "contest.again" : "contest.try")}
      </button>
    </ContestCard>
  );
}

/** A student's go at the challenge. It is handed in when the figure's clock reaches the goal. */
export function Attempt({ student, contest }: Props): JSX.Element {
  const { link } = student;
  const [judged, setJudged] = useState<{ link: string; verdict?: Verdict; error?: string }>();
  const [handedIn, setHandedIn] = useState<{ link: string; error?: string }>();
  const [, setProgress] = useState("");
  const { verdict, error } = judged?.link === link ? judged : { verdict: undefined, error: undefined };
  const marksPassed = (): number => verdict?.marks.filter((mark) => mark.at <= student.time).length ?? 0;
  const isOver = (): boolean => !!verdict && student.time >= verdict.at;
  const arrived = !!verdict?.solved && isOver();

  useEffect(() => {
    ask({ op: "judge", item: contest.item }, link).then((reply) => student.link === link && setJudged({ link, ...reply }));
  }, [student, contest.item, link]);
  useTick(student, () => setProgress(`${marksPassed()} ${isOver()}`));
  const handIn = async (): Promise<void> => setHandedIn({ link, error: (await student.submit(contest, link)).error });
  useEffect(() => {
    if (arrived) handIn();
  }, [student, arrived, link]);

  const receipt = handedIn?.link === link ? handedIn : undefined;
  const problem = error ?? receipt?.error ?? (verdict?.foul && t("contest.foul"));
  return (
    <ContestCard contest={contest} story="folded" met={verdict?.marks[marksPassed() - 1]?.met}>
      <div class="buttons">
        <p class={problem ? "progress problem" : `progress ${receipt ? "counted" : ""}`} role="status">
          {problem ?? t(receipt ? "contest.solved" : "contest.moves", { moves: verdict?.moves ?? 0 })}
        </p>
        {verdict && verdict.moves > 0 && !verdict.foul && !isOver() && (
          <button type="button" onClick={() => student.seek(verdict.at)}>
            {t("contest.skip")}
          </button>
        )}
        {receipt?.error && (
          <button type="button" class="primary" onClick={handIn}>
            {t("contest.resend")}
          </button>
        )}
        {student.board.contest?.item === contest.item && (
          <button type="button" onClick={() => student.fork()}>
            {t("contest.again")}
          </button>
        )}
      </div>
      {!receipt && <HandedIn student={student} contest={contest} />}
    </ContestCard>
  );
}
