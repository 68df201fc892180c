import { InlinePlayer } from "../inline/inline-player";
import type { Opening } from "../wire";

/**
 * Plays a run whose script holds the reader's moves. Its clock stops just before each move until the reader
 * makes it, so they get the same run however long they take.
 */
export class MovePlayer extends InlinePlayer {
  /** How many moves the reader has made. */
  made = 0;

  /** `moves` holds the moment of each move, in microseconds. */
  constructor(
    opening: Opening,
    private readonly moves: number[],
    private readonly end: number,
  ) {
    super(opening);
    this.verbs = [];
  }

  /** The moment at which the run waits next. */
  private get stop(): number {
    const next = this.moves[this.made];
    return next === undefined ? this.end : next - 1;
  }

  /** Whether all that the moves so far lead to has been shown. */
  get waiting(): boolean {
    // The playhead's arithmetic can leave it a fraction of a microsecond short.
    return Math.round(this.time) >= this.stop || this.ended;
  }

  get over(): boolean {
    return this.made === this.moves.length && this.waiting;
  }

  /** How much of the latest move has been shown, from 0 to 1. */
  get progress(): number {
    const from = this.moves[this.made - 1] ?? 0;
    return Math.max(0, Math.min(1, (this.time - from) / (this.stop - from)));
  }

  /** Makes the next move at once. What is left of the one before it is skipped. */
  move(): void {
    if (!this.waiting) this.seek(this.stop);
    this.made++;
    this.setPlaying(true);
  }

  protected override startOver(playing: boolean): void {
    this.made = 0;
    super.startOver(playing);
  }

  protected override advance(wall: number): void {
    if (!this.waiting) super.advance(Math.min(wall, this.playhead.wallUntil(this.stop)));
    // Pausing brings the clock up to date, which is a tick too. So it waits until this tick is over.
    if (this.waiting && this.playing) queueMicrotask(() => this.waiting && this.playing && this.setPlaying(false));
  }
}
