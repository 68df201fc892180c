import { render } from "preact";
import { Lab } from "../lab/Lab";
import { Player } from "../run/player";
import type { Figure } from "../wire";

/** The page's one figure. It has a single player, since each holds a socket open. */
export class Screen {
  readonly player: Player;
  /** While set, a click on a node answers a question. */
  onPick?: (node: number) => void;

  constructor(
    readonly element: HTMLElement,
    private readonly first: Figure,
  ) {
    this.player = new Player(first.opening);
    element.replaceChildren();
    render(<Lab player={this.player} details={first.details} />, element);
    element.addEventListener("pointerdown", (event) => this.pick(event), { capture: true });
    element.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && this.pick(event), { capture: true });
  }

  /** Changes to another run. A still one is a picture to answer a question about. */
  show({ opening, details }: Figure = this.first, still = false): void {
    this.player.branches = [];
    this.player.load(opening);
    this.player.setPlaying(!still);
    this.element.classList.toggle("still", still);
    render(<Lab player={this.player} details={details && !still} />, this.element);
  }

  /** The side panel, if it lies below the text, as on a phone, and the learner has scrolled to it. */
  get panelInPlaceOfText(): Element | undefined {
    const panel = this.element.querySelector(".aside");
    return panel && matchMedia("(max-width: 900px)").matches && panel.getBoundingClientRect().top < innerHeight
      ? panel
      : undefined;
  }

  /** Marks these nodes with an attribute, and no others. */
  mark(attribute: string, names: string[]): void {
    for (const node of this.element.querySelectorAll<SVGElement>("[data-node]")) {
      node.toggleAttribute(attribute, names.includes(node.dataset.node ?? ""));
    }
  }

  private pick(event: Event): void {
    const name = (event.target as Element).closest<SVGElement>("[data-node]")?.dataset.node;
    const node = this.player.clusters[0]?.setup.nodes.findIndex((each) => each.name === name) ?? -1;
    const picking = this.onPick && node >= 0;
    if (!picking && !(event.target as Element).closest(".still .clusters")) return;
    event.stopPropagation();
    if (picking && event.type === "keydown") event.preventDefault();
    if (picking) this.onPick?.(node);
  }
}
