import { render } from "preact";
import { Appearance } from "./appearance";
import { ignoreRepeats } from "./clicks";

/** Starts what every page has, with or without a masthead in sight. Every section's script begins with this. */
export function startMasthead(): void {
  ignoreRepeats();

  const appearance = document.getElementById("appearance");
  if (appearance) render(<Appearance />, appearance);

  // The address changes as a run does, and the other language should open on the same place.
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-language]")) {
    link.addEventListener("click", () => {
      const url = new URL(location.href);
      url.searchParams.set("lang", link.dataset.language ?? "");
      link.href = url.href;
    });
  }
}
