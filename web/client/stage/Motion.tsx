import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useAppearance } from "../appearance";
import { reducedMotion, type Size, useTick } from "../hooks";
import { TYPEFACE } from "../measure";
import type { Player } from "../run/player";
import type { MessageSprite, RingSprite, Sprites } from "./sprites";

/** With reduced motion the canvas is redrawn only this often, in milliseconds. */
const CALM_PERIOD = 250;
/** The least change in a timer's ring that is worth a redraw, in pixels along the ring. */
const LEAST_DRAIN = 2.5;

/** The page's colours by tone, which a canvas cannot take from the style sheet. */
function usePalette(): (tone: string) => string {
  const known = useMemo(() => new Map<string, string>(), [useAppearance()]);
  return (tone) => {
    const colour =
      known.get(tone) ??
      getComputedStyle(document.body)
        .getPropertyValue(`--${tone || "muted"}`)
        .trim();
    known.set(tone, colour);
    return colour;
  };
}

function drawMessage(context: CanvasRenderingContext2D, m: MessageSprite, colour: (tone: string) => string): void {
  context.beginPath();
  if (m.dead) {
    context.globalAlpha = m.alpha;
    context.strokeStyle = colour("bad");
    context.lineWidth = 2;
    for (const side of [-m.radius, m.radius]) {
      context.moveTo(m.x - m.radius, m.y - side);
      context.lineTo(m.x + m.radius, m.y + side);
    }
    context.stroke();
    return;
  }
  context.fillStyle = colour(m.tone);
  context.strokeStyle = colour(m.tone);
  context.globalAlpha = m.alpha * 0.3;
  context.lineWidth = m.radius * (reducedMotion.matches ? 0.5 : 1.1);
  context.moveTo(m.tail.x, m.tail.y);
  context.lineTo(m.x, m.y);
  context.stroke();
  context.globalAlpha = m.alpha;
  context.beginPath();
  context.arc(m.x, m.y, m.radius, 0, 2 * Math.PI);
  context.fill();
  if (m.label) context.fillText(m.label.text, m.label.x, m.label.y);
}

/** With no message in the air, a frame in which no ring has visibly drained is not worth drawing. */
function looksUnchanged(a: Sprites, b: Sprites): boolean {
  const still = (ring: RingSprite, i: number): boolean =>
    Math.abs(ring.left - (b.rings[i]?.left ?? 0)) * ring.radius * 2 * Math.PI < LEAST_DRAIN;
  return a.messages.length + b.messages.length === 0 && a.rings.length === b.rings.length && a.rings.every(still);
}

/** The one canvas of a stage, for what moves: timers and messages. */
export function Motion({ player, size, now }: { player: Player; size: Size; now: () => Sprites }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colour = usePalette();
  const ratio = Math.min(2, devicePixelRatio);
  let drawn: Sprites | undefined;
  let drawnAt = 0;
  useTick(player, () => {
    const context = canvas.current?.getContext("2d");
    if (!context || (drawn && reducedMotion.matches && player.playing && player.wall - drawnAt < CALM_PERIOD)) return;
    const next = now();
    if (drawn && looksUnchanged(drawn, next)) return;
    drawn = next;
    drawnAt = player.wall;
    const { rings, messages, font } = next;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, size.width, size.height);
    context.lineCap = "round";
    context.globalAlpha = 0.55;
    for (const ring of rings) {
      context.strokeStyle = colour(ring.tone);
      context.lineWidth = Math.max(2, ring.radius * 0.1);
      context.beginPath();
      context.arc(ring.x, ring.y, ring.radius, -Math.PI / 2, (2 * ring.left - 0.5) * Math.PI);
      context.stroke();
    }
    // Setting a font makes the browser work out the page's styles there and then.
    if (!context.font.includes(` ${font}px`)) {
      context.font = `600 ${font}px ${TYPEFACE}`;
      context.textAlign = "center";
    }
    for (const message of messages) drawMessage(context, message, colour);
  });
  return <canvas ref={canvas} width={size.width * ratio} height={size.height * ratio} />;
}
