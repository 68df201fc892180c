import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { href, t } from "../boot";
import type { Figure } from "../wire";
import { type Answered, ask } from "./ask";
import type { Progress } from "./progress";
import { Question } from "./Question";
import { reveal } from "./reveal";
import type { Screen } from "./screen";

const SEEDS = 1_000_000;

interface Props {
  /** once, endless or review. */
  mode: string;
  items: string[];
  screen: Screen;
  progress: Progress;
}

interface Turn {
  index: number;
  seed: number;
}

function freshSeed(): number {
  return 1 + Math.floor(Math.random() * SEEDS);
}

/** The turn is kept in the address, so that a reload or another language asks the same question. */
function turnInAddress(): Turn {
  const query = new URLSearchParams(location.search);
  const whole = (name: string): number => Math.max(0, Number.parseInt(query.get(name) ?? "", 10) || 0);
  return { index: Math.max(0, whole("q") - 1), seed: whole("seed") % (SEEDS + 1) || freshSeed() };
}

/** Asks questions one at a time, and shows each one's run in the page's figure. */
export function Quiz({ mode, items, screen, progress }: Props): JSX.Element {
  const [turn, setTurn] = useState(turnInAddress);
  const [posed, setPosed] = useState<Answered & { turn: Turn }>();
  const [graded, setGraded] = useState<{ shown?: Figure }>();
  const [marks, setMarks] = useState<boolean[]>([]);
  const card = useRef<HTMLDivElement>(null);
  const item = items[mode === "endless" ? turn.index % items.length : turn.index];

  useEffect(() => {
    let wanted = true;
    // A missed question comes back as it was asked.
    const seed = (mode === "review" && item && progress.read().questions[item]?.seed) || turn.seed;
    const show = (reply: Answered): void => {
      if (!wanted) return;
      if (reply.figure || posed?.figure || graded?.shown) screen.show(reply.figure, !!reply.figure);
      setPosed({ ...reply, turn });
      setGraded(undefined);
    };
    if (item) ask({ op: "pose", item, seed }).then(show);
    else show({});
    return () => {
      wanted = false;
    };
  }, [turn]);

  const go = (index: number): void => {
    const next = { index, seed: freshSeed() };
    const url = new URL(location.href);
    url.searchParams.set("q", String(index + 1));
    url.searchParams.set("seed", String(next.seed));
    if (mode !== "review") history.replaceState(null, "", url);
    setTurn(next);
    card.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    reveal(document.getElementById("top"));
  };

  if (!items.length) return <p>{t("quiz.none-missed")}</p>;
  if (!item) {
    const { questions } = progress.read();
    const missed = progress.missed(items).length;
    return (
      <div class="card ask" ref={card} tabindex={-1} data-finished>
        <p class="stem">
          {t("quiz.tally", { right: items.filter((each) => questions[each]?.right).length, total: items.length })}
        </p>
        <p class="buttons">
          {missed > 0 && (
            <a class="button primary" href={href("/review")}>
              {t("quiz.review", { count: missed })}
            </a>
          )}
          <button type="button" onClick={() => go(0)}>
            {t("quiz.again")}
          </button>
        </p>
      </div>
    );
  }

  const question = posed?.question;
  const record = (right: boolean, shown?: Figure): void => {
    if (!question) return;
    setGraded({ shown });
    setMarks([...marks, right]);
    progress.update((saved) => {
      saved.questions[question.item] = { right, seed: question.seed, at: Date.now() };
    });
  };
  const tally = marks.length ? ` · ${t("quiz.tally", { right: marks.filter(Boolean).length, total: marks.length })}` : "";
  const last = mode !== "endless" && turn.index === items.length - 1;
  return (
    <div class="card ask" ref={card} tabindex={-1}>
      <p class="kicker">
        {mode === "endless"
          ? t("quiz.round", { n: turn.index + 1 }) + tally
          : t("quiz.position", { n: turn.index + 1, total: items.length })}
      </p>
      {question && <Question key={`${question.item} ${question.seed}`} question={question} screen={screen} onGraded={record} />}
      {posed?.error && <p class="cause">{posed.error}</p>}
      <p class="buttons">
        {posed?.error && (
          <button type="button" onClick={() => setTurn({ ...turn })}>
            {t("course.retry")}
          </button>
        )}
        {graded?.shown && (
          <button type="button" data-show onClick={() => screen.show(graded.shown)}>
            {t("quiz.show")}
          </button>
        )}
        <button
          type="button"
          class={graded ? "primary" : "quiet"}
          data-onward
          // Or a double click would skip a question unseen.
          disabled={posed?.turn !== turn}
          onClick={() => go(turn.index + 1)}
        >
          {t(graded ? (last ? "quiz.finish" : "quiz.next") : "quiz.skip")}
        </button>
      </p>
    </div>
  );
}
