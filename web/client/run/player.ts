import { t } from "../boot";
import { type Question, Socket } from "../socket";
import type { Act, Design, Frame, Opening, Position, Reply, Setup, Stride, View } from "../wire";
import { Cluster } from "./cluster";
import { type Gap, Gaps } from "./history";

/** The next frame is asked for when less than this much wall time is left to play. */
export const LEAD = 900;
/** A longer gap between animation frames is a hiccup, and is not caught up. */
const LONGEST_TICK = 100;
/** Older history is fetched when fewer events than this lead up to the moment on screen. */
const EVENTS_AT_HAND = 100;

/** A run as it was before a fork. */
export interface Branch {
  link: string;
  at: number;
  reached: number;
}

/** The runs that Undo and Redo lead to. */
export interface Forks {
  branches: Branch[];
  undone: Branch[];
}

export interface Toast {
  text: string;
  bad: boolean;
}

/**
 * Holds the viewer's run and moves through it. The server works out what happens
 * and how fast to show it; this only interpolates, and asks for more.
 */
export class Player {
  link = "";
  clusters: Cluster[] = [];
  view: View = { speed: 0, routine: false, focus: "" };
  /** Whether the stage shows only what the focused node knows. */
  eyes = false;
  /** The moment on screen, in microseconds of virtual time. */
  time = 0;
  /** The latest moment that has been on screen. */
  reached = 0;
  /** Wall time spent playing, in milliseconds. */
  wall = 0;
  playing = true;
  skipping = false;
  /** Why the run goes no further than the last frame. */
  rest = "";
  toast?: Toast;
  /** The runs that Undo goes back to, and those that Redo brings back. The next one is the last. */
  branches: Branch[] = [];
  undone: Branch[] = [];
  gaps = new Gaps();
  /** Whether the viewer is told of commands that the run holds for later. A lesson tells its own story. */
  announces = false;
  /** When set, the only verbs on offer, as in a challenge. Its judge has the last word. */
  verbs?: string[];
  readonly socket: Socket;

  private strides: Stride[] = [];
  private strideFrom = 0;
  private strideSpent = 0;
  private buffered = 0;
  private known = -1;
  private epoch = 0;
  private fetching = false;
  private recalling = false;
  private jumps = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private wanted?: number;
  private visible = true;
  private animation?: number;
  private listeners = new Set<() => void>();
  private tickers = new Set<() => void>();

  constructor(opening: Opening, socketPath?: string) {
    this.socket = new Socket(() => this.notify(), socketPath);
    this.load(opening);
  }

  /** Shows a run whose first frames are at hand. */
  load({ link, setups, frames, notice }: Opening): void {
    this.link = link;
    this.undone = [];
    this.reset(setups);
    for (const [i, frame] of frames.entries()) this.take(frame, i === 0);
    this.say(notice);
  }

  /** Calls back whenever the page needs redrawing. Returns the way to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Calls back whenever time has moved. Returns the way to stop. */
  onTick(ticker: () => void): () => void {
    this.tickers.add(ticker);
    return () => this.tickers.delete(ticker);
  }

  /** The run's clusters as a form holds them, with nothing changed. */
  get designs(): Design[] {
    return this.clusters.map((cluster) => ({ from: cluster.index + 1, protocol: cluster.setup.protocol }));
  }

  /** A copy of what Undo and Redo lead to, for keeping. */
  get forks(): Forks {
    return { branches: [...this.branches], undone: [...this.undone] };
  }

  set forks({ branches, undone }: Forks) {
    this.branches = [...branches];
    this.undone = [...undone];
  }

  get resting(): boolean {
    return this.rest !== "" && this.strides.length === 0;
  }

  /** When a cluster's next command is due, if the viewer has not been that far and is to be told. */
  nextCommand(cluster: Cluster): number | undefined {
    return this.announces ? cluster.coming.find((at) => at > this.reached) : undefined;
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    this.notify();
  }

  /** A figure that is off screen stands still. */
  setVisible(visible: boolean): void {
    this.visible = visible;
    this.animate();
  }

  say(text?: string, bad = false): void {
    this.toast = text ? { text, bad } : undefined;
    this.notify();
  }

  allows(command: string): boolean {
    return this.verbs?.includes(command.trim().split(/\s/)[0]?.toLowerCase() ?? "") ?? true;
  }

