const SHORT = 8;

/** Names for machines' tags: long ones lose the parts that all of them start and end with. */
export function shortHosts(hosts: (string | undefined)[]): (string | undefined)[] {
  const distinct = [...new Set(hosts.filter((host) => host !== undefined))];
  if (distinct.length < 2 || distinct.every((host) => host.length <= SHORT)) return hosts;
  const split = (host: string): string[] => host.split(/(?=[-._])/);
  const all = distinct.map(split);
  const fewest = Math.min(...all.map((parts) => parts.length));
  const shared = (at: number): boolean => all.every((parts) => parts.at(at) === all[0]?.at(at));
  let head = 0;
  let tail = 0;
  while (tail < fewest - 1 && shared(-1 - tail)) tail++;
  while (head + tail < fewest - 1 && shared(head)) head++;
  // One shared part stays, so that "redis-node-0" is "node-0" and not a bare number.
  const kept = (host: string): string[] => split(host).slice(Math.max(0, head - 1), -tail || undefined);
  return hosts.map(
    (host) =>
      host &&
      kept(host)
        .join("")
        .replace(/^[-._]/, ""),
  );
}
