import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { usePlayer } from "../hooks";
import { type InlinePlayer, usePlayInSight } from "../inline/inline-player";
import { evidenceOf, Headline } from "../lab/Headline";
import { hideParts, shows } from "../lab/show";
import { type Loader, useLazy } from "../lazy";
import type { LogsProps } from "../logs/Logs";
import { onDemand } from "../on-demand";
import { Stage } from "../stage/Stage";
import { plain, toneClass } from "../text";
import type { Look } from "../wire";

/** Once the reader has acted, a run plays while this much of it is on screen. On a phone its buttons may have pushed the rest out. */
const GLIMPSE = 0.05;

const loadLogs: Loader<LogsProps> = onDemand(() => import("../logs/Logs"));

function ignore(): void {}

interface Props {
  player: InlinePlayer;
  look: Look;
  /** Set until the reader acts, so that the opening moments are not spent at the edge of the screen. */
  untouched?: boolean;
}

/** A run as the engine draws and judges it. It takes no touch and no focus, so a swipe over it only scrolls. */
export function Picture({ player, look, untouched }: Props): JSX.Element {
  usePlayer(player);
  // An essay has no side panel and no dialogs, so nothing may offer to open one.
  hideParts(player, [...(look.hide ?? []), "story", "tools"]);
  const root = useRef<HTMLDivElement>(null);
  usePlayInSight(root, player, untouched ? undefined : GLIMPSE);
  const [cluster] = player.clusters;
  // A phone has room for one verdict, so it is the worst.
  const verdict = cluster?.picture.verdicts.find(({ tone }) => tone === "bad") ?? cluster?.picture.verdicts[0];
  const logs = look.open?.includes("logs") && !!cluster?.setup.logs;
  const Logs = useLazy(logs ? loadLogs : undefined);
  return (
    <div class="run" ref={root}>
      {verdict && shows(player, "verdicts") && (
        <p class={`pill ${toneClass(verdict.tone)}`} data-verdict={verdict.tone}>
          {plain(verdict.text)}
        </p>
      )}
      {cluster && (
        <div class="drawing" inert>
          {logs ? (
            Logs && <Logs player={player} cluster={cluster} editable={false} onTarget={ignore} />
          ) : (
            <Stage player={player} cluster={cluster} evidence={evidenceOf(cluster, player.time)} onTarget={ignore} />
          )}
        </div>
      )}
      {cluster && shows(player, "headline") && <Headline player={player} cluster={cluster} />}
      {(player.toast?.bad || player.ended) && (
        <p class="notice" role="alert">
          {player.ended ? player.endReason : player.toast?.text}
        </p>
      )}
    </div>
  );
}
