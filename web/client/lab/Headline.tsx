import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../boot";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import { askWhy } from "../story/why";
import { Sentence } from "../text";
import { askMissing, type Narration, narrationOf } from "./narration";
import { shows } from "./show";

export { evidenceOf } from "./narration";

/** The least that a headline stays while the run plays at a fixed speed, in milliseconds. Auto speed slows down instead. */
const READING_TIME = 1500;

/** The sizes that the sentences try in turn, until they fit their box. */
const SCALES = [1, 0.9, 0.8];

/** The latest narration, or the one before it while that is still being read. */
function useReadable(latest: Narration, player: Player): Narration {
  const shown = useRef({ narration: latest, since: 0, link: player.link, time: 0 });
  const [, redraw] = useState(0);
  const now = performance.now();
  const before = shown.current;
  const changed = latest.main !== before.narration.main;
  // The viewer's own command changes the link, and is answered at once. So is a jump back.
  const playsOn = player.playing && player.view.speed > 0 && player.link === before.link && player.time > before.time;
  const wait = changed && playsOn ? before.since + READING_TIME - now : 0;
  if (wait <= 0) shown.current = { narration: latest, since: changed ? now : before.since, link: player.link, time: player.time };
  useEffect(() => {
    if (wait <= 0) return;
    const timer = setTimeout(() => redraw((count) => count + 1), wait);
    return () => clearTimeout(timer);
  });
  return shown.current.narration;
}

/** Shrinks the sentences until they fit, and reports whether they do. */
function shrink(box: HTMLElement): boolean {
  for (const scale of SCALES) {
    box.style.setProperty("--fit", `${scale}em`);
    if (box.scrollHeight <= box.clientHeight + 1) return true;
  }
  return false;
}

/** Fits the sentences to a box that keeps its height, so that the stage never jumps. If both cannot fit, the lesser one goes. */
function useFit(content: string): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    // An observer also reports once at the start, after the browser's own layout.
    const observer = new ResizeObserver(() => {
      element.removeAttribute("data-tight");
      if (shrink(element)) return;
      element.setAttribute("data-tight", "");
      shrink(element);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [content]);
  return box;
}

/** Says what stuck nodes lack, in a card above the headline. */
function WhyNot({ missing, tone }: Pick<Narration, "missing" | "tone">): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        onKeyDown={(event) => event.key === "Escape" && setOpen(false)}
      >
        {askMissing(tone)}
      </button>
      {open && (
        <ul class="missing" data-missing>
          {missing.map((reason) => (
            <li key={reason}>
              <Sentence text={reason} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

interface Props {
  player: Player;
  cluster: Cluster;
  viewer?: number;
}

/** The large sentence under the stage, and the small one under that. */
export function Headline({ player, cluster, viewer }: Props): JSX.Element {
  const { main, tone, aside, finding, announced, missing } = useReadable(narrationOf(cluster, viewer), player);
  const box = useFit(main + aside);
  return (
    <div class="narration">
      <div class="sentences" ref={box}>
        <p
          class={`headline${tone === "bad" ? " tone-bad" : ""}${finding ? " lesser" : ""}`}
          aria-live="polite"
          aria-atomic="true"
          data-headline
        >
          <span>
            <Sentence text={main} />
          </span>
        </p>
        <p class={finding ? "aside-line tone-bad" : "aside-line lesser"} aria-live={announced ? "polite" : "off"}>
          <span>
            <Sentence text={aside} />
          </span>
        </p>
      </div>
      <div class="whys">
        {finding && shows(player, "story") && (
          <button type="button" onClick={() => askWhy(player, { cluster, at: finding.at })}>
            {t("headline.why")}
          </button>
        )}
        {missing.length > 0 && <WhyNot missing={missing} tone={tone} />}
      </div>
    </div>
  );
}
