import { href } from "../boot";
import type { Player } from "./player";

/** Browsers limit how often the address may change. */
const EVERY = 1000;
/** While a run only plays on, since each change costs the page several milliseconds. */
const EVERY_PLAYING = 10_000;

/** A path of the site, with its query. */
export type Place = [path: string, query: Record<string, string>];

/** Where the lab shows this run, at the moment on screen. */
export function placeOf(player: Player): Place {
  const path = player.clusters.length > 1 ? "/compare" : `/lab/${player.clusters[0]?.setup.protocol}`;
  return [path, { run: player.link, t: `${Math.floor(player.time) / 1000}ms` }];
}

export function addressOf(player: Player): string {
  const [path, query] = placeOf(player);
  return href(path, { ...query, ...(!player.playing && { paused: "1" }) });
}

/** Keeps the run in the address, so that reload and Back lose nothing. */
export function keepInAddress(player: Player): void {
  let written = { link: "", playing: true, at: 0 };
  let timer: number | undefined;
  const write = (): void => {
    clearTimeout(timer);
    timer = undefined;
    written = { link: player.link, playing: player.playing, at: performance.now() };
    history.replaceState(null, "", addressOf(player));
  };
  const schedule = (): void => {
    const urgent = player.link !== written.link || player.playing !== written.playing;
    if (urgent || (!player.playing && performance.now() - written.at > EVERY)) write();
    else timer ??= setTimeout(write, player.playing ? EVERY_PLAYING : EVERY);
  };
  player.subscribe(schedule);
  player.onTick(schedule);
  // The visitor may be about to follow a link, reload, or copy the address.
  addEventListener("click", write, { capture: true });
  const soon = (): void => {
    if (performance.now() - written.at > EVERY) write();
  };
  for (const sign of ["keydown", "pointerdown", "pointerleave"]) document.documentElement.addEventListener(sign, soon);
  write();
}
