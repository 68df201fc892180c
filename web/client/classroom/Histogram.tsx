import type { JSX } from "preact";
import { t } from "../boot";
import type { OwnVote, PollView } from "../wire";
import { Rich } from "./Rich";

interface Props {
  poll: PollView;
  /** This device's latest vote, if its picks are the bars. */
  own?: OwnVote;
  onMark?: (bar: number) => void;
}

/** The votes of every round, and once it is revealed the answer. */
export function Histogram({ poll, own, onMark }: Props): JSX.Element {
  const { bars = [], voters = [], notes = [] } = poll;
  const look = (round: number): string => `age-${voters.length - 1 - round}`;
  const Label = (onMark ? "button" : "p") as "button";
  return (
    <>
      <p class="rounds small">
        {voters.map((n, round) => (
          <span key={round} class={voters.length > 1 ? look(round) : ""}>
            {voters.length > 1 && `${t("poll.round", { n: round + 1 })} · `}
            {t("poll.voters", { n })}
          </span>
        ))}
      </p>
      <ul class={poll.cluster ? "histogram of-nodes" : "histogram"}>
        {bars.map((bar, i) => (
          <li key={i} class={bar.right ? "right" : ""} data-bar>
            <Label class="label" onClick={onMark && (() => onMark(i))}>
              {bar.right && (
                <strong role="img" aria-label={t("poll.right")}>
                  ✓{" "}
                </strong>
              )}
              <Rich html={bar.label} inline />
              {own?.answer.picked.includes(i) && (
                <small> {t(own.round === poll.round ? "poll.yours" : "poll.yours-in", { n: own.round })}</small>
              )}
            </Label>
            <div>
              {bar.votes.map((votes, round) => (
                <p key={round} class={`votes ${look(round)}`}>
                  <span class="track">
                    <i style={{ width: `${(100 * votes) / (voters[round] || 1)}%` }} />
                  </span>
                  <span class="unseen">{t("poll.round", { n: round + 1 })}</span>
                  <b>{votes}</b>
                </p>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {notes.map((note) => (
        <Rich key={note} html={note} />
      ))}
    </>
  );
}
