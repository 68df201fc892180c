import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAppearance } from "../appearance";
import { Aside } from "../aside/Aside";
import { boot, href, pageQuery, t } from "../boot";
import type { DialogProps } from "../dialogs/Dialog";
import { usePlayer } from "../hooks";
import { type Loader, useLazy } from "../lazy";
import { addressOf } from "../run/address";
import type { Player } from "../run/player";
import type { Target } from "../stage/target";
import { Timeline } from "../timeline/Timeline";
import { Transport } from "../timeline/Transport";
import { ClusterCard } from "./ClusterCard";
import { Faults } from "./Faults";
import { releaseFocus } from "./focus";
import { onShortcut } from "./keys";
import { Notices } from "./Notices";
import { Popover } from "./Popover";
import { ProtocolTabs } from "./ProtocolTabs";

const DIALOGS: Record<string, Loader<DialogProps>> = {
  scenarios: () => import("../dialogs/Scenarios"),
  settings: () => import("../dialogs/Settings"),
  share: () => import("../dialogs/Share"),
  legend: () => import("../dialogs/Legend"),
};

function dialogsOffered(whole: boolean, tabs: boolean): string[] {
  if (whole) return Object.keys(DIALOGS);
  return tabs || boot.embed ? ["legend"] : ["share", "legend"];
}

interface Props {
  player: Player;
  /** The lab is the whole page: it has every tool. */
  whole?: boolean;
  /** Take the keys of the whole page, and not only those pressed within the lab. A whole lab does. */
  allKeys?: boolean;
  /** Offer the other protocols. */
  tabs?: boolean;
  /** Open the side panel at first. Unless told, a whole lab of one cluster does, except on a projector. */
  details?: boolean;
}

/** A run with its controls. */
export function Lab({ player, whole = false, allKeys = whole, tabs = false, details }: Props): JSX.Element {
  usePlayer(player);
  useAppearance();
  const root = useRef<HTMLDivElement>(null);
  const [clicked, setTarget] = useState<Target>();
  const [dialog, setDialog] = useState(whole && pageQuery.has("import") ? "scenarios" : "");
  const [toggled, setToggled] = useState<boolean>();
  const [zoom, setZoom] = useState(0);
  const wasPlaying = useRef(false);
  const OpenDialog = useLazy(DIALOGS[dialog]);
  const compared = player.clusters.length > 1;
  const showAside = toggled ?? details ?? (whole && !compared && !document.documentElement.dataset.size);
  const target = clicked && player.clusters.includes(clicked.cluster) ? clicked : undefined;

  useEffect(() => {
    const lab = root.current;
    if (!lab) return;
    const keyTarget = allKeys ? document.body : lab;
    const onKey = (event: KeyboardEvent): void => onShortcut(player, lab, event);
    // Its parts are watched, since on a phone a lesson's text comes between them and the lab itself has no box.
    const seen = new Map<Element, boolean>();
    const observer = new IntersectionObserver((entries) => {
      for (const entry of entries) seen.set(entry.target, entry.isIntersecting);
      player.setVisible([...seen.values()].includes(true));
    });
    for (const part of lab.querySelectorAll(".clusters, .time")) observer.observe(part);
    keyTarget.addEventListener("keydown", onKey);
    return () => {
      observer.disconnect();
      keyTarget.removeEventListener("keydown", onKey);
    };
  }, [player, allKeys]);

  // Selecting a message pauses the run until its menu closes. Selecting a node asks the server what that node knows.
  const select = (next?: Target): void => {
    if (target?.kind === "message" && next?.kind !== "message" && wasPlaying.current) player.setPlaying(true);
    if (next?.kind === "message" && target?.kind !== "message") {
      wasPlaying.current = player.playing;
      player.setPlaying(false);
    }
    const focus = next?.kind === "node" ? next.cluster.name(next.node) : player.view.focus;
    if (focus !== player.view.focus) player.setView({ focus });
    setTarget(next);
  };

  return (
    <div
      ref={root}
      tabindex={-1}
      class={`lab${whole ? " whole" : ""}${compared ? " compared" : ""}${showAside ? " with-aside" : ""}`}
    >
      {tabs && !compared && <ProtocolTabs player={player} inPlace={!whole} />}
      <Faults player={player} />
      <div class="tools" onClickCapture={releaseFocus}>
        {(whole || !tabs) && (
          <button type="button" class="quiet" data-tool="details" aria-pressed={showAside} onClick={() => setToggled(!showAside)}>
            {t("tool.details")}
          </button>
        )}
        {dialogsOffered(whole, tabs).map((name) => (
          <button key={name} type="button" class="quiet" data-tool={name} onClick={() => setDialog(name)}>
            {t(`tool.${name}`)}
          </button>
        ))}
        {whole && !compared && (
          <a class="button quiet" href={href("/experiments", { run: player.link })}>
            {t("tool.study")}
          </a>
        )}
        {!whole && (
          <a class="button quiet" href={addressOf(player)}>
            {t("tool.open-lab")}
          </a>
        )}
      </div>
      <div class="clusters">
        {player.clusters.map((cluster) => (
          <ClusterCard
            key={cluster.index}
            player={player}
            cluster={cluster}
            selected={target?.kind === "node" && target.cluster === cluster ? target.node : undefined}
            onTarget={select}
          />
        ))}
        <Notices player={player} />
      </div>
      <section class="card time" aria-label={t("time.label")}>
        <Transport player={player} zoom={zoom} onZoom={setZoom} />
        <Timeline player={player} zoom={zoom} onZoom={setZoom} />
      </section>
      {showAside && <Aside player={player} onTarget={select} />}
      {target && <Popover player={player} target={target} onClose={() => select()} />}
      {OpenDialog && <OpenDialog player={player} onClose={() => setDialog("")} />}
    </div>
  );
}
