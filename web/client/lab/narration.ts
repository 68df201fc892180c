import { t } from "../boot";
import type { Cluster } from "../run/cluster";
import { knows } from "../stage/eyes";
import type { Event } from "../wire";

/** How far back events are looked for. */
const RECENT = 400;

/** What is said under the stage. */
export interface Narration {
  main: string;
  tone?: string;
  aside: string;
  /** The finding that `aside` tells of. */
  finding?: Event;
  /** Whether a screen reader should hear `aside` too. */
  announced?: boolean;
  missing: string[];
}

function recentEvents(cluster: Cluster): Event[] {
  return cluster.events.slice(Math.max(0, cluster.past - RECENT), cluster.past).filter((event) => event.source !== "console");
}

/** The latest finding. It stays until the next command. */
function findingIn(recent: Event[]): Event | undefined {
  const last = recent.findLast((event) => event.evidence || event.source === "command");
  return last?.evidence && last;
}

/** Whether a finding is of something that went on for a while, such as a split brain, and is now over. */
function hasEnded({ at }: Event, { picture }: Cluster, now: number): boolean {
  return picture.breaches.some(({ from, to }) => from <= at && at < to && to <= now);
}

/** The nodes that show the finding which is on screen, until it has ended. */
export function evidenceOf(cluster: Cluster, now: number, viewer?: number): number[] {
  const finding = viewer === undefined && findingIn(recentEvents(cluster));
  return (finding && !hasEnded(finding, cluster, now) && finding.evidence?.nodes) || [];
}

/** The name of the button that says what is missing. "Why not?" makes sense only beside a headline that tells of a failure. */
export function askMissing(tone?: string): string {
  return t(tone === "warn" || tone === "bad" ? "headline.why-not" : "headline.who-is-stuck");
}

/** Whether an event is a command that the headline may not show, such as a new setting or one that did nothing. */
function needsNotice(event: Event): boolean {
  // The marked commands on a node are those that kill, restart, pause, resume or isolate it.
  return event.source === "command" && !(event.mark && event.node >= 0);
}

export function narrationOf(cluster: Cluster, viewer?: number): Narration {
  const recent = recentEvents(cluster);
  if (viewer !== undefined) {
    const known = recent.findLast((event) => knows(viewer, event));
    return { main: known?.text ?? t("eyes.nothing", { name: cluster.name(viewer) }), aside: "", missing: [] };
  }
  const { headline } = cluster.picture;
  const finding = findingIn(recent);
  const major = recent.findLast((event) => event.major && !event.evidence);
  if (!headline?.text) {
    const newest = recent.at(-1);
    const aside = finding?.text || (newest !== major && newest?.text) || "";
    return { main: major?.text ?? cluster.setup.summary, aside, finding, announced: !!finding, missing: [] };
  }
  const notice = finding ?? (major && needsNotice(major) ? major : undefined);
  return {
    main: headline.text,
    tone: headline.tone,
    aside: notice?.text || headline.detail || "",
    finding,
    announced: !!notice,
    missing: headline.missing ?? [],
  };
}
