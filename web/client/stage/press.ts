// Tells a tap, a drag and a scroll apart. A mouse drags at once. On a page that
// scrolls, a finger drags only after it has been held still, so a swipe scrolls and changes nothing.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "./layout";
import { distance } from "./route";

/** How far a press moves to become a drag, in pixels. */
const DRAG = 8;
/** How long a finger is held still before it can drag, in milliseconds. */
const HOLD = 400;

export interface Press<Hit> {
  /** What was under the pointer when it came down. */
  hit: Hit;
  from: Point;
  to: Point;
  /**
   * A finger that may be about to scroll is "waiting". It is "held" once it has stayed still, or
   * "swiping" if it has moved first. Any other pointer is "ready". A held or ready one that moves is "dragging".
   */
  state: "waiting" | "held" | "swiping" | "ready" | "dragging";
}

export interface Gestures<Hit> {
  hitTest: (point: Point, element: Element) => Hit;
  onTap: (press: Press<Hit>) => void;
  onDrag: (press: Press<Hit>) => void;
  /** A swipe that the browser did not take for a scroll. */
  onSwipe: () => void;
}

/** A frame cannot see whether the page around it scrolls, so it assumes that it does. */
function pageScrolls(): boolean {
  return window !== parent || document.documentElement.scrollHeight > innerHeight;
}

function canDrag(press?: Press<unknown>): boolean {
  return press !== undefined && press.state !== "waiting" && press.state !== "swiping";
}

function moved<Hit>(press: Press<Hit>, to: Point): Press<Hit> {
  if (distance(press.from, to) <= DRAG) return { ...press, to };
  return { ...press, to, state: canDrag(press) ? "dragging" : "swiping" };
}

/** Follows the presses on an element, and returns the one under way. */
export function usePress<Hit>(root: RefObject<HTMLElement | null>, gestures: Gestures<Hit>): Press<Hit> | undefined {
  const [shown, show] = useState<Press<Hit>>();
  const latest = useRef(gestures);
  latest.current = gestures;
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    let press: Press<Hit> | undefined;
    let tap: Press<Hit> | undefined;
    let holding: number | undefined;
    const change = (next?: Press<Hit>): void => {
      press = next;
      show(next);
    };
    const pointOf = (event: PointerEvent): Point => {
      const box = element.getBoundingClientRect();
      return { x: event.clientX - box.x, y: event.clientY - box.y };
    };
    const listening = new AbortController();
    const on = <Name extends keyof HTMLElementEventMap>(name: Name, listener: (event: HTMLElementEventMap[Name]) => void): void =>
      element.addEventListener(name, listener, { signal: listening.signal, passive: false });

    on("pointerdown", (event) => {
      clearTimeout(holding);
      tap = undefined;
      // A second finger is there to zoom.
      if (event.button !== 0 || !event.isPrimary) return change();
      const from = pointOf(event);
      const waits = event.pointerType !== "mouse" && pageScrolls();
      change({ hit: latest.current.hitTest(from, event.target as Element), from, to: from, state: waits ? "waiting" : "ready" });
      holding = setTimeout(() => press?.state === "waiting" && change({ ...press, state: "held" }), HOLD);
    });
    on("pointermove", (event) => {
      if (!press) return;
      change(event.buttons ? moved(press, pointOf(event)) : undefined);
      // Capturing any sooner would take a click away from the node that it is on.
      if (press?.state === "dragging") element.setPointerCapture(event.pointerId);
    });
    on("pointerup", (event) => {
      const ended = press && moved(press, pointOf(event));
      change();
      if (ended?.state === "swiping") latest.current.onSwipe();
      else if (ended?.state !== "dragging") tap = ended;
      else if (distance(ended.from, ended.to) > DRAG) latest.current.onDrag(ended);
    });
    on("pointercancel", () => change());
    // A menu that opened any sooner could be under the finger when its click came.
    on("click", () => {
      if (tap) latest.current.onTap(tap);
      tap = undefined;
    });
    for (const name of ["touchmove", "contextmenu"] as const) {
      on(name, (event) => {
        if (canDrag(press)) event.preventDefault();
      });
    }
    return () => {
      clearTimeout(holding);
      listening.abort();
    };
  }, [root]);
  return shown;
}
