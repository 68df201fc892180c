import { t } from "../boot";
import { type Opened, openedIn, panesOf } from "../lab/opened";
import { shows } from "../lab/show";
import type { Player } from "../run/player";
import type { Screen } from "./screen";

/** A name that a text can give in bold, what it opens, and the part of the figure that then comes into sight. */
type Opener = [name: string, change: Partial<Opened>, part: string];

function openersOf(player: Player): Opener[] {
  const openers = panesOf(player).map((pane): Opener => [t(`pane.${pane}`), { aside: true, pane }, ".aside"]);
  if (openers.length) openers.push([t("tool.details"), { aside: true }, ".aside"]);
  // The story holds the events.
  if (shows(player, "story")) openers.push([t("pane.events"), { aside: true, pane: "story" }, ".aside"]);
  if (shows(player, "timeline")) openers.push([t("time.lanes"), { lanes: true }, ".time"]);
  if (shows(player, "logs") && player.clusters.some((cluster) => cluster.setup.logs)) {
    openers.push([t("view.logs"), { logs: true }, ".clusters"]);
  }
  return openers;
}

/** Turns each bold name of a panel in a text into a button that opens it. */
export function linkPanels(text: HTMLElement, { player, element }: Screen): void {
  const openers = openersOf(player);
  for (const bold of text.querySelectorAll("strong")) {
    const opener = openers.find(([name]) => name === bold.textContent);
    if (!opener) continue;
    const [, change, part] = opener;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "to-panel" });
    button.append(...bold.childNodes);
    button.addEventListener("click", () => {
      const [, open] = openedIn(player);
      open?.(change);
      requestAnimationFrame(() => element.querySelector(part)?.scrollIntoView({ block: "nearest" }));
    });
    bold.append(button);
    // A panel that the task itself names is the thing to watch, so it is open from the start.
    if (bold.closest(".place:not(.paper) [data-condition] > strong")) openedIn(player)[1]?.(change);
  }
}
