import type { Arrow, Change, ClusterFrame, Event, Flight, Frame, Node, Patch, Role, Setup } from "../wire";
import { type Gaps, MOST_HISTORY, spliceHistory } from "./history";

/** The parts of the picture that come only when the view asks for them. */
type OnRequest = "focus" | "panels" | "logs" | "clients";

/** The whole picture: a patch with nothing else left out. */
export type Picture = Required<Omit<Patch, "at" | OnRequest>> & Pick<Patch, OnRequest>;

/** The parts of the picture whose changes do not redraw the page. Whatever shows one watches it with useWatchOnTick. */
const UNANNOUNCED = ["panels", "logs", "score", "clients"];

/** A message in flight, with the wall times at which the viewer saw it leave and end. */
export interface AnimatedFlight extends Flight {
  leftAt?: number;
  endedAt?: number;
}

/** A line of a console that the run does not hold: an answer, some help or a refusal. */
export interface Remark {
  text: string;
  kind?: "help" | "refusal";
  at: number;
  /** How many events of the same instant came before it. */
  count: number;
  /** The consoles that show it. */
  consoles: number[];
}

/** What the page knows of one cluster: its picture now, what comes next, and its history. */
export class Cluster {
  // The first frame is always a whole picture.
  picture = { nodes: [] as Node[] } as Picture;
  /** The nodes with their latest timers, which change too often to redraw the page for. */
  timers: Node[] = [];
  flights = new Map<number, AnimatedFlight>();
  events: Event[] = [];
  changes: Change[] = [];
  arrows = new Map<number, Arrow>();
  remarks: Remark[] = [];
  /** How many of the events have happened by now. */
  past = 0;
  /** When the script's next commands are due. */
  coming: number[] = [];
  private patches: Patch[] = [];

  constructor(
    readonly setup: Setup,
    readonly index: number,
  ) {}

  /** Its protocol's title, with what sets it apart in a comparison. */
  get title(): string {
    return [this.setup.title, this.picture.variant].filter(Boolean).join(" · ");
  }

  /** The role that leads, unless the protocol has no leader. */
  get leaderRole(): Role | undefined {
    return this.setup.roles.find((role) => role.leads);
  }

  name(id: number): string {
    return this.setup.nodes[id]?.name ?? "";
  }

  /** Takes in a frame's pictures and messages. After a jump it replaces whatever was still to come. */
  addFrame(frame: ClusterFrame, { from, known }: Frame, jump: boolean): void {
    this.coming = [...(jump ? [] : this.coming.filter((at) => at <= from)), ...(frame.coming ?? [])];
    if (jump) {
      this.patches = [];
      this.flights.clear();
      this.picture.focus = undefined;
      this.events = this.events.filter((event) => event.at <= known);
      this.remarks = this.remarks.filter((remark) => remark.at <= Math.max(known, from));
      this.past = 0;
      this.changes = this.changes.filter((change) => change.at <= known);
      for (const [id, arrow] of this.arrows) if (arrow.arrives > known) this.arrows.delete(id);
    }
    this.patches.push(...frame.patches);
    for (const flight of frame.flights) {
      const leftAt = jump ? Number.NEGATIVE_INFINITY : this.flights.get(flight.id)?.leftAt;
      this.flights.set(flight.id, { ...flight, leftAt });
    }
  }

  /** Takes in a frame's history, which may be of any stretch of the run. */
  addHistory(frame: ClusterFrame, now: number, gaps: Gaps): void {
    if (frame.events.length) this.past = 0;
    this.events = spliceHistory(this.events, frame.events, now, gaps);
    this.changes = spliceHistory(this.changes, frame.changes, now, gaps);
    for (const arrow of frame.arrows) this.arrows.set(arrow.id, arrow);
    for (const id of this.arrows.keys()) {
      if (this.arrows.size <= MOST_HISTORY) break;
      this.arrows.delete(id);
    }
  }

  /** Moves the picture on to a time, and reports whether the page needs redrawing. */
  advance(time: number): boolean {
    let changed = false;
    while (this.patches[0] && this.patches[0].at <= time) {
      if (this.apply(this.patches[0])) changed = true;
      this.patches.shift();
    }
    while ((this.events[this.past]?.at ?? Number.POSITIVE_INFINITY) <= time) {
      this.past++;
      changed = true;
    }
    return changed;
  }

  private apply({ at: _, nodes = [], ...parts }: Patch): boolean {
    const withoutTimers = (node?: Node): string => JSON.stringify({ ...node, timer: 0, bar: 0 });
    let changed = Object.keys(parts).some((part) => !UNANNOUNCED.includes(part));
    Object.assign(this.picture, parts);
    for (const node of nodes) {
      this.timers[node.id] = node;
      if (withoutTimers(node) !== withoutTimers(this.picture.nodes[node.id])) {
        this.picture.nodes[node.id] = node;
        changed = true;
      }
    }
    return changed;
  }
}