  /** Carries out commands at the moment on screen, forking the run there. */
  act(...acts: (Act | string)[]): Promise<Reply> {
    const list = acts.map((act) => (typeof act === "string" ? { command: act } : act));
    return this.jump(async () => {
      const barred = list.find((act) => !this.allows(act.command));
      if (barred) return { id: 0, error: t("barred", { command: barred.command }) };
      const before = this.branch();
      const drops = this.clusters.some((cluster) => this.nextCommand(cluster) !== undefined);
      const reply = await this.ask({ op: "act", acts: list, position: this.position(before.at) });
      if (!reply.link) return reply;
      this.branches.push(before);
      this.undone = [];
      this.link = reply.link;
      this.reached = before.at;
      return drops ? { ...reply, notice: t("coming.dropped") } : reply;
    });
  }

  /** Asks consoles at the moment on screen, and leaves the run as it is. Commands that would change it get no answers. */
  async consult(...acts: Act[]): Promise<Reply> {
    await this.queue;
    return this.ask({ op: "consult", acts, position: this.position() });
  }

  /** Goes back to the run before the last fork, with the future that it had. */
  undo(): void {
    // Only once the commands under way have made their own forks.
    this.jump(() => this.retrace(this.branches, this.undone));
  }

  /** Takes back the last undo. */
  redo(): void {
    this.jump(() => this.retrace(this.undone, this.branches));
  }

  /** Opens the last run of one list, and leaves the present one on the other. */
  private async retrace(from: Branch[], to: Branch[]): Promise<Reply> {
    const [branch, present] = [from.at(-1), this.branch()];
    if (!branch) return { id: 0 };
    return this.reopen(branch, () => {
      from.pop();
      to.push(present);
    });
  }

  /** Changes to another run, from its start. */
  open(link: string): Promise<Reply> {
    return this.show({ link, at: 0, reached: 0 }, () => {
      if (link !== this.link) this.branches.push(this.branch());
      this.playing = true;
    });
  }

  seek(time: number): void {
    const queued = this.wanted !== undefined;
    this.wanted = Math.max(0, time);
    if (queued) return;
    this.jump(() => {
      const position = this.position(this.wanted);
      this.wanted = undefined;
      return this.ask({ op: "seek", position });
    });
  }

  /** Pauses at the next or the previous meaningful event. */
  step(forward: boolean): void {
    this.setPlaying(false);
    this.jump(() => {
      if (forward) return this.ask({ op: "step", position: this.position() });
      const times = this.clusters.map((c) => c.events.findLast((e) => e.major && e.at < this.time)?.at ?? 0);
      // The event may lie in a gap, which is fetched once the viewer is at its end.
      const gap = this.gaps.list.findLast(({ to }) => to < this.time);
      return this.ask({ op: "seek", position: this.position(Math.max(...times, gap?.to ?? 0)) });
    });
  }

  setView(change: Partial<View>, eyes = this.eyes): void {
    this.jump(async () => {
      this.view = { ...this.view, ...change };
      const reply = await this.ask({ op: "seek", position: this.position() });
      this.eyes = eyes && this.view.focus !== "";
      return reply;
    });
  }

  /** Fetches the history of a gap, or as much of its end as one frame holds. */
  async recall({ from, to }: Gap): Promise<void> {
    if (this.recalling) return;
    const { link, gaps, epoch } = this;
    this.recalling = true;
    const { frame, error } = await this.ask({ op: "history", position: { at: to, known: from, view: this.view } });
    this.recalling = false;
    if (frame && link === this.link && gaps === this.gaps) {
      this.remember(frame);
      this.moved();
    }
    if (error) this.say(error, true);
    else this.notify();
    if (epoch !== this.epoch) this.recallRecent();
  }

  /** Fetches what led up to the moment on screen, if the page lacks that. */
  private recallRecent(): void {
    const now = Math.floor(this.time);
    const gap = this.gaps.list.findLast(({ from }) => from < now);
    if (!gap) return;
    const lacking = this.clusters.every(({ events, past }) => (events[past - EVENTS_AT_HAND]?.at ?? -1) <= gap.to);
    if (lacking) this.recall({ from: gap.from, to: Math.min(gap.to, now) });
  }

  /** Asks something about the present run. */
  ask(question: Question): Promise<Reply> {
    return this.socket.ask({ link: this.link, ...question });
  }

  /** The present run and the viewer's place in it. */
  branch(): Branch {
    return { link: this.link, at: Math.floor(this.time), reached: Math.floor(this.reached) };
  }

  protected show(branch: Branch, onOpened?: () => void): Promise<Reply> {
    return this.jump(() =>
      this.reopen(branch, () => {
        this.undone = [];
        onOpened?.();
      }),
    );
  }

