import { t } from "../boot";
import type { Desk, News, Opening, Order, Reply, RoomView } from "../wire";
import { Member } from "./member";

/** Drives a room's run as a lab does. The room passes each frame on to the students. */
export class Presenter extends Member {
  /** The clock as the room last heard of it. */
  private told = "";
  private ordering = false;

  constructor(
    opening: Opening,
    room: RoomView,
    public desk: Desk,
  ) {
    super(opening, room, `/teach/${room.code}/ws`);
    this.playing = desk.playing;
    this.view = { ...desk.view, focus: "" };
    this.subscribe(() => this.tellClock());
    this.onTick(() => this.revealOnTime());
    this.gather();
    // Like any move, that clears the page's notice.
    this.jump(async () => ({ id: 0, notice: opening.notice }));
  }

  override setPlaying(playing: boolean): void {
    if (playing && this.frozen) {
      this.say(t("poll.held"));
      return;
    }
    const stopping = this.playing && !playing;
    super.setPlaying(playing);
    if (stopping) this.gather();
  }

  override open(link: string): Promise<Reply> {
    return this.order({ verb: "show" }, link);
  }

  /** Does something to the room, in turn with the moves of the run. */
  order(order: Order, link?: string): Promise<Reply> {
    this.ordering = true;
    return this.jump(async () => {
      const position = { at: Math.floor(this.time), known: -1, view: this.view };
      const { frame, ...news } = await this.send(order, { link: link ?? this.link, position });
      this.ordering = false;
      if (frame && news.link && news.setups) {
        this.branches = [];
        this.playing = this.desk.playing;
        this.load({ link: news.link, setups: news.setups, frames: [frame] });
      }
      return news;
    });
  }

  /** What a clicker's key does: the class's next or previous step, or else the run's. */
  click(forward: boolean): void {
    // The desk is out of date until the last order has been answered.
    if (this.ordering) return;
    const order = forward ? this.desk.next : this.desk.back;
    if (order) this.order(order);
    else this.step(forward);
  }

  protected hear(news: News): void {
    this.desk = news.desk ?? this.desk;
    if (news.over) this.playing = false;
  }

  /** Brings every screen to the very moment that this one shows. */
  private gather(): void {
    this.seek(this.time);
  }

  private tellClock(): void {
    const { playing, eyes } = this;
    if (this.told === `${playing} ${eyes}`) return;
    this.told = `${playing} ${eyes}`;
    this.send({ verb: "clock", playing, eyes });
  }

  private revealOnTime(): void {
    const { until } = this.desk;
    if (this.board.poll?.phase === "running" && until && this.time >= until && !this.ordering) this.order({ verb: "reveal" });
  }
}
