import { t } from "../boot";
import { type Question, Socket } from "../socket";
import type { Act, Design, Opening, Position, Reply, Setup, View } from "../wire";
import type { Cluster } from "./cluster";
import type { Gap } from "./history";
import { Playback } from "./playback";

/** The next frame is asked for when less than this much wall time is left to play. */
export const LEAD = 900;
/** Older history is fetched when fewer events than this lead up to the moment on screen. */
const EVENTS_AT_HAND = 100;

/** A run as it was before a fork. */
export interface Branch {
  link: string;
  at: number;
  reached: number;
  ownFrom?: number;
}

/** The runs that Undo and Redo lead to. */
export interface Forks {
  branches: Branch[];
  undone: Branch[];
}

/** What "Why?" is asked about. With only a cluster, it is the headline. */
export interface WhyQuestion {
  cluster: Cluster;
  /** A node, to ask how it came by its role. */
  node?: number;
  /** The time of a finding. */
  at?: number;
  /** A chapter's ID. */
  chapter?: number;
}

export interface Toast {
  text: string;
  bad: boolean;
}

/**
 * The viewer's run: it asks the server for frames, and moves through the run by seeking, forking, Undo and Redo.
 * The server works out what happens and how fast to show it. Playback plays the frames that come back.
 */
export class Player extends Playback {
  link = "";
  view: View = { speed: 0, routine: false, focus: "" };
  /** Whether the stage shows only what the focused node knows. */
  eyes = false;
  toast?: Toast;
  /** The question that the story is answering, if there is one. */
  why?: WhyQuestion;
  /** Whether the story takes the stage's room as well as its own. */
  storyFills = false;
  /** The time from which the run's commands are the viewer's own, if it has given any. */
  ownFrom?: number;
  /** The runs that Undo goes back to, and those that Redo brings back. The next one is the last. */
  branches: Branch[] = [];
  undone: Branch[] = [];
  /** Whether the viewer is told of commands that the run holds for later. A lesson leaves that to its text. */
  showsComing = false;
  /** When set, the only verbs on offer, as in a challenge. The server checks them again when it judges the run. */
  verbs?: string[];
  readonly socket: Socket;

  private fetching = false;
  private fetchingHistory = false;
  /** Settles when the last of the queued jumps has been answered. */
  private queue: Promise<unknown> = Promise.resolve();
  /** The seek at the end of the queue, if it has not been sent yet. A later seek only changes its time. */
  private lastSeek?: { time: number };

  constructor(opening: Opening, socketPath?: string) {
    super();
    this.socket = new Socket(() => this.notify(), socketPath);
    this.load(opening);
  }

