// Works out who is to get a line that was typed in the console.
import type { Cluster } from "../run/cluster";

/** Stands for the command language, in place of one node's console. */
export const CLUSTER = -1;

function wordsOf(line: string): string[] {
  return line.trim().split(/\s+/);
}

/** The examples that start with the same word as a line, in either case. */
export function withSameVerb(examples: string[], line: string): string[] {
  const verb = (text: string): string | undefined => wordsOf(text.toLowerCase())[0];
  return examples.filter((example) => verb(example) === verb(line));
}

function understands(cluster: Cluster, node: number, line: string): boolean {
  return withSameVerb(cluster.setup.nodes[node]?.questions ?? [], line).length > 0;
}

/** The best node to answer a question: one that runs, and of those a leader. */
function bestNodeToAsk(cluster: Cluster, line: string): number {
  const able = cluster.picture.nodes.filter(({ id }) => understands(cluster, id, line));
  const running = able.filter((node) => !node.dead && !node.paused);
  return (running.find((node) => cluster.setup.roles[node.role]?.leads) ?? running[0] ?? able[0])?.id ?? CLUSTER;
}

/** The node that a line is for, or CLUSTER. A line that the chosen console would not know goes to one that does. */
export function recipientOf(cluster: Cluster, chosen: number, line: string, usage: string[]): number {
  const [verb = "", subject = ""] = wordsOf(line);
  if (chosen !== CLUSTER) return withSameVerb(usage, line).length && !understands(cluster, chosen, line) ? CLUSTER : chosen;
  // A node may have a SET of its own. That is written in capitals, and names no setting.
  const setsSetting = verb.toLowerCase() === "set" && (verb !== "SET" || subject.toLowerCase() in cluster.picture.rules.settings);
  return setsSetting ? CLUSTER : bestNodeToAsk(cluster, line);
}
