import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../boot";
import { usePainted } from "../hooks";
import { releaseFocus } from "../lab/focus";
import { type Loader, useLazy } from "../lazy";
import type { PaneProps } from "./pane";
import { State } from "./State";

const PANES: Record<string, Loader<PaneProps>> = {
  events: () => import("./Events"),
  network: () => import("./Network"),
  console: () => import("./Console"),
};

/** The side panel: the cluster's tables, its events, the network and a console. */
export function Aside({ player, onTarget }: Omit<PaneProps, "cluster">): JSX.Element {
  const [pane, setPane] = useState("state");
  const [index, setIndex] = useState(0);
  const Lazy = useLazy(PANES[pane]);
  const Pane = pane === "state" ? State : Lazy;
  const painted = usePainted();
  const cluster = player.clusters[index] ?? player.clusters[0];
  return (
    <section class="card aside" aria-label={t("tool.details")} onClickCapture={releaseFocus}>
      <div class="tabs">
        {["state", ...Object.keys(PANES)].map((name) => (
          <button key={name} type="button" data-pane={name} aria-pressed={name === pane} onClick={() => setPane(name)}>
            {t(`pane.${name}`)}
          </button>
        ))}
      </div>
      {player.clusters.length > 1 && (
        <select aria-label={t("pane.cluster")} value={index} onChange={(event) => setIndex(Number(event.currentTarget.value))}>
          {player.clusters.map((c) => (
            <option key={c.index} value={c.index}>{`${c.index + 1}. ${c.title}`}</option>
          ))}
        </select>
      )}
      {painted && Pane && cluster && (
        <Pane key={`${cluster.index} ${cluster.setup.protocol}`} player={player} cluster={cluster} onTarget={onTarget} />
      )}
    </section>
  );
}
