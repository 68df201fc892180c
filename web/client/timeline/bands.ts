import type { Size } from "../hooks";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import type { TimeWindow } from "./window";

/** Room for the lanes' names, and after the last moment. */
export const LEFT = 46;
export const RIGHT = 8;
export const FONT = 11;
/** The heights of the row of marks above each cluster, and of the axis. */
const MARKS = 15;
const AXIS = 14;

/** Where a cluster's lanes go. */
export interface Band {
  top: number;
  bottom: number;
  lane: number;
  width: number;
  x: (time: number) => number;
}

/** The clients that are not nodes, and so need lanes of their own. */
export function externalClients(cluster: Cluster): string[] {
  return cluster.picture.clients
    .map((client) => client.name)
    .filter((name) => !cluster.setup.nodes.some((node) => node.name === name));
}

export interface DiagramProps {
  player: Player;
  window: TimeWindow;
  size: Size;
}

/** Shares the height out among the clusters. */
export function bands({ player, window, size }: DiagramProps): [Cluster, Band][] {
  const { width, height } = size;
  const x = (time: number): number => Number((LEFT + ((time - window.from) / window.span) * (width - LEFT - RIGHT)).toFixed(1));
  const count = (cluster: Cluster): number => cluster.setup.nodes.length + externalClients(cluster).length;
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
