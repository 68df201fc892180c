import type { JSX } from "preact";
import { boot, t } from "../boot";
import type { PollView, RoomView } from "../wire";
import { ContestCard, PollHead, SlideCard } from "./Cards";
import { Histogram } from "./Histogram";
import type { Presenter } from "./presenter";
import { Rich } from "./Rich";

// What stands beside the run on the projector.

export function Invitation({ room }: { room: RoomView }): JSX.Element {
  return (
    <div class="invitation">
      <h2>{t("room.invite")}</h2>
      <img src={`${boot.base}/teach/${room.code}/qr.svg`} alt={t("room.qr", { address: room.join ?? "" })} />
      <p class="room-code">{room.code}</p>
      {room.localOnly && (
        <p class="notice">
          {t("room.local-only")} <code>--addr {room.localOnly}</code>
        </p>
      )}
    </div>
  );
}

function Count({ n, text }: { n: number; text: string }): JSX.Element {
  return (
    <p class="count" role="status">
      <b data-count>{n}</b> {text}
    </p>
  );
}

function Question({ presenter, poll }: { presenter: Presenter; poll: PollView }): JSX.Element {
  const { answers, joined, typed } = presenter.desk;
  const mark = (bar: number): unknown => presenter.order({ verb: "reveal", answer: { picked: [bar], typed: "" } });
  const marking = typed && poll.phase === "answered";
  return (
    <>
      <PollHead poll={poll} scene={poll.ofStep && poll.phase === "open" ? presenter.board.slide?.body : undefined} />
      {poll.phase === "open" ? (
        <>
          <ul class={poll.cluster ? "options of-nodes" : "options"}>
            {poll.choices.map((choice, i) => (
              <li key={i}>
                <Rich html={choice} inline />
              </li>
            ))}
          </ul>
          <Count n={answers} text={t("poll.answers", { joined: Math.max(joined, answers) })} />
        </>
      ) : (
        <Histogram poll={poll} onMark={marking ? mark : undefined} />
      )}
      {marking && !poll.bars?.some((bar) => bar.right) && <p class="small">{t("poll.mark")}</p>}
    </>
  );
}

/** The question, challenge or step that the class is at, if it is at one. */
export function cardOf(presenter: Presenter): JSX.Element | undefined {
  const { poll, contest, slide } = presenter.board;
  const { solved, joined, solutions } = presenter.desk;
  if (poll) return <Question presenter={presenter} poll={poll} />;
  if (!contest) return slide && <SlideCard slide={slide} />;
  return (
    <ContestCard contest={contest}>
      <Count n={solved} text={t("contest.count", { joined: Math.max(joined, solved) })} />
      <div class="buttons">
        {solutions?.map(({ number, moves }) => (
          <button key={number} type="button" onClick={() => presenter.order({ verb: "project", number })}>
            {t("contest.project", { n: number, moves })}
          </button>
        ))}
      </div>
    </ContestCard>
  );
}

/** Buttons for the clicker's Back and Next, and for the other orders that fit this moment. */
export function StepButtons({ presenter }: { presenter: Presenter }): JSX.Element {
  const { next, back, others = [] } = presenter.desk;
  const { ordering, rewound } = presenter;
  return (
    <>
      {rewound && (
        <p class="bulletin urgent">
          <span>{t("poll.rewound")}</span>
          <button type="button" onClick={() => presenter.returnToQuestion()}>
            {t("poll.return")}
          </button>
        </p>
      )}
      {back && (
        <button type="button" aria-keyshortcuts="PageUp" aria-disabled={ordering} onClick={() => presenter.click(false)}>
          {t("room.back")}
        </button>
      )}
      {others.map((verb) => (
        <button
          key={verb}
          type="button"
          class={verb === "dismiss" ? "quiet" : ""}
          aria-disabled={ordering}
          onClick={() => presenter.order({ verb })}
        >
          {t(`next.${verb}`)}
        </button>
      ))}
      {next && (
        <button
          key="next"
          type="button"
          class="primary"
          aria-keyshortcuts="PageDown"
          aria-disabled={ordering}
          onClick={() => presenter.click(true)}
        >
          {t(`next.${next.verb}`)}
        </button>
      )}
    </>
  );
}
