import { render } from "preact";
import { opensPaused, t } from "../boot";
import { Lab } from "../lab/Lab";
import { openedIn, withoutPanels } from "../lab/opened";
import { type Branch, type Forks, Player } from "../run/player";
import type { Figure, Look } from "../wire";
import { send } from "./ask";

/** What it takes to bring a run back as the learner left it. */
export interface Bookmark {
  link: string;
  at: number;
  playing: boolean;
  forks: Forks;
}

/** The page's one figure. It has a single player, since each holds a socket open. */
export class Screen {
  readonly player: Player;
  /** While set, a click on a node answers a question. */
  onPick?: (node: number) => void;
  private backdrop?: string;

  constructor(
    readonly element: HTMLElement,
    readonly first: Figure,
  ) {
    this.player = new Player(first.opening);
    this.player.setPlaying(!opensPaused);
    element.replaceChildren();
    this.draw(first.look);
    for (const type of ["pointerdown", "click"]) element.addEventListener(type, (event) => this.pick(event), { capture: true });
    element.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && this.pick(event), { capture: true });
  }

  /** Changes to another run. A still one is a picture to answer a question about. */
  show({ opening, look }: Figure = this.first, still = false, branches: Branch[] = []): void {
    this.backdrop = undefined;
    this.player.branches = branches;
    this.player.load(opening);
    this.player.setPlaying(!still);
    this.element.classList.remove("absent");
    this.element.classList.toggle("still", still);
    this.draw(still ? withoutPanels(look) : look);
  }

  /** Changes to another run in such a way that Undo brings back the learner's moves. */
  showOver(figure: Figure): void {
    const { branches } = this.player;
    this.show(figure, false, branches.length ? [...branches, this.player.branch()] : []);
  }

  /** Offers only the controls for these verbs. */
  allow(verbs: string[]): void {
    this.player.verbs = verbs;
    this.draw(this.first.look);
  }

  /** Shows a cluster to try things on, or none. If it is there already, it plays on with the learner's moves. */
  showBackdrop(figure?: Figure): void {
    if (figure && figure.opening.link === this.backdrop) return;
    if (figure) this.show(figure);
    this.player.setPlaying(!!figure && !opensPaused);
    this.element.classList.toggle("absent", !figure);
    this.backdrop = figure?.opening.link;
  }

  /** Waits until the learner's moves have been answered. An answer that came after a change of run would undo the change. */
  async settled(): Promise<void> {
    while (this.player.jumping) {
      await new Promise<void>((wake) => {
        const unsubscribe = this.player.subscribe(() => {
          unsubscribe();
          wake();
        });
      });
    }
  }

  bookmark(): Bookmark {
    const { link, time, playing, forks } = this.player;
    return { link, at: Math.floor(time), playing, forks };
  }

  /** Brings a run back, and takes no moves meanwhile. Returns the cause if it cannot. */
  async resume({ link, at, playing, forks }: Bookmark): Promise<string | undefined> {
    this.element.inert = true;
    this.player.setPlaying(false);
    this.player.showToast(t("course.resuming"));
    const { visit, error } = await send({
      op: "visit",
      address: `/lab?${new URLSearchParams({ run: link, t: `${at / 1000}ms` })}`,
    });
    this.element.inert = false;
    if (visit?.opening) {
      this.player.load(visit.opening);
      this.player.forks = forks;
    }
    this.player.setPlaying(playing);
    return error;
  }

  /** Marks these nodes with an attribute, and no others. */
  mark(attribute: string, names: string[]): void {
    for (const node of this.element.querySelectorAll<SVGElement>("[data-node]")) {
      node.toggleAttribute(attribute, names.includes(node.dataset.node ?? ""));
    }
  }

  private draw(look?: Look): void {
    render(<Lab player={this.player} look={look} />, this.element);
    // In a narrow window a panel covers the stage, so it waits until it is asked for.
    const [, open] = openedIn(this.player);
    if (matchMedia("(max-width: 900px)").matches) open?.({ aside: false });
  }

  /** Keeps an event from the stage while a node is to be picked or the picture is still. */
  private pick(event: Event): void {
    const name = (event.target as Element).closest<SVGElement>("[data-node]")?.dataset.node;
    const node = this.player.clusters[0]?.setup.nodes.findIndex((each) => each.name === name) ?? -1;
    const picking = this.onPick && node >= 0;
    if (!picking && !(event.target as Element).closest(".still .clusters > * > :not(header)")) return;
    event.stopPropagation();
    // A finger that comes down on a node may be starting to scroll.
    if (!picking || event.type === "pointerdown") return;
    event.preventDefault();
    this.onPick?.(node);
  }
}
