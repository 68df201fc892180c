import type { JSX } from "preact";
import { t } from "../boot";
import type { Size } from "../hooks";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import { knows, viewerOf } from "../stage/eyes";
import { clip, plain, toneClass, widthOf } from "../text";
import type { Breach, Event } from "../wire";
import { type TimeWindow, ticksOf } from "./window";

/** Room for the lanes' names, and after the last moment. */
export const LEFT = 46;
export const RIGHT = 8;
const FONT = 11;
const MARKS = 15;
const AXIS = 14;
const MOST_ASIDE = 60;
const MOST_ARROWS = 600;
const STATES = ["", "paused", "dead"];

/** Where a cluster's lanes go. */
interface Band {
  top: number;
  bottom: number;
  lane: number;
  width: number;
  x: (time: number) => number;
}

/** The clients that are not nodes, and so need lanes of their own. */
function outsiders(cluster: Cluster): string[] {
  return cluster.picture.clients
    .map((client) => client.name)
    .filter((name) => !cluster.setup.nodes.some((node) => node.name === name));
}

/** Joins shapes of one class into one path, since a long run has thousands. */
class Paths {
  private byClass = new Map<string, string>();

  add(name: string, d: string): void {
    this.byClass.set(name, (this.byClass.get(name) ?? "") + d);
  }

  draw(): JSX.Element[] {
    return [...this.byClass].map(([name, d]) => <path key={name} class={name} d={d} />);
  }
}

function Lanes({ cluster, band, viewer }: { cluster: Cluster; band: Band; viewer?: number }): JSX.Element {
  const { top, lane, width, x } = band;
  const { setup, picture } = cluster;
  const names = [...setup.nodes.map((node) => node.name), ...outsiders(cluster)];
  const middle = (row: number): number => Number((top + (row + 0.5) * lane).toFixed(1));
  const paths = new Paths();
  const bar = (name: string, row: number, from: number, to: number): void => {
    const [left, right] = [Math.max(LEFT, x(from)), Math.min(width - RIGHT, x(to))];
    const height = Math.min(14, lane * 0.78);
    if (right < left || (viewer !== undefined && row !== viewer)) return;
    paths.add(
      `lane ${name}`,
      `M${left} ${middle(row) - height / 2}H${Math.max(right, left + (name.startsWith("write") ? 4 : 1))}v${height}H${left}z`,
    );
  };
  const until = setup.nodes.map(() => Number.POSITIVE_INFINITY);
  for (const change of cluster.changes.toReversed()) {
    bar(STATES[change.state ?? 0] || toneClass(setup.roles[change.role]?.tone), change.node, change.at, until[change.node] ?? 0);
    until[change.node] = change.at;
  }
  for (const client of viewer === undefined ? picture.clients : []) {
    for (const span of client.spans) bar(`write ${span.fate}`, names.indexOf(client.name), span.from, span.to);
  }
  const visible = [...cluster.arrows.values()].filter((a) => x(a.sent) >= LEFT && x(a.sent) <= width);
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
  const font = Math.min(FONT, lane * every);
  return (
    <g>
      {paths.draw()}
      {names.map(
        (name, row) =>
          row % every === 0 && (
            <text key={name} class="lane-name" font-size={font} x={LEFT - 6} y={middle(row) + font * 0.35}>
              {clip(name, font, LEFT - 7)}
            </text>
          ),
      )}
    </g>
  );
}

interface MarksProps {
  events: Event[];
  breaches: Breach[];
  band: Band;
  now: number;
}

