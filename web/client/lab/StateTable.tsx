import type { JSX } from "preact";
import { t } from "../boot";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import { believedNodes } from "../stage/eyes";
import { plain } from "../text";

/** The stage in words, for screen readers. */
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
            return (
              <tr key={node.id}>
                <th scope="row">{cluster.name(node.id)}</th>
                <td>{node.dead ? t("node.down") : cluster.setup.roles[node.role]?.label}</td>
                <td>{node.paused ? t("node.paused") : plain(node.caption.text)}</td>
                <td>{side >= 0 && `${side + 1}: ${plain(sides[side]?.label.text ?? "")}`}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
