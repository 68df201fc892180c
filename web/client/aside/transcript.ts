// What a console shows: the run's own commands and log, with the exchanges that are no part of the run in between.
import { moment } from "../boot";
import type { Cluster, Remark } from "../run/cluster";
import { plain } from "../text";
import type { Event } from "../wire";
import { CLUSTER } from "./prompt";

const MOST_LINES = 200;

export type Line = Pick<Remark, "text" | "kind">;

export function lineOf(event: Event): Line {
  return { text: event.log ?? `${moment(event.at)}  ${plain(event.text)}` };
}

/** Adds a line to some consoles, at a moment of the run. */
export function remark(cluster: Cluster, at: number, consoles: number[], line: Line): void {
  const count = cluster.events.filter((event) => event.at === at).length;
  cluster.remarks = [...cluster.remarks, { ...line, at, consoles, count }].slice(-MOST_LINES);
}

/** The latest lines of a node's console, or the cluster's, up to a moment. */
export function transcript(cluster: Cluster, node: number, now: number): Line[] {
  const { events, past } = cluster;
  const shows = (event: Event): boolean =>
    node === CLUSTER
      ? event.source === "command" || event.source === "console"
      : event.node === node && (!!event.log || event.source !== "node");
  const fromRun = events
    .slice(0, past)
    .flatMap((event, place) => (shows(event) ? [{ place, event }] : []))
    .slice(-MOST_LINES)
    .map(({ place, event }) => ({ place, line: lineOf(event) }));
  const between = cluster.remarks
    .filter(({ at, consoles }) => at <= now && consoles.includes(node))
    .sort((a, b) => a.at - b.at)
    .map((line) => ({ line, place: events.findLastIndex((event) => event.at < line.at) + line.count + 0.5 }));
  return [...fromRun, ...between].sort((a, b) => a.place - b.place).map(({ line }) => line);
}
