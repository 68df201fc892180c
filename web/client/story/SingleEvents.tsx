import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PaneProps } from "../aside/pane";
import { moment, t } from "../boot";
import { knows, viewerOf } from "../stage/eyes";
import { plain, Sentence } from "../text";
import type { Event } from "../wire";
import { messageTarget } from "./Shapes";
import type { Stacked } from "./stack";

/** How many events are listed on each side of the present. */
const AROUND = 100;

const FILTERS: Record<string, (event: Event) => boolean> = {
  all: () => true,
  major: (event) => !!event.major,
  command: (event) => event.source === "command",
  finding: (event) => event.source === "finding",
};

export interface SingleEventsProps extends PaneProps {
  /** The one chapter whose events are listed. Without it, the whole run's are. */
  within?: { page: Stacked; chapter: number };
}

/** The messages that were sent in a chapter, as buttons that show their fields. */
function Messages({ player, cluster, onTarget, within }: SingleEventsProps): JSX.Element {
  const sent = within?.page.drawing.shapes.flatMap(({ journey, at }) =>
    journey?.chapter === within.chapter && at <= player.time ? [journey] : [],
  );
  return (
    <div class="buttons">
      {sent?.map((journey) => (
        <button key={journey.id} type="button" onClick={(event) => onTarget(messageTarget(cluster, journey, event))}>
          {`${cluster.setup.messages[journey.kind]?.name} ${cluster.name(journey.from)} → ${cluster.name(journey.to)}`}
        </button>
      ))}
    </div>
  );
}

/** The single events of a chapter or of the run, in sentences and as the real system would log them. Each jumps to its moment. */
export default function SingleEvents(props: SingleEventsProps): JSX.Element {
  const { player, cluster, within } = props;
  const [filter, setFilter] = useState("all");
  const [search, setSearch] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const viewer = viewerOf(player, cluster);
  const wanted = search.trim().toLowerCase();
  const events: Event[] = within?.page.events.filter(({ chapter }) => chapter === within.chapter) ?? cluster.events;
  const matching = events.filter(
    (event) =>
      event.at <= player.reached &&
      knows(viewer, event) &&
      FILTERS[filter]?.(event) &&
      (!wanted || `${plain(event.text)} ${event.log ?? ""}`.toLowerCase().includes(wanted)),
  );
  const present = matching.findLastIndex((event) => event.at <= player.time);
  const first = Math.max(0, present - AROUND);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!list.current || !row) return;
    const { scrollTop, clientHeight } = list.current;
    const bottom = row.offsetTop + row.offsetHeight;
    if (row.offsetTop < scrollTop || bottom > scrollTop + clientHeight) list.current.scrollTop = bottom - clientHeight;
  }, [matching[present]]);
  const gap = player.gaps.list.findLast(({ from }) => from < player.time) ?? player.gaps.list[0];
  const jump = (event: Event): void => {
    player.setPlaying(false);
    player.seek(event.at);
  };
  return (
    <div class="pane split">
      <div class="filters" hidden={!!within}>
        <select aria-label={t("events.filter")} value={filter} onChange={(event) => setFilter(event.currentTarget.value)}>
          {Object.keys(FILTERS).map((name) => (
            <option key={name} value={name}>
              {t(`events.${name}`)}
            </option>
          ))}
        </select>
        <input
          type="search"
          aria-label={t("events.search")}
          placeholder={t("events.search")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      {gap && !within && (
        <button type="button" data-repeats onClick={() => player.fetchHistory(gap)}>
          {t("events.load", { time: moment(gap.to) })}
        </button>
      )}
      {matching.length === 0 && <p>{t("events.none")}</p>}
      <ol class="events" ref={list}>
        {matching.slice(first, present + AROUND).map((event, i) => (
          <li key={first + i}>
            <button
              type="button"
              class={`from-${event.source}${event.major ? " major" : ""}${event.at > player.time ? " later" : ""}`}
              aria-current={first + i === present ? "time" : undefined}
              onClick={() => jump(event)}
            >
              <time>{moment(event.at)}</time>
              <span>
                <Sentence text={event.text} />
                {event.log && <code>{event.log}</code>}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {within && <Messages {...props} />}
    </div>
  );
}