  /** Shows a run whose first frames are at hand. */
  load({ link, setups, frames, notice }: Opening): void {
    this.link = link;
    this.undone = [];
    this.storyFills = false;
    this.reset(setups);
    for (const [i, frame] of frames.entries()) this.addFrame(frame, i === 0);
    // Tables that came with the opening must be kept up to date.
    if (this.clusters[0]?.picture.panels) this.view.tables = true;
    this.showToast(notice);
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

  /** When a cluster's next command is due, if the viewer has not been that far and is to be told. */
  nextCommand(cluster: Cluster): number | undefined {
    return this.showsComing ? cluster.coming.find((at) => at > this.reached) : undefined;
  }

  /** Shows a toast. Without a text it removes the one that is shown. */
  showToast(text?: string, bad = false): void {
    this.toast = text ? { text, bad } : undefined;
    this.notify();
  }

  setWhy(question?: WhyQuestion): void {
    this.why = question;
    this.notify();
  }

  setStoryFills(fills: boolean): void {
    this.storyFills = fills;
    this.notify();
  }

  /** The moment up to which the run has been fetched. */
  get horizon(): number {
    return this.buffered;
  }

  /** Whether a request that moves the viewer is under way. */
  get jumping(): boolean {
    return this.jumps > 0;
  }

  allows(command: string): boolean {
    return this.verbs?.includes(command.trim().split(/\s/)[0]?.toLowerCase() ?? "") ?? true;
  }

  /** Carries out commands at the moment on screen, forking the run there. */
  act(...acts: (Act | string)[]): Promise<Reply> {
    const list = acts.map((act) => (typeof act === "string" ? { command: act } : act));
    if (window.standalone?.isRepeat(this.link, list)) return Promise.resolve({ id: 0 });
    return this.jump(async () => {
      const barred = list.find((act) => !this.allows(act.command));
      if (barred) return { id: 0, error: t("barred", { command: barred.command }) };
      const before = this.branch();
      const dropsComing = this.clusters.some((cluster) => this.nextCommand(cluster) !== undefined);
      const reply = await this.ask({ op: "act", acts: list, position: this.position(before.at) });
      if (!reply.link) return reply;
      this.branches.push(before);
      this.undone = [];
      this.link = reply.link;
      this.reached = before.at;
      this.ownFrom = Math.min(this.ownFrom ?? before.at, before.at);
      this.why = undefined;
      return dropsComing ? { ...reply, notice: t("coming.dropped") } : reply;
    });
  }

  /** Asks consoles at the moment on screen, and leaves the run as it is. Commands that would change it get no answers. */
  async askConsoles(...acts: Act[]): Promise<Reply> {
    await this.queue;
    return this.ask({ op: "consult", acts, position: this.position() });
  }

  /** Goes back to the run before the last fork, with the future that it had. */
  undo(): void {
    // It waits in the queue, because a command that is still under way will add the fork to be undone.
    this.jump(() => this.switchBranch(this.branches, this.undone));
  }

  /** Takes back the last undo. */
  redo(): void {
    this.jump(() => this.switchBranch(this.undone, this.branches));
  }

  /** Opens the last run of one list, and leaves the present one on the other. */
  private async switchBranch(from: Branch[], to: Branch[]): Promise<Reply> {
    const branch = from.at(-1);
    if (!branch) return { id: 0 };
    const present = this.branch();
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
    if (this.lastSeek) {
      this.lastSeek.time = time;
      return;
    }
    const seek = { time };
    this.jump(() => {
      if (this.lastSeek === seek) this.lastSeek = undefined;
      return this.ask({ op: "seek", position: this.position(Math.max(0, seek.time)) });
    });
    this.lastSeek = seek;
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
  async fetchHistory({ from, to }: Gap): Promise<void> {
    if (this.fetchingHistory) return;
    const { link, gaps, epoch } = this;
    this.fetchingHistory = true;
    const { frame, error } = await this.ask({ op: "history", position: { at: to, known: from, view: this.view } }).finally(() => {
      this.fetchingHistory = false;
    });
    if (frame && link === this.link && gaps === this.gaps) this.addHistory(frame);
    if (error) this.showToast(error, true);
    else this.notify();
    if (epoch !== this.epoch) this.fetchRecentHistory();
  }

  /** Fetches what led up to the moment on screen, if the page lacks that. */
  private fetchRecentHistory(): void {
    const now = Math.floor(this.time);
    const gap = this.gaps.list.findLast(({ from }) => from < now);
    if (!gap) return;
    const lacking = this.clusters.every(({ events, past }) => (events[past - EVENTS_AT_HAND]?.at ?? -1) <= gap.to);
    if (lacking) this.fetchHistory({ from: gap.from, to: Math.min(gap.to, now) });
  }

  /** Asks something about the present run. */
  ask(question: Question): Promise<Reply> {
    return this.socket.ask({ link: this.link, ...question });
  }

  /** The present run and the viewer's place in it. */
  branch(): Branch {
    return { link: this.link, at: Math.floor(this.time), reached: Math.floor(this.reached), ownFrom: this.ownFrom };
  }

  /** Changes to another run, after which there is nothing to redo. */
  protected show(branch: Branch, onOpened?: () => void): Promise<Reply> {
    return this.jump(() =>
      this.reopen(branch, () => {
        this.undone = [];
        onOpened?.();
      }),
    );
  }

  /** Opens a run at the furthest moment that was seen, which brings its history, and then seeks back to the viewer's place. */
  private async reopen({ link, at, reached, ownFrom }: Branch, onOpened: () => void): Promise<Reply> {
    const view = { ...this.view, focus: "" };
    const whole = await this.ask({ op: "open", link, position: { at: reached, known: -1, view } });
    if (!whole.frame || !whole.setups) return whole;
    const back = at < reached && (await this.ask({ op: "seek", link, position: { at, known: reached, view } }));
    onOpened();
    this.link = link;
    this.reset(whole.setups);
    this.ownFrom = ownFrom;
    if (back) this.addFrame(whole.frame, true);
    return back || whole;
  }

  protected override reset(setups: Setup[]): void {
    super.reset(setups);
    this.view = { ...this.view, focus: "" };
    this.eyes = false;
    this.ownFrom = undefined;
    this.why = undefined;
  }

  position(at = this.time): Position {
    return { at: Math.floor(at), known: this.known, view: this.view };
  }

  /** Queues a request that moves the viewer. Such requests run one at a time, and time stands still meanwhile. */
  protected jump(request: () => Promise<Reply>): Promise<Reply> {
    this.jumps++;
    this.lastSeek = undefined;
    const answered = this.queue.then(request).finally(() => this.jumps--);
    const done = answered.then((reply) => {
      if (reply.frame) {
        this.addFrame(reply.frame, true);
        this.fetchRecentHistory();
      }
      this.showToast(reply.error ?? reply.notice, !!reply.error);
      return reply;
    });
    // An exception goes to whoever asked, and must not hold up the requests after it.
    this.queue = done.catch(() => undefined);
    return done;
  }

  protected async fetchMore(): Promise<void> {
    if (this.fetching || this.jumps || this.endReason || this.playhead.unplayed > LEAD) return;
    const epoch = this.epoch;
    this.fetching = true;
    const position = this.position(this.buffered);
    // Frames that play through a gap bring its history with them.
    if (this.gaps.list.some(({ to }) => to > position.at)) position.known = position.at;
    const reply = await this.ask({ op: "play", position }).finally(() => {
      this.fetching = false;
    });
    if (epoch !== this.epoch) return;
    if (reply.frame) this.addFrame(reply.frame, false);
    this.endReason = reply.error ?? this.endReason;
    this.notify();
  }
}
