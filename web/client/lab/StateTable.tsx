import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../boot";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import { believedNodes } from "../stage/eyes";
import { captionOf } from "../stage/NodeFigure";
import { plain } from "../text";
import { shows } from "./show";

function Row({ name, role, state, side }: { name: string; role?: string; state: string; side: string }): JSX.Element {
  return useMemo(
    () => (
      <tr>
        <th scope="row">{name}</th>
        <td>{role}</td>
        <td>{state}</td>
        <td>{side}</td>
      </tr>
    ),
    [name, role, state, side],
  );
}

/** The stage in words, for screen readers. It leaves out what a scene hides on the stage. */
export function StateTable({ player, cluster, viewer }: { player: Player; cluster: Cluster; viewer?: number }): JSX.Element {
  const { sides, nodes } = cluster.picture;
  return (
    <div class="unseen">
      <table>
        <caption>{t("table.caption", { title: cluster.title })}</caption>
        <thead>
          <tr>
            {["node", "role", "state", "side"].map((column) => (
              <th key={column} scope="col">
                {t(`table.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(viewer === undefined ? nodes : believedNodes(cluster, player.time)).map((node) => {
            const side = viewer === undefined ? sides.findIndex((s) => s.nodes.includes(node.id)) : -1;
            const verdict = shows(player, "verdicts") ? `: ${plain(sides[side]?.label.text ?? "")}` : "";
            return (
              <Row
                key={node.id}
                name={cluster.name(node.id)}
                role={node.dead ? t("state.down") : cluster.setup.roles[node.role]?.label}
                state={shows(player, "captions") || node.paused ? captionOf(node) : ""}
                side={side < 0 ? "" : `${side + 1}${verdict}`}
              />
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
