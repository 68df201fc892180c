import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../boot";
import { usePlayer } from "../hooks";
import { askMissing } from "../lab/narration";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import { Sentence } from "../text";
import { leaderOf, type Seen, type Suggestion, suggest } from "./suggestion";

/** The state of a Change that is a node's death. */
const DEAD = 2;

const bold = (name: string): string => `⟦${name}⟧`;

/** The name of the button that a suggestion is to press. */
function buttonOf(suggestion: Suggestion, cluster?: Cluster): string {
  if (suggestion === "stuck") return askMissing(cluster?.picture.headline?.tone);
  if (suggestion === "course") return t("guide.start");
  return ["restart", "partition", "heal"].includes(suggestion) ? t(`fault.${suggestion}`) : (cluster?.setup.kill ?? "");
}

/** Whether the visitor has pressed "Why not?". */
function useAskedWhyNot(): boolean {
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    const note = ({ target }: Event): void => {
      if ((target as Element).closest(".whys [aria-expanded]")) setAsked(true);
    };
    addEventListener("click", note);
    return () => removeEventListener("click", note);
  }, []);
  return asked;
}

/** Says what to try next. The style sheet highlights that button, by the page's data-suggests. */
export function Guide({ player }: { player: Player }): JSX.Element {
  usePlayer(player);
  const [cluster] = player.clusters;
  const asked = useAskedWhyNot();
  const wasSplit = useRef(false);
  wasSplit.current ||= (cluster?.picture.sides.length ?? 0) > 1;
  const seen: Seen = {
    crash: !!cluster?.changes.some((change) => change.state === DEAD && change.at <= player.time),
    partition: wasSplit.current,
    reason: asked,
  };
  const suggestion = cluster ? suggest(cluster, seen) : "watch";
  useLayoutEffect(() => document.querySelector(".hero")?.setAttribute("data-suggests", suggestion), [suggestion]);
  const names = { leader: bold(cluster ? leaderOf(cluster) : ""), button: bold(buttonOf(suggestion, cluster)) };
  return (
    <p aria-live="polite">
      <Sentence text={t(`guide.${suggestion}`, names)} />
    </p>
  );
}
