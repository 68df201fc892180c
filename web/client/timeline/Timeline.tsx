import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { moment, t } from "../boot";
import { usePainted, useSize, useSlowTick } from "../hooks";
import { useWatch, useWatchOnTick } from "../lab/watch";
import { type Loader, useLazy } from "../lazy";
import { onDemand } from "../on-demand";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import { bandsOf, type DrawingProps, endsOf } from "./bands";
import { Strips } from "./Strips";
import { MOST_ZOOM, type TimeWindow, windowFor } from "./window";

/** The share of the window that the up and down arrows move by; left and right step by events. */
const NUDGE = 0.02;
/** How often the playhead moves, in milliseconds. The clock's period is a multiple of it, so that they share a repaint. */
const SLIDE_PERIOD = 250;
/** How far a finger moves sideways before it scrubs, in pixels. Until then it may be starting to scroll. */
const SCRUB = 8;

function isSideways(from: PointerEvent, to: PointerEvent): boolean {
  return Math.abs(to.clientX - from.clientX) > Math.max(SCRUB, Math.abs(to.clientY - from.clientY));
}

const loadLanes: Loader<DrawingProps> = onDemand(() => import("./Lanes"));
const loadLabels: Loader<DrawingProps & { lanes: boolean }> = () => import("./Labels");

/** Whether a strip has anything to be marked with. That of a fresh cluster has not. */
function hasMarks({ coming, events }: Cluster): boolean {
  return coming.length > 0 || events.some((event) => event.mark && event.source !== "node");
}

interface Props {
  player: Player;
  /** Draw a lane for each node, and not a strip for each cluster. */
  lanes: boolean;
  zoom: number;
  onZoom: (zoom: number) => void;
}

/** The scrubber. It shows who led when or, with lanes, what each node was doing. */
export function Timeline({ player, lanes, zoom, onZoom }: Props): JSX.Element {
  const viewer = (): unknown => player.eyes && player.view.focus;
  const drawnFrom = (): unknown[] =>
    player.clusters.flatMap((c) => [c.changes, lanes && c.arrows.size, lanes && c.picture.clients]);
  const labelledFrom = (): unknown[] =>
    player.clusters.flatMap((c) => [c.events, c.past, c.coming.at(-1), c.picture.breaches, c.picture.clients?.length]);
  useWatch(player, () => [player.playing || player.time, viewer(), ...drawnFrom(), ...labelledFrom()]);
  useWatchOnTick(player, () => (lanes ? player.clusters.map((c) => c.picture.clients) : []));
  const Lanes = useLazy(lanes ? loadLanes : undefined);
  const Labels = useLazy(lanes || player.clusters.some(hasMarks) ? loadLabels : undefined);
  const Drawing = lanes ? Lanes : Strips;
  const root = useRef<HTMLDivElement>(null);
  const playhead = useRef<HTMLDivElement>(null);
  const future = useRef<HTMLDivElement>(null);
  /** A press that has not begun to scrub. It may be the start of a scroll, or the second half of a double click. */
  const undecided = useRef<PointerEvent>(undefined);
  const size = useSize(root);
  const drawn = usePainted() && size.width > 0;
  const [kept, keep] = useState<TimeWindow>();
  const window = windowFor(player, zoom, kept);
  const [left, right] = endsOf(size, lanes);
  const room = right - left;

  // Two layers slide over a diagram that stays as it is.
  useSlowTick(player, SLIDE_PERIOD, () => {
    const next = windowFor(player, zoom, window);
    if (next !== kept) keep(next);
    const slide = (layer: HTMLElement | null, time: number): void => {
      const x = left + Math.min(1, Math.max(0, (time - window.from) / window.span)) * room;
      const transform = `translateX(${Math.round(x)}px)`;
      if (layer && layer.style.transform !== transform) layer.style.transform = transform;
    };
    slide(playhead.current, player.time);
    slide(future.current, player.reached);
  });

  const bands = bandsOf(player.clusters, window, size, lanes);
  const props = { player, window, size, bands };
  const framing = [window, size, lanes, player.clusters, viewer()];
  const diagram = useMemo(() => Drawing && <Drawing {...props} />, [Drawing, ...framing, ...drawnFrom()]);
  const labels = useMemo(() => Labels && <Labels {...props} lanes={lanes} />, [Labels, ...framing, ...labelledFrom()]);

  const scrub = (event: MouseEvent): void => {
    undecided.current = undefined;
    if (player.playing) player.setPlaying(false);
    const x = event.clientX - (root.current?.getBoundingClientRect().x ?? 0);
    player.seek(window.from + Math.min(1, Math.max(0, (x - left) / room)) * window.span);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const nudged = (by: number): number => player.time + by * NUDGE * window.span;
    const time = { Home: 0, End: player.reached, ArrowDown: nudged(-1), ArrowUp: nudged(1) }[event.key];
    if (time === undefined) return;
    event.preventDefault();
    player.setPlaying(false);
    player.seek(time);
  };
  return (
    <div
      class="timeline"
      style={{ "--strips": player.clusters.length, "--top": `${bands[0]?.[1].top}px` }}
      ref={root}
      role="slider"
      tabIndex={0}
      aria-label={t("time.scrubber")}
      aria-valuemin={0}
      aria-valuemax={Math.ceil(player.reached / 1000)}
      aria-valuenow={Math.floor(player.time / 1000)}
      aria-valuetext={moment(player.time)}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        root.current?.setPointerCapture(event.pointerId);
        undecided.current = event;
      }}
      onMouseDown={(event) => undecided.current?.pointerType === "mouse" && scrub(event)}
      onPointerMove={(event) => {
        if (!root.current?.hasPointerCapture(event.pointerId)) return;
        if (!undecided.current || isSideways(undecided.current, event)) scrub(event);
      }}
      onClick={(event) => undecided.current && scrub(event)}
      onWheel={(event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        onZoom(Math.min(MOST_ZOOM, Math.max(0, zoom - Math.sign(event.deltaY))));
      }}
    >
      {drawn && diagram}
      <div class="future" ref={future}>
        {!lanes && bands.map(([{ index }, { top, lane }]) => <i key={index} style={{ top: `${top}px`, height: `${lane}px` }} />)}
      </div>
      {drawn && labels}
      <div class="playhead" ref={playhead} />
    </div>
  );
}
