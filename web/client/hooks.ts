import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Player } from "./run/player";

export interface Size {
  width: number;
  height: number;
}

/** Redraws a component whenever the player's picture changes. */
export function usePlayer(player: Player): void {
  const [, redraw] = useReducer<number, void>((n) => n + 1, 0);
  useLayoutEffect(() => player.subscribe(redraw), [player]);
}

/** Calls draw now and whenever time moves, without redrawing the component. */
export function useTick(player: Player, draw: () => void): void {
  useLayoutEffect(() => {
    draw();
    return player.onTick(draw);
  });
}

/** Like useTick, but while playing only once in so many milliseconds. */
export function useSlowTick(player: Player, period: number, draw: () => void): void {
  const drawn = useRef("");
  useTick(player, () => {
    const moment = player.playing && !player.ended ? `${Math.floor(player.wall / period)} ${player.link}` : "";
    if (!moment || moment !== drawn.current) draw();
    drawn.current = moment;
  });
}

export function useSize(ref: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

/** False until the first picture is on screen, so that less important parts can wait for that. */
export function usePainted(): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return painted;
}

export const reducedMotion: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");