/** Faults, milestones and findings, over a shade wherever a property was broken. Where labels would collide, the weightier stays. */
function Marks({ events, breaches, band, now }: MarksProps): JSX.Element {
  const { top, bottom, width, x } = band;
  const rank = (event: Event): number => ["finding", "command", "node"].indexOf(event.source);
  const taken: [left: number, right: number, at: number][] = [];
  const lines = new Paths();
  const labels: JSX.Element[] = [];
  for (const event of events.sort((a, b) => rank(a) - rank(b))) {
    const [at, text] = [x(event.at), plain(event.mark ?? "")];
    lines.add(`mark from-${event.source}`, `M${at} ${top - 2}V${bottom}`);
    const room = widthOf(text, FONT) + 8;
    // Centred on its line if it can be, or else to one side of it, or after an earlier neighbour.
    const left = [
      at - room / 2,
      at - room + 4,
      at - 4,
      ...taken.filter(([, end, its]) => its <= at && end > at && end < at + MOST_ASIDE).map(([, end]) => end),
    ].find((l) => l >= LEFT - 20 && l + room <= width && taken.every(([a, b]) => l >= b || l + room <= a));
    if (left === undefined) continue;
    taken.push([left, left + room, at]);
    labels.push(
      <text class={`mark-label from-${event.source}`} font-size={FONT} x={left + room / 2} y={top - 4}>
        {text}
      </text>,
    );
  }
  return (
    <g>
      {breaches.map(({ from, to }) => {
        const [left, right] = [Math.max(LEFT, x(from)), Math.min(width - RIGHT, x(Math.min(to, now)))];
        return (
          right >= left && <rect class="evidence-span" x={left} y={top} width={Math.max(2, right - left)} height={bottom - top} />
        );
      })}
      {lines.draw()}
      {labels}
    </g>
  );
}

interface Props {
  player: Player;
  window: TimeWindow;
  size: Size;
}

/** Shares the height out among the clusters. */
function bands({ player, window, size }: Props): [Cluster, Band][] {
  const { width, height } = size;
  const x = (time: number): number => Number((LEFT + ((time - window.from) / window.span) * (width - LEFT - RIGHT)).toFixed(1));
  const count = (cluster: Cluster): number => cluster.setup.nodes.length + outsiders(cluster).length;
  const lane = Math.max(
    0.5,
    (height - AXIS - MARKS * player.clusters.length) / player.clusters.reduce((sum, c) => sum + count(c), 0),
  );
  let bottom = 0;
  return player.clusters.map((cluster) => {
    const top = bottom + MARKS;
    bottom = top + lane * count(cluster);
    return [cluster, { top, bottom, lane, width, x }];
  });
}

/** The space-time diagram: a lane for each node, with messages between them. */
export function Diagram(props: Props): JSX.Element {
  return (
    <svg {...props.size} aria-hidden="true">
      {bands(props).map(([cluster, band]) => (
        <Lanes key={cluster.index} cluster={cluster} band={band} viewer={viewerOf(props.player, cluster)} />
      ))}
    </svg>
  );
}

/** The marks and the axis, which stay in view over the part of the run that is still to come. */
export function Labels(props: Props): JSX.Element {
  const { player, window, size } = props;
  const room = size.width - LEFT - RIGHT;
  const until = Math.min(player.reached, window.from + window.span);
  return (
    <svg class="labels" {...size} aria-hidden="true">
      {bands(props).map(([cluster, band]) => {
        const viewer = viewerOf(player, cluster);
        const marked = cluster.events.filter((e) => e.mark && e.at >= window.from && e.at <= until && knows(viewer, e));
        // No single node knows that a property is broken.
        const breaches = viewer === undefined ? cluster.picture.breaches : [];
        const announced = viewer === undefined && player.nextCommand(cluster) !== undefined;
        const coming = cluster.coming.filter((at) => at > player.reached && at >= window.from);
        return (
          <g key={cluster.index}>
            <Marks events={marked} breaches={breaches} band={band} now={player.time} />
            {announced && (
              <path class="mark coming" d={coming.map((at) => `M${band.x(at)} ${band.top}V${band.bottom}`).join("")} />
            )}
          </g>
        );
      })}
      {ticksOf(window, Math.max(2, room / 110)).map((time) => {
        const x = LEFT + ((time - window.from) / window.span) * room;
        return (
          x < size.width - 30 && (
            <text key={time} class="tick" font-size={10} x={x} y={size.height - 2}>
              {t("unit.s", { n: Number((time / 1e6).toFixed(6)) })}
            </text>
          )
        );
      })}
    </svg>
  );
}
