import { onLeaving } from "../course/memory";
import { LEAD } from "../run/player";
import type { Answer, Contest, Feed, News, Opening, OwnVote, PollView, Reply, RoomView } from "../wire";
import { type Copies, type Copy, copyName, loadCopies, saveCopies } from "./copies";
import { Member } from "./member";

const DEVICE_KEY = "quorumlab.device";
/** How far from the presenter a screen may be before it skips or waits, in milliseconds. */
const MAX_LAG = 150;

/** The random number by which a room gives this browser one vote. */
function device(): string {
  const generated = [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const kept = localStorage.getItem(DEVICE_KEY) ?? generated;
    localStorage.setItem(DEVICE_KEY, kept);
    return kept;
  } catch {
    return generated;
  }
}

/** A vote that the room did not count. */
interface RefusedVote {
  number: number;
  round: number;
  cause: string;
}

/** Plays the frames that the room sends, and asks for none until it forks. */
export class Student extends Member {
  forked = false;
  /** The challenge that the fork is an attempt at. The class may have left it since. */
  attempting?: Contest;
  /** The latest vote that the room has stored. */
  own?: OwnVote;
  refusedVote?: RefusedVote;
  /** The fewest moves that the room has stored for this device, by challenge. */
  solved: Record<string, number> = {};
  /** Set when the presenter has called this student back, until the class moves on. */
  recalled = false;
  private topic = this.board.topic;
  private copies: Copies;
  /** The copy on screen, once it has loaded. */
  private copy?: Copy;
  /** Set while feeds must be ignored, because they build on frames that this page does not have. */
  private needsFullFeed = true;
  /** The wall time by which this screen is ahead of the projector, once that is known. */
  private ahead?: number;

  constructor(opening: Opening, room: RoomView) {
    super(opening, room, `/join/${room.code}/ws/${device()}`);
    this.playing = false;
    this.copies = loadCopies(room.code);
    const { open, kept } = this.copies;
    const left = open === copyName(this.board.contest) ? kept[open] : undefined;
    if (left && this.board.forkable && left.topic === this.board.topic && left.recalls === this.board.recalls) this.resume();
    onLeaving(() => this.saveCopy());
    document.addEventListener("visibilitychange", () => {
      // A phone that has slept may hold a socket that only looks alive.
      if (!document.hidden && !this.over) this.socket.connect();
    });
  }

  /** Whether the presenter has shown something else since this student forked. */
  get leftBehind(): boolean {
    return !!this.copy && this.copy.topic !== this.board.topic;
  }

  /** Whether there are moves to go back to, on what the class is at now. */
  get resumable(): boolean {
    const kept = this.copies.kept[copyName(this.board.contest)];
    const applies = !!this.board.contest || kept?.topic === this.board.topic;
    const begun = !!kept && kept.forks.branches.length + kept.forks.undone.length > 0;
    return !this.forked && this.board.forkable && begun && applies;
  }

  async vote({ number, round }: PollView, answer: Answer): Promise<Reply> {
    const reply = await this.send({ verb: "vote", number, round, answer });
    this.refusedVote = reply.error ? { number, round, cause: reply.error } : undefined;
    this.notify();
    return reply;
  }

  dismissNotices(): void {
    this.refusedVote = undefined;
    this.recalled = false;
    this.notify();
  }

  /** Takes a copy of the presenter's run, or the start of the challenge. */
  async fork(): Promise<void> {
    const { link, start, error } = await this.send({ verb: "fork" });
    if (!link || !this.board.forkable) return this.showToast(error, true);
    const at = start ?? Math.floor(this.time);
    this.openCopy({ link, at, reached: at, forks: { branches: [], undone: [] } }, { playing: true });
  }

  /** Goes back to the kept copy, paused where it was left. */
  resume(): void {
    const kept = this.copies.kept[copyName(this.board.contest)];
    if (!kept) return;
    this.send({ verb: "fork" });
    this.openCopy(kept, { playing: false });
  }

  /** Returns to the class. The copy is kept. */
  follow(): void {
    this.forked = false;
    this.saveCopy();
    this.copy = undefined;
    this.attempting = undefined;
    this.needsFullFeed = true;
    this.playing = false;
    this.jump(() => {
      this.view = { speed: 0, routine: false, focus: "" };
      return this.send({ verb: "follow" });
    });
    this.notify();
  }

  submit({ item }: Contest, link: string): Promise<Reply> {
    return this.send({ verb: "submit", item }, { link });
  }

  protected onNews(news: News): void {
    this.own = news.own ?? this.own;
    this.solved = news.solved ?? this.solved;
    if (this.board.poll || this.board.topic !== this.topic) this.recalled = false;
    this.topic = this.board.topic;
    if (this.copy && this.copy.recalls !== this.board.recalls) {
      this.recalled = true;
      this.follow();
    } else if (this.forked && !this.board.forkable) {
      this.follow();
    } else if (this.forked && news.feed) {
      // A new connection starts out following the class.
      this.send({ verb: "fork" });
    }
    if (news.feed && !this.forked && (news.feed.setups || !this.needsFullFeed)) this.playFeed(news.feed);
    if (news.id === 0 && news.error) this.showToast(news.error, true);
  }

  private async openCopy(copy: Copy, { playing }: { playing: boolean }): Promise<void> {
    const { contest, topic, recalls } = this.board;
    this.saveCopy();
    this.forked = true;
    this.recalled = false;
    const { error } = await this.show(copy, () => {
      if (!this.forked) return;
      this.forks = copy.forks;
      this.playing = playing;
      this.attempting = contest;
      this.copy = { ...copy, topic, recalls };
    });
    if (error && !this.copy) {
      this.follow();
      this.jump(async () => ({ id: 0, error }));
    }
  }

  private saveCopy(): void {
    const { copy, forks } = this;
    const name = copyName(this.attempting);
    if (copy) this.copies.kept[name] = { ...copy, ...this.branch(), forks };
    const loading = this.forked && !copy;
    if (!loading) this.copies.open = this.forked ? name : undefined;
    saveCopies(this.room.code, this.copies);
  }

  protected override async fetchMore(): Promise<void> {
    if (this.forked) await super.fetchMore();
  }

  protected override advance(wall: number): void {
    if (this.ahead && !this.forked) this.ahead = Math.max(0, this.ahead - wall);
    else super.advance(wall);
  }

  private playFeed({ setups, frames = [], jump = false, playing = false, eyes = "" }: Feed): void {
    this.needsFullFeed = false;
    if (setups) this.reset(setups);
    this.playing = playing;
    this.eyes = eyes !== "";
    this.view = { ...this.view, focus: eyes };
    for (const [i, frame] of frames.entries()) {
      if (jump && i === 0) this.ahead = undefined;
      else this.syncWithPresenter();
      this.addFrame(frame, jump && i === 0);
    }
  }

  /**
   * Is called as each frame arrives. The presenter asks for every frame but the first with LEAD left to play.
   * So a screen with more than that left is behind, and skips forward. One with less is ahead, and waits.
   */
  private syncWithPresenter(): void {
    const lag = this.ahead === undefined ? 0 : this.playhead.unplayed - LEAD;
    this.ahead = lag < -MAX_LAG ? -lag : 0;
    if (lag > MAX_LAG) this.advance(lag);
  }
}
