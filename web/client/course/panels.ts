import { t } from "../boot";
import type { Screen } from "./screen";

const PANES = ["state", "events", "network", "console"];

async function open(figure: HTMLElement, pane?: string): Promise<void> {
  figure.querySelector<HTMLElement>('[data-tool="details"][aria-pressed="false"]')?.click();
  await new Promise(requestAnimationFrame);
  figure.querySelector<HTMLElement>(`[data-pane="${pane}"]`)?.click();
  figure.querySelector(".aside")?.scrollIntoView({ block: "nearest" });
}

/** Turns each bold name of a panel in a text into a button that opens it. On a phone the panels are far below. */
export function linkPanels(text: HTMLElement, screen: Screen): void {
  for (const bold of text.querySelectorAll("strong")) {
    const pane = PANES.find((name) => t(`pane.${name}`) === bold.textContent);
    if (!pane && bold.textContent !== t("tool.details")) continue;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "to-panel" });
    button.append(...bold.childNodes);
    button.addEventListener("click", () => open(screen.element, pane));
    bold.append(button);
  }
}
