import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { send } from "../course/ask";
import { Player } from "../run/player";
import type { Question } from "../socket";
import type { Opening, Reply } from "../wire";

/** A run plays only while this much of it is on screen. */
const IN_SIGHT = 0.5;

/** Plays one of a page's many runs. It asks over plain HTTP, so that a visitor needs no socket for each. */
export class InlinePlayer extends Player {
  constructor(private readonly opening: Opening) {
    super(opening, "");
    this.setVisible(false);
  }

  /** Goes back to the start, and plays or waits there. */
  rewind(playing: boolean): void {
    // It queues behind any command or seek that is under way, which would otherwise undo it.
    this.jump(async () => {
      this.startOver(playing);
      return { id: 0 };
    });
  }

  protected startOver(playing: boolean): void {
    this.load(this.opening);
    this.setPlaying(playing);
  }

  override ask(question: Question): Promise<Reply> {
    return send({ link: this.link, ...question });
  }
}

/** Lets a run play only while its figure is in sight. */
export function usePlayInSight(figure: RefObject<HTMLElement | null>, player: InlinePlayer, threshold = IN_SIGHT): void {
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => player.setVisible((entries.at(-1)?.intersectionRatio ?? 0) >= threshold),
      { threshold },
    );
    if (figure.current) observer.observe(figure.current);
    return () => {
      observer.disconnect();
      player.setVisible(false);
    };
  }, [player, threshold]);
}
