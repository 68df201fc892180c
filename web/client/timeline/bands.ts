import type { Size } from "../hooks";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import type { TimeWindow } from "./window";

/** Room for the lanes' names, and for the playhead at either end. */
const NAMES = 46;
const EDGE = 6;
/** The size of the lanes' text, and the heights of the row of marks above each cluster and of the axis. */
const FONT = 11;
const MARKS = 15;
const AXIS = 14;

/** Where a cluster's strip or lanes go. */
export interface Band {
  top: number;
  bottom: number;
  left: number;
  right: number;
  /** The height of one lane. */
  lane: number;
  font: number;
  x: (time: number) => number;
}

export interface DrawingProps {
  player: Player;
  window: TimeWindow;
  size: Size;
  bands: [Cluster, Band][];
}

/** The clients that are not nodes, and so need lanes of their own. */
export function externalClients(cluster: Cluster): string[] {
  return (cluster.picture.clients ?? [])
    .map((client) => client.name)
    .filter((name) => !cluster.setup.nodes.some((node) => node.name === name));
}

/** Where time begins and ends. */
export function endsOf({ width }: Size, lanes: boolean): [left: number, right: number] {
  return [lanes ? NAMES : EDGE, width - EDGE];
}

/** Shares the height out among the clusters. A strip's text grows with its height. */
export function bandsOf(clusters: Cluster[], window: TimeWindow, size: Size, lanes: boolean): [Cluster, Band][] {
  const [left, right] = endsOf(size, lanes);
  const x = (time: number): number => Number((left + ((time - window.from) / window.span) * (right - left)).toFixed(1));
  const count = (cluster: Cluster): number => (lanes ? cluster.setup.nodes.length + externalClients(cluster).length : 1);
  const font = lanes ? FONT : Math.round(size.height / clusters.length / 3.2);
  const marks = lanes ? MARKS : font + 3;
  const room = size.height - (lanes ? AXIS : 3) - marks * clusters.length;
  const lane = Math.max(0.5, room / clusters.reduce((sum, cluster) => sum + count(cluster), 0));
  let bottom = 0;
  return clusters.map((cluster) => {
    const top = bottom + marks;
    bottom = top + lane * count(cluster);
    return [cluster, { top, bottom, left, right, lane, font, x }];
  });
}
