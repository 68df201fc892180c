import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PaneProps } from "../aside/pane";
import { t } from "../boot";
import { useSize } from "../hooks";
import { type Loader, useLazy } from "../lazy";
import { onDemand } from "../on-demand";
import { viewerOf } from "../stage/eyes";
import { EM, ems } from "./Chapter";
import type { HeadingProps } from "./Heading";
import { drawShape } from "./Shapes";
import { Sheet } from "./Sheet";
import type { SingleEventsProps } from "./SingleEvents";
import { topOf, useFollow, useInSight } from "./use-follow";
import { useStory } from "./use-story";

const loadHeading: Loader<HeadingProps> = onDemand(() => import("./Heading"));
const loadEvents: Loader<SingleEventsProps> = onDemand(() => import("./SingleEvents"));

/** Widths are rounded down to this, so that dragging a window's edge asks for few drawings. */
const WIDTH_STEP = 10;
/** Stands for every chapter, where one's events are listed. */
const ALL = -1;

/** The run as a message diagram with its chapters, which grows as the run plays. */
export function Story(props: PaneProps): JSX.Element {
  const { player, cluster } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const back = useRef<HTMLButtonElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  // Where each earlier page ends that the reader has gone back to.
  const [ends, setEnds] = useState<number[]>([]);
  const [listed, setListed] = useState<number>();
  const [away, setAway] = useState(false);
  // The ruler is as wide as the drawing may be, and as high as ordinary text.
  const room = useSize(ruler);
  const units = room.height && (room.width * EM) / room.height;
  const inSight = useInSight(scroller);
  const viewer = viewerOf(player, cluster);
  const blind = viewer !== undefined;
  const why = player.why?.cluster === cluster && !blind ? player.why : undefined;
  const listing = blind || (listed !== undefined && !why);
  const told = useStory(player, cluster, {
    width: units - (units % WIDTH_STEP),
    end: ends.at(-1),
    why,
    held: away || !inSight || !!why,
  });
  const Events = useLazy(listing ? loadEvents : undefined);
  const Heading = useLazy(listing || why ? loadHeading : undefined);
  const drawing = told?.drawing;
  const chain = why && told?.why === why ? told.page.why : undefined;
  const aside = !blind && (listing || !!why);
  useFollow(scroller, !away && !why && !listing, setAway);

  const leave = (): void => {
    setListed(undefined);
    setAway(false);
    if (!aside) setEnds([]);
    player.setWhy();
  };
  const turnTo = (pages: number[]): void => {
    setEnds(pages);
    setAway(false);
    player.setWhy();
  };
  useEffect(() => {
    setAway(false);
    setEnds([]);
    // Another run has other chapters.
    if (listed !== ALL) setListed(undefined);
  }, [player.link]);
  useEffect(() => {
    const box = scroller.current;
    const first = box?.querySelector<HTMLElement>("[data-lit=true]");
    if (box && first) box.scrollTop = topOf(box, first);
  }, [chain]);
  useEffect(() => {
    if (aside) back.current?.focus({ preventScroll: true });
  }, [aside, why]);

  const within = told && listed !== undefined && listed !== ALL && !blind ? { page: told, chapter: listed } : undefined;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape does what the button within does
    <div class="story" data-story onKeyDown={(event) => event.key === "Escape" && aside && leave()}>
      <div class={drawing?.margin && !listing && !why ? "story-bar in-margin" : "story-bar"}>
        <p aria-live="polite" aria-atomic="true">
          {Heading && (
            <Heading
              captions={drawing?.captions}
              time={player.time}
              eyes={blind ? cluster.name(viewer) : undefined}
              listed={listing ? within?.chapter : undefined}
              chain={chain}
            />
          )}
        </p>
        <button
          type="button"
          ref={back}
          class={aside ? "primary" : "quiet"}
          hidden={blind}
          onClick={aside ? leave : () => setListed(ALL)}
        >
          {t(aside ? "story.back" : "story.all")}
        </button>
        <button
          type="button"
          class="quiet"
          hidden={aside && !player.storyFills}
          aria-pressed={player.storyFills}
          onClick={() => player.setStoryFills(!player.storyFills)}
        >
          {t("story.fill")}
        </button>
      </div>
      {listing && Events && <Events {...props} key={listed} within={within} />}
      <div class="story-scroll" ref={scroller} hidden={listing}>
        <div class="ruler" ref={ruler} />
        <div style={drawing && room.width ? { fontSize: `${(EM * room.width) / drawing.width}px` } : undefined}>
          {told && drawing && !blind && (
            <>
              <svg
                class="story-heads"
                viewBox={`0 0 ${drawing.width} ${drawing.headLength}`}
                style={{ height: ems(drawing.headLength) }}
                aria-hidden="true"
              >
                {drawing.heads.map((head) => drawShape(head))}
              </svg>
              {told.page.earlier && (
                <button type="button" class="quiet" onClick={() => turnTo([...ends, told.page.from - 1])}>
                  {t("story.earlier")}
                </button>
              )}
              <Sheet
                {...props}
                drawing={drawing}
                until={told.until}
                chain={chain}
                onGo={(time) => {
                  player.setPlaying(false);
                  player.seek(time);
                  turnTo([]);
                }}
                onWhy={(chapter) => player.setWhy({ cluster, chapter })}
                onEvents={(chapter) => {
                  player.setWhy();
                  setListed(chapter);
                }}
              />
              {ends.length > 0 && (
                <button type="button" class="quiet" onClick={() => turnTo(ends.slice(0, -1))}>
                  {t("story.later")}
                </button>
              )}
              {!told.page.earlier && !drawing.captions.some(({ at }) => at <= player.time) && <p>{t("story.empty")}</p>}
            </>
          )}
        </div>
      </div>
      {(away || ends.length > 0) && !aside && !blind && (
        <button type="button" onClick={leave}>
          {t("story.newest")}
        </button>
      )}
    </div>
  );
}
