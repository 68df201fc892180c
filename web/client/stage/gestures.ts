import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import type { Act } from "../wire";
import { islandAt, type Layout, type Point } from "./layout";
import { between } from "./route";

/** The command that leaves the network split into these sides. */
export function partitionInto(cluster: Cluster, sides: number[][]): string {
  const named = sides.filter((side) => side.length).map((side) => side.map((id) => cluster.name(id)).join(" "));
  return named.length > 1 ? `partition ${named.join(" | ")}` : "heal";
}

/** The commands that move a node to another side, or to one of its own when there is no such side. */
export function moveCommands(cluster: Cluster, node: number, to: number): string[] {
  const sides = cluster.picture.sides.map((side) => side.nodes);
  const split = partitionInto(cluster, moved(sides, node, to));
  const severed = sides[to]?.filter((other) => cluster.picture.cuts.some((cut) => cut.from === node && cut.to === other)) ?? [];
  return split === "heal" ? [split] : [...severed.map((other) => `mend ${cluster.name(node)} ${cluster.name(other)}`), split];
}

/** Commands for a cluster, which go to every cluster of a comparison if all have the nodes that they name. */
export function acts(player: Player, cluster: Cluster, commands: string[]): Act[] {
  const has = (other: Cluster, name: string): boolean =>
    other.setup.nodes.some((node) => node.name === name || node.host === name);
  const named = commands.flatMap((command) => command.split(" ")).filter((word) => has(cluster, word));
  const shared = player.clusters.every((other) => named.every((name) => has(other, name)));
  return commands.map((command) => ({ command, cluster: shared ? 0 : cluster.index + 1 }));
}

function moved(sides: number[][], node: number, to: number): number[][] {
  const rest = sides.map((side, i) => (i === to ? [...side, node] : side.filter((id) => id !== node)));
  return sides[to] ? rest : [...rest, [node]];
}

/** The sides after a stroke has cut through every island that it touches. */
export function sliced(layout: Layout, from: Point, to: Point): number[][] {
  const SAMPLES = 20;
  const touched = new Set(Array.from({ length: SAMPLES + 1 }, (_, i) => islandAt(layout, between(from, to, i / SAMPLES))));
  const onLeft = (id: number): boolean => {
    const p = layout.places[id] ?? from;
    return (to.x - from.x) * (p.y - from.y) > (to.y - from.y) * (p.x - from.x);
  };
  return layout.islands
    .flatMap(({ nodes }, i) => (touched.has(i) ? [nodes.filter(onLeft), nodes.filter((id) => !onLeft(id))] : [nodes]))
    .filter((side) => side.length);
}
