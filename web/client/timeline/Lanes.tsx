import type { JSX } from "preact";
import { useTables } from "../lab/tables";
import { clip } from "../measure";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import { viewerOf } from "../stage/eyes";
import { toneClass } from "../text";
import { type Band, type DrawingProps, externalClients } from "./bands";
import { Paths } from "./Paths";

const MOST_ARROWS = 600;
const STATES = ["", "paused", "dead"];

function ClusterLanes({ player, cluster, band }: { player: Player; cluster: Cluster; band: Band }): JSX.Element {
  useTables(player, cluster, "clients");
  const viewer = viewerOf(player, cluster);
  const { top, lane, x } = band;
  const { setup, picture } = cluster;
  const names = [...setup.nodes.map((node) => node.name), ...externalClients(cluster)];
  const middle = (row: number): number => Number((top + (row + 0.5) * lane).toFixed(1));
  const paths = new Paths();
  const bar = (name: string, row: number, from: number, to: number): void => {
    const [left, right] = [Math.max(band.left, x(from)), Math.min(band.right, x(to))];
    const height = Math.min(14, lane * 0.78);
    if (right < left || (viewer !== undefined && row !== viewer)) return;
    paths.add(
      `lane ${name}`,
      `M${left} ${middle(row) - height / 2}H${Math.max(right, left + (name.startsWith("write") ? 4 : 1))}v${height}H${left}z`,
    );
  };
  const until = setup.nodes.map(() => Number.POSITIVE_INFINITY);
  for (const change of [...cluster.changes].reverse()) {
    bar(STATES[change.state ?? 0] || toneClass(setup.roles[change.role]?.tone), change.node, change.at, until[change.node] ?? 0);
    until[change.node] = change.at;
  }
  for (const client of viewer === undefined ? (picture.clients ?? []) : []) {
    for (const span of client.spans) bar(`write ${span.fate}`, names.indexOf(client.name), span.from, span.to);
  }
  const visible = [...cluster.arrows.values()].filter((a) => x(a.sent) >= band.left && x(a.sent) <= band.right);
  for (const arrow of visible.slice(-MOST_ARROWS)) {
    if (viewer !== undefined && arrow.from !== viewer && (arrow.to !== viewer || arrow.landing)) continue;
    const share = arrow.landing === 1 && viewer === undefined ? 0.5 : 1;
    const [x1, y1] = [x(arrow.sent), middle(arrow.from)];
    const [x2, y2] = [x1 + (x(arrow.arrives) - x1) * share, y1 + (middle(arrow.to) - y1) * share];
    const tone = toneClass(setup.messages[arrow.kind]?.tone);
    paths.add(`arrow ${tone}`, `M${x1} ${y1} ${x2} ${y2}`);
    paths.add(`arrow-head ${arrow.landing && viewer === undefined ? "tone-bad" : tone}`, `M${x2} ${y2}h0`);
  }
  const every = Math.ceil(7.5 / lane);
  const font = Math.min(band.font, lane * every);
  return (
    <g>
      {paths.draw()}
      {names.map(
        (name, row) =>
          row % every === 0 && (
            <text key={name} class="lane-name" font-size={font} x={band.left - 6} y={middle(row) + font * 0.35}>
              {clip(name, font, band.left - 7)}
            </text>
          ),
      )}
    </g>
  );
}

/** The space-time diagram: a lane for each node, with messages between them. */
export default function Lanes(props: DrawingProps): JSX.Element {
  return (
    <svg {...props.size} aria-hidden="true">
      {props.bands.map(([cluster, band]) => (
        <ClusterLanes key={cluster.index} player={props.player} cluster={cluster} band={band} />
      ))}
    </svg>
  );
}
