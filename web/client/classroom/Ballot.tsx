import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../boot";
import type { Answer, PollView } from "../wire";
import { Rich } from "./Rich";
import type { Student } from "./student";

/** Whether a vote belongs to a question's present round. */
export function isCurrentVote(vote: { number: number; round: number }, poll?: PollView): boolean {
  return vote.number === poll?.number && vote.round === poll.round;
}

/** One round's vote, which can be changed while it is open. Give it a key for each round. */
export function Ballot({ student, poll }: { student: Student; poll: PollView }): JSX.Element {
  const { own } = student;
  const { type, choices } = poll;
  const stored = own && isCurrentVote(own, poll) ? own.answer : undefined;
  // A draft is what is on screen but not yet stored by the room.
  const [draft, setDraft] = useState<Answer>();
  const [sent, setSent] = useState<Answer>();
  const problem = student.refusedVote && isCurrentVote(student.refusedVote, poll) ? student.refusedVote.cause : "";
  const { picked, typed } = draft ?? stored ?? { picked: [], typed: "" };
  const atOnce = type === "single" || type === "node";
  const ready = type === "number" ? typed.trim() !== "" : picked.length >= (type === "order" ? choices.length : 1);

  const send = async (answer: Answer): Promise<void> => {
    setDraft(answer);
    setSent(answer);
    const { error } = await student.vote(poll, answer);
    setSent((latest) => (latest === answer ? undefined : latest));
    if (!error || atOnce) setDraft((latest) => (latest === answer ? undefined : latest));
  };
  const pick = (i: number): void => {
    if (atOnce) send({ picked: [i], typed });
    else setDraft({ picked: picked.includes(i) ? picked.filter((other) => other !== i) : [...picked, i], typed });
  };

  // The figure's nodes are choices too. A browser sends a click for a tap, and none for a swipe.
  useLayoutEffect(() => {
    const card = poll.cluster ? document.querySelectorAll(".cluster")[poll.cluster - 1] : undefined;
    const nodes = [...(card?.querySelectorAll<SVGElement>("[data-node]") ?? [])];
    const onPress = (event: Event): void => {
      if (event instanceof KeyboardEvent && event.key !== "Enter") return;
      const node = nodes.findIndex((each) => each.contains(event.target as Element));
      if (node >= 0) pick(node);
    };
    const listening = new AbortController();
    for (const name of ["click", "keydown"]) addEventListener(name, onPress, { capture: true, signal: listening.signal });
    for (const [i, node] of nodes.entries()) node.toggleAttribute("data-picked", picked.includes(i));
    return () => {
      listening.abort();
      for (const node of nodes) node.removeAttribute("data-picked");
    };
  });

  let state = `how.${type}`;
  if (sent) state = "sending";
  else if (stored && !draft) state = "counted";
  return (
    <form
      class="ballot"
      onSubmit={(event) => {
        event.preventDefault();
        if (ready) send({ picked, typed });
      }}
    >
      <p class={problem && !sent ? "small problem" : `small ${state === "counted" ? state : ""}`} role="status">
        {(!sent && problem) || t(`poll.${state}`)}
      </p>
      {type === "number" ? (
        <input
          aria-label={t("poll.number")}
          inputMode="decimal"
          autocomplete="off"
          maxLength={20}
          value={typed}
          onInput={(event) => setDraft({ picked, typed: event.currentTarget.value })}
        />
      ) : (
        <div class={poll.cluster ? "options of-nodes" : "options"}>
          {choices.map((choice, i) => (
            <button key={i} type="button" aria-pressed={picked.includes(i)} onClick={() => pick(i)}>
              {type === "order" && <b class="place">{picked.indexOf(i) + 1 || ""}</b>}
              <Rich html={choice} inline />
            </button>
          ))}
        </div>
      )}
      {!atOnce && (
        <button type="submit" class="primary" disabled={!ready || !draft}>
          {t("poll.send")}
        </button>
      )}
    </form>
  );
}
