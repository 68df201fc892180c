/** How many events, changes of role or arrows the page holds of a cluster. */
export const MOST_HISTORY = 20_000;

/** A stretch of time: after from, and up to to. */
export interface Gap {
  from: number;
  to: number;
}

/** The stretches of a long run whose history the page lacks, in order of time. */
export class Gaps {
  list: Gap[] = [];

  fill(from: number, to: number): void {
    if (from >= to) return;
    this.list = this.list
      .flatMap((gap) => [
        { from: gap.from, to: Math.min(gap.to, from) },
        { from: Math.max(gap.from, to), to: gap.to },
      ])
      .filter((gap) => gap.from < gap.to);
  }

  open(from: number, to: number): void {
    if (from >= to) return;
    this.fill(from, to);
    this.list = [...this.list, { from, to }].sort((a, b) => a.from - b.from);
  }
}

/**
 * A list in order of time, with a stretch of the same history put in its place.
 * If that is too much to hold, the items around the present stay and the rest become gaps.
 */
export function spliceHistory<Item extends { at: number }>(held: Item[], stretch: Item[], now: number, gaps: Gaps): Item[] {
  const [first, last] = [stretch[0], stretch.at(-1)];
  if (!first || !last) return held;
  const all = [...held.filter((item) => item.at < first.at), ...stretch, ...held.filter((item) => item.at > last.at)];
  if (all.length <= MOST_HISTORY) return all;
  const present = all.findLastIndex((item) => item.at <= now);
  const start = Math.max(0, Math.min(present - MOST_HISTORY / 2, all.length - MOST_HISTORY));
  const [before, after] = [all[start - 1], all[start + MOST_HISTORY]];
  if (before) gaps.open(-1, before.at);
  if (after) gaps.open(after.at - 1, all.at(-1)?.at ?? after.at);
  return all.slice(start, start + MOST_HISTORY);
}
