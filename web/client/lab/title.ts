import { t } from "../boot";
import type { Cluster } from "../run/cluster";
import type { Player } from "../run/player";

/** A cluster's title, with what now sets it apart from the others of its protocol. */
export function titleOf(player: Player, cluster: Cluster): string {
  const { protocol, title, traits } = cluster.setup;
  const others = player.clusters.filter((other) => other !== cluster && other.setup.protocol === protocol);
  if (!others.length) return title;
  const settings = Object.entries(cluster.picture.rules.settings)
    .filter(([name, value]) => others.some((other) => other.picture.rules.settings[name] !== value))
    .map(([name, value]) => `${name}: ${value || "–"}`);
  const differences = [...traits, ...settings];
  return [title, ...(differences.length ? differences : [t("compare.number", { n: cluster.index + 1 })])].join(" · ");
}