  private async reopen({ link, at, reached }: Branch, onOpened: () => void): Promise<Reply> {
    const view = { ...this.view, focus: "" };
    const whole = await this.ask({ op: "open", link, position: { at: reached, known: -1, view } });
    if (!whole.frame || !whole.setups) return whole;
    const back = at < reached && (await this.ask({ op: "seek", link, position: { at, known: reached, view } }));
    onOpened();
    this.link = link;
    this.reset(whole.setups);
    if (back) this.take(whole.frame, true);
    return back || whole;
  }

  protected reset(setups: Setup[]): void {
    this.clusters = setups.map((setup, i) => new Cluster(setup, i));
    this.view = { ...this.view, focus: "" };
    this.eyes = false;
    this.reached = 0;
    this.gaps = new Gaps();
  }

  private position(at = this.time): Position {
    return { at: Math.floor(at), known: this.known, view: this.view };
  }

  /** Runs requests that move the viewer one after another. Time stands still meanwhile. */
  protected jump(request: () => Promise<Reply>): Promise<Reply> {
    this.jumps++;
    const done = this.queue.then(request).then((reply) => {
      this.jumps--;
      if (reply.frame) {
        this.take(reply.frame, true);
        this.recallRecent();
      }
      this.say(reply.error ?? reply.notice, !!reply.error);
      return reply;
    });
    this.queue = done;
    return done;
  }

  protected take(frame: Frame, jump: boolean): void {
    if (jump) {
      this.epoch++;
      this.strides = [];
      this.time = this.strideFrom = frame.from;
      this.strideSpent = 0;
      this.skipping = false;
      this.known = frame.known;
      this.gaps.fill(frame.known, Number.POSITIVE_INFINITY);
    }
    this.strides.push(...frame.pace);
    this.buffered = frame.to;
    this.known = Math.max(this.known, frame.to);
    this.rest = frame.rest ?? "";
    for (const [i, part] of frame.clusters.entries()) this.clusters[i]?.take(part, frame, jump);
    this.remember(frame);
    this.moved();
  }

  private remember({ known, to, cutOff, clusters }: Frame): void {
    this.gaps.fill(known, to);
    // A gap ends before the frame does, so that fetching it always gets further.
    if (cutOff) this.gaps.open(known, Math.min(cutOff, to - 1));
    for (const [i, part] of clusters.entries()) this.clusters[i]?.remember(part, this.time, this.gaps);
  }

  /** The wall time that the frames at hand will last. */
  protected get unplayed(): number {
    return this.strides.reduce((sum, stride) => sum + stride.wall, -this.strideSpent);
  }

  protected async fetchMore(): Promise<void> {
    if (this.fetching || this.jumps || this.rest || this.unplayed > LEAD) return;
    const epoch = this.epoch;
    this.fetching = true;
    const position = this.position(this.buffered);
    // Frames that play through a gap bring its history with them.
    if (this.gaps.list.some(({ to }) => to > position.at)) position.known = position.at;
    const reply = await this.ask({ op: "play", position });
    this.fetching = false;
    if (epoch !== this.epoch) return;
    if (reply.frame) this.take(reply.frame, false);
    this.rest = reply.error ?? this.rest;
    this.notify();
  }

  private animate(): void {
    if (this.animation !== undefined) return;
    let last: number | undefined;
    const tick = (now: number): void => {
      if (!this.playing || !this.visible || this.resting) {
        this.animation = undefined;
        return;
      }
      this.animation = requestAnimationFrame(tick);
      if (!this.jumps) this.spend(Math.min(now - (last ?? now), LONGEST_TICK));
      last = now;
      this.fetchMore();
    };
    this.animation = requestAnimationFrame(tick);
  }

  protected spend(wall: number): void {
    let stride = this.strides[0];
    if (!stride) return;
    this.wall += wall;
    this.strideSpent += wall;
    while (stride && this.strideSpent >= stride.wall) {
      this.strideSpent -= stride.wall;
      this.strideFrom = stride.to;
      this.strides.shift();
      stride = this.strides[0];
    }
    if (!stride) this.strideSpent = 0;
    this.time = this.strideFrom + (stride ? ((stride.to - this.strideFrom) * this.strideSpent) / stride.wall : 0);
    const skipping = stride ? !!stride.skips : this.skipping;
    if (skipping !== this.skipping || this.resting) {
      this.skipping = skipping;
      this.notify();
    }
    this.moved();
  }

  private moved(): void {
    this.reached = Math.max(this.reached, this.time);
    if (this.clusters.filter((cluster) => cluster.advance(this.time)).length) this.notify();
    for (const ticker of this.tickers) ticker();
  }

  protected notify(): void {
    for (const listener of this.listeners) listener();
    this.animate();
  }
}
