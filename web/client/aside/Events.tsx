import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moment, t } from "../boot";
import { knows, viewerOf } from "../stage/eyes";
import { plain, Sentence } from "../text";
import type { Event } from "../wire";
import type { PaneProps } from "./pane";

/** How many events are listed on each side of the present. */
const AROUND = 100;

const FILTERS: Record<string, (event: Event) => boolean> = {
  all: () => true,
  major: (event) => !!event.major,
  command: (event) => event.source === "command",
  finding: (event) => event.source === "finding",
};

/** Everything that has happened, in sentences. Each jumps to its moment. */
export default function Events({ player, cluster }: PaneProps): JSX.Element {
  const [filter, setFilter] = useState("all");
  const [search, setSearch] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const viewer = viewerOf(player, cluster);
  const wanted = search.trim().toLowerCase();
  const matching = cluster.events.filter(
    (event) =>
      event.at <= player.reached &&
      knows(viewer, event) &&
      FILTERS[filter]?.(event) &&
      (!wanted || plain(event.text).toLowerCase().includes(wanted)),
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
      <div class="filters">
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
      {gap && (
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
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
