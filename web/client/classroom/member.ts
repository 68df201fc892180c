import { Player } from "../run/player";
import type { Board, Call, News, Opening, Order, RoomView } from "../wire";

/** A player whose socket leads to a room. */
export abstract class Member extends Player {
  board: Board;
  /** Why the room has disconnected this page for good. */
  over = "";

  constructor(
    opening: Opening,
    readonly room: RoomView,
    socketPath: string,
  ) {
    super(opening, socketPath);
    this.board = room.news.board ?? { forkable: false };
    this.socket.onMessage = (news: News) => {
      this.board = news.board ?? this.board;
      this.over = news.over ?? "";
      if (this.over || this.board.ended) this.socket.close();
      // The same address now holds the recap.
      if (this.board.ended) location.reload();
      else this.onNews(news);
      this.notify();
    };
  }

  /** Whether the run stands still for a question. */
  get frozen(): boolean {
    return this.board.poll?.phase === "open" || this.board.poll?.phase === "counted";
  }

  // The class goes on while the figure is scrolled out of sight.
  override setVisible(): void {}

  protected abstract onNews(news: News): void;

  protected send(order: Order, about: Pick<Call, "link" | "position" | "turn"> = {}): Promise<News> {
    const call: Omit<Call, "id"> = { op: "order", order, ...about };
    return this.socket.ask(call);
  }
}
