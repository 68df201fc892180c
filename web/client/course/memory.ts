// Work in hand, kept for as long as the tab is open, so that a reload, Back or another language loses none of it.
import { boot, site } from "../boot";
import type { Store } from "./progress";

const FORMAT = 1;

/** In a SCORM package it is kept apart for each learner. */
const storage = (): Store => window.standalone?.store ?? sessionStorage;

/** An embed keeps its own, or the Share dialog's preview would overwrite the page around it. */
function keyOf(name: string): string {
  return `quorumlab.work.${FORMAT} ${site}${boot.embed ? "/embed" : ""}/${name}`;
}

export function loadWork<Work>(name: string): Work | undefined {
  try {
    return JSON.parse(storage().getItem(keyOf(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Saves work under a name. Called without work, it deletes what was saved. */
export function saveWork<Work>(name: string, work?: Work): void {
  try {
    storage().setItem(keyOf(name), JSON.stringify(work ?? null));
  } catch {
    // Where storage is blocked, work in hand lasts as long as the page.
  }
}

/** Calls back whenever work in hand must be saved. */
export function onLeaving(keep: () => void): void {
  addEventListener("pagehide", keep);
  // A phone may discard a hidden tab without any further event.
  document.addEventListener("visibilitychange", keep);
}
