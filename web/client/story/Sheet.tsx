import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { PaneProps } from "../aside/pane";
import { t } from "../boot";
import { useTick } from "../hooks";
import type { Chain, Drawing, Journey } from "../wire";
import { Chapter, type ChapterActions, ems } from "./Chapter";
import { drawShape, type Layer, layerOf, messageTarget } from "./Shapes";

/** Room after the end of the lines, for the marks that lie on it. */
const FOOT = 8;

/** The sheet grows by so much at a time, so that it is seldom scrolled. */
const GROWTH = 24;
/** With more lanes than this the lines are thinner, and a playing story is redrawn only once in CROWDED_PERIOD milliseconds. */
const CROWD = 12;
const CROWDED_PERIOD = 400;

interface Props extends PaneProps, ChapterActions {
  drawing: Drawing;
  /** The latest time for which the drawing is true. */
  until: number;
  /** What is lit. Without it, nothing is dimmed. */
  chain?: Chain;
}

/**
 * The part of a drawing that the playhead has passed. It is redrawn only when a moment passes.
 * In between, a curtain over the lines slides down, which costs neither layout nor paint.
 */
export function Sheet(props: Props): JSX.Element {
  const { player, cluster, drawing, chain, until } = props;
  const { progress, width, length } = drawing;
  const curtain = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const crowded = drawing.heads.length > CROWD;
  const shown = useRef({ time: 0, wall: -CROWDED_PERIOD });
  const now = (): number => {
    const time = Math.min(player.time, until);
    const waits = crowded && player.playing && !player.ended && player.wall - shown.current.wall < CROWDED_PERIOD;
    if (!waits || time < shown.current.time) shown.current = { time, wall: player.wall };
    return shown.current.time;
  };
  const stepAt = (time: number): number => progress.findLastIndex(({ at }) => at <= time);
  const time = now();
  const step = stepAt(time);
  const worded = drawing.captions.flatMap(({ wordings }) => wordings).filter(({ at }) => at <= time).length;
  const [, redraw] = useState(step);
  const [from, to = from] = [progress[step], progress[step + 1]];

  useTick(player, () => {
    const time = now();
    if ((from && time < from.at) || (to !== from && time >= (to?.at ?? 0))) redraw(stepAt(time));
    const share = from && to && to.at > from.at ? Math.min(1, (time - from.at) / (to.at - from.at)) : 0;
    const reach = from && to ? Math.round(from.reach + share * (to.reach - from.reach)) : 0;
    const moved = `translateY(${ems(reach)})`;
    if (curtain.current && curtain.current.dataset.moved !== moved) {
      curtain.current.dataset.moved = moved;
      curtain.current.style.transform = moved;
    }
  });

  // Each shape is built once for a drawing, and Preact then passes over those that it has already shown.
  const drawn = useMemo(() => {
    const onMessage = (journey: Journey, event: MouseEvent): void => {
      latest.current.onTarget(messageTarget(latest.current.cluster, journey, event));
    };
    return drawing.shapes.map((shape) => {
      const lit = shape.journey ? chain?.messages.includes(shape.journey.id) : chain?.moments.includes(shape.moment);
      // A tag opens the message that it names.
      const named = shape.kind === "tag" && drawing.shapes.find(({ journey }) => journey?.id === (shape.message ?? 0));
      const element = drawShape(named ? { ...shape, journey: named.journey } : shape, lit === false, onMessage);
      return { element, layer: layerOf(shape), at: shape.at };
    });
  }, [drawing, chain]);

  return useMemo(() => {
    const captions = drawing.captions.filter(({ at }) => at <= time);
    const last = captions.at(-1);
    const filled = Math.max((to?.reach ?? 0) + FOOT, last ? last.start + last.length : 0);
    const height = Math.ceil(filled / GROWTH) * GROWTH;
    // Preact matches shapes by their place in a list. With one list for all layers, a new line would move every arrow.
    const listOf = (layer: Layer): (JSX.Element | null)[] =>
      drawn.filter((shape) => shape.layer === layer).map(({ at, element }) => (at <= time ? element : null));
    const paint = (...layers: Layer[]): JSX.Element => (
      <svg class={crowded ? "crowded" : undefined} viewBox={`0 0 ${width} ${length}`} aria-hidden="true">
        {layers.map(listOf)}
      </svg>
    );
    return (
      <div class={drawing.margin ? "story-sheet" : "story-sheet stacked"} style={{ height: ems(height) }}>
        {paint("side", "line", "gap", "arrow")}
        <div class="curtain" ref={curtain} />
        {paint("label")}
        <ol aria-label={t("story.chapters")} style={{ left: ems(drawing.margin) }}>
          {captions.map((caption) => (
            <Chapter
              {...props}
              key={caption.id}
              caption={caption}
              time={time}
              current={caption.id === (chain?.chapter ?? last?.id)}
              lit={chain?.chapters.includes(caption.id)}
            />
          ))}
        </ol>
      </div>
    );
  }, [drawn, step, worded, cluster]);
}
