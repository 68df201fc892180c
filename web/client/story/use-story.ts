import { useEffect, useRef, useState } from "preact/hooks";
import type { Cluster } from "../run/cluster";
import type { Player, WhyQuestion } from "../run/player";
import type { StoryPage } from "../wire";
import { type Stacked, stack } from "./stack";

/** The page of the story that is wanted. */
export interface Wanted {
  /** In a drawing's units. At 0, nothing is asked. */
  width: number;
  /** Where an earlier page ends. Without it, the page is the latest. */
  end?: number;
  why?: WhyQuestion;
  /** Whether the reader is looking back or elsewhere, so that the page can do without what is new. */
  held: boolean;
}

/** A page, with the run and the question that it answers. */
export interface Told extends Wanted, Stacked {
  page: StoryPage;
  link: string;
  /** The latest time for which it is known to be true. */
  until: number;
}

/**
 * A page of a cluster's story. One request is under way at a time. Another is made only when something else is wanted,
 * the run has forked, or a frame has brought an event or may have ended a message's journey. The server leaves out the
 * pieces that the last page had.
 */
export function useStory(player: Player, cluster: Cluster, wanted: Wanted): Told | undefined {
  const [told, setTold] = useState<Told>();
  const [busy, setBusy] = useState(false);
  const asked = useRef({ reasons: [] as unknown[], horizon: 0 });
  const { link, horizon, time } = player;
  const { width, end, why } = wanted;

  const following = !wanted.held && end === undefined;
  const lastEvent = following ? cluster.events.findLast(({ at }) => at <= horizon)?.at : asked.current.reasons[0];
  // A story that is out of sight catches up with a fork when it comes back.
  const fork = following || why ? link : asked.current.reasons[1];
  const reasons = [lastEvent, fork, width, end, why];
  const lacking = told && (time < told.page.from || told.page.underWay);
  const outdated =
    reasons.some((reason, i) => reason !== asked.current.reasons[i]) ||
    (following && lacking && horizon !== asked.current.horizon);
  // The frame that a playing run is waiting for goes first, and would outdate the page anyway.
  const starved = following && player.playing && !player.ended && horizon <= time;
  const due = width > 0 && !busy && !player.jumping && !starved && outdated;

  useEffect(() => {
    if (!due) return;
    asked.current = { reasons, horizon };
    setBusy(true);
    const held = told?.page.pieces ?? [];
    const story = {
      cluster: cluster.index,
      to: end ?? horizon,
      earlier: end !== undefined,
      width,
      yours: player.ownFrom,
      held: held.map(({ key }) => key),
      why: why && { chapter: why.chapter, node: why.node, finding: why.at !== undefined },
    };
    player.ask({ op: "story", position: player.position(why?.at), story }).then(({ story: page, error }) => {
      if (page) {
        page.pieces = page.pieces.map((piece) => held.find(({ key }) => key === piece.key) ?? piece);
        setTold({ ...wanted, ...stack(page.pieces), page, link, until: Number.POSITIVE_INFINITY });
      }
      // A busy server has put the request off.
      if (!page && !error) asked.current.reasons = [];
      if (error && why) player.showToast(error, true);
      setBusy(false);
    });
  }, [due, ...reasons]);

  // After a fork the old page stays until the new one comes, but its future never happens.
  if (told && told.link !== link) told.until = Math.min(told.until, time);
  return told;
}
