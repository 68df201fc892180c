import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { href, t } from "../boot";
import type { Figure, Grade, PosedQuestion } from "../wire";
import { ask } from "./ask";
import { reveal } from "./reveal";
import type { Screen } from "./screen";

/** HTML from the server's Markdown renderer, which lets no raw HTML through. */
function Rendered({ html, inline = false }: { html: string; inline?: boolean }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const link of root.current?.querySelectorAll<HTMLAnchorElement>('a[href^="/"]:not([href^="//"])') ?? []) {
      link.href = href(link.pathname, Object.fromEntries(new URLSearchParams(link.search))) + link.hash;
    }
  }, [html]);
  const Tag = (inline ? "span" : "div") as "div";
  return <Tag ref={root} class={inline ? undefined : "text"} dangerouslySetInnerHTML={{ __html: html }} />;
}

interface Props {
  question: PosedQuestion;
  screen: Screen;
  onGraded: (correct: boolean, shown?: Figure) => void;
}

/** One question of any type, and then its explanation. Give it a key: it is answered once. */
export function Question({ question, screen, onGraded }: Props): JSX.Element {
  const { item, seed, type, choices } = question;
  const [picked, setPicked] = useState<number[]>([]);
  const [typed, setTyped] = useState("");
  const [grade, setGrade] = useState<Grade>();
  const [problem, setProblem] = useState("");
  const sending = useRef(false);
  const verdict = useRef<HTMLDivElement>(null);
  const ofNodes = type === "node" || type === "nodes";
  const several = type === "multiple" || type === "nodes";
  const atOnce = type === "single" || type === "node";

  const submit = async (answer: number[]): Promise<void> => {
    if (sending.current) return;
    sending.current = true;
    const reply = await ask({ op: "grade", item, seed, answer: { picked: answer, typed } });
    sending.current = false;
    setProblem(reply.error ?? (reply.grade?.unreadable ? t("quiz.unreadable") : ""));
    if (!reply.grade || reply.grade.unreadable) return;
    setPicked(answer);
    setGrade(reply.grade);
    onGraded(reply.grade.correct, reply.figure);
  };
  const pick = (i: number): void => {
    if (grade) return;
    if (atOnce) submit([i]);
    else setPicked((now) => (now.includes(i) ? now.filter((other) => other !== i) : [...now, i]));
  };

  useLayoutEffect(() => {
    if (!ofNodes || grade) return;
    screen.onPick = pick;
    screen.mark(
      "data-picked",
      picked.map((id) => screen.player.clusters[0]?.name(id) ?? ""),
    );
    return () => {
      screen.onPick = undefined;
      screen.mark("data-picked", []);
    };
  });
  useLayoutEffect(() => {
    reveal(verdict.current);
    // Where both do not fit, the answer given and its explanation matter more.
    reveal(verdict.current?.closest("form")?.querySelector('[aria-pressed="true"]'));
  }, [grade]);

  const key = grade?.key?.picked ?? [];
  const order = grade && type === "order" ? key : choices.map((_, i) => i);
  const look = (i: number): "right" | "wrong" | "" => {
    if (!grade) return "";
    if (type === "order") return key.indexOf(i) === picked.indexOf(i) ? "right" : "wrong";
    if (key.includes(i)) return "right";
    return picked.includes(i) ? "wrong" : "";
  };
  const sign = (i: number): string | number => {
    if (type === "order") return (grade ? key : picked).indexOf(i) + 1 || "";
    return { right: "✓", wrong: "✗", "": picked.includes(i) ? "●" : "" }[look(i)];
  };
  const ready = type === "number" ? typed.trim() !== "" : picked.length >= (type === "order" ? choices.length : 1);

  return (
    <form
      class="question"
      data-type={type}
      onSubmit={(event) => {
        event.preventDefault();
        if (ready && !grade) submit(picked);
      }}
    >
      <p class="stem">
        <Rendered html={question.prompt} inline />
      </p>
      {question.body && <Rendered html={question.body} />}
      {type !== "single" && type !== "number" && !grade && <p class="how">{t(`quiz.how.${type}`)}</p>}
      {type === "number" ? (
        <label class="typed">
          {t("quiz.number")}
          <input
            inputMode="decimal"
            autocomplete="off"
            value={typed}
            readOnly={!!grade}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      ) : (
        <ul class={ofNodes ? "choices row" : "choices"}>
          {order.map((i) => (
            <li key={i}>
              <button
                type="button"
                class={look(i)}
                aria-pressed={picked.includes(i)}
                aria-disabled={!!grade}
                onClick={() => pick(i)}
              >
                <span class="sign" aria-hidden={type !== "order"}>
                  {sign(i)}
                </span>
                <Rendered html={choices[i] ?? ""} inline />
                {several && look(i) === "right" && !picked.includes(i) && <small class="missed">{t("quiz.missed")}</small>}
                {look(i) && <span class="unseen">{t(`quiz.is-${look(i)}`)}</span>}
              </button>
              {grade?.choices[i] && <Rendered html={grade.choices[i]} />}
            </li>
          ))}
        </ul>
      )}
      {!atOnce && !grade && (
        <button type="submit" class="primary" disabled={!ready}>
          {t("quiz.check")}
        </button>
      )}
      <div class="marking" role="status" ref={grade ? verdict : undefined}>
        {problem && <p class="cause">{problem}</p>}
        {grade && (
          <p class={`outcome tone-${grade.correct ? "good" : "bad"}`} data-correct={grade.correct}>
            {t(grade.correct ? "quiz.right" : "quiz.wrong")}{" "}
            {!grade.correct && type === "number" && t("quiz.key", { answer: grade.key?.typed ?? "" })}
            {!grade.correct && type === "order" && t("quiz.key.order")}
          </p>
        )}
        {grade?.notes.map((note) => (
          <Rendered key={note} html={note} />
        ))}
      </div>
    </form>
  );
}
