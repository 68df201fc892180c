import type { JSX } from "preact";
import type { Cluster } from "../run/cluster";
import type { Target } from "../stage/target";
import { toneClass } from "../text";
import type { Journey, Shape } from "../wire";

/** The outline of each kind of mark, around its centre. */
const MARKS: Record<string, string> = {
  crown: "m-7 5-2-11 5 4 4-6 4 6 5-4-2 11z",
  cross: "m-5-5 10 10m0-10-10 10",
  lost: "m-3.5-3.5 7 7m0-7-7 7",
  step: "m0-3a3 3 0 1 0 .01 0z",
  timeout: "m0-7a7 7 0 1 0 .01 0zm0 3v4h3",
  start: "m0-5a5 5 0 1 0 .01 0z",
};

/** A label appears all at once. What is in the other layers grows with time. */
export type Layer = "side" | "line" | "gap" | "arrow" | "label";

export function layerOf({ kind, text, journey }: Shape): Layer {
  if (text || kind in MARKS) return "label";
  if (journey) return "arrow";
  return kind === "side" || kind === "gap" ? kind : "line";
}

/** A message whose arrow or button was pressed. */
export function messageTarget(cluster: Cluster, flight: Journey, event: MouseEvent): Target {
  const { x, y } = event.detail ? event : (event.target as Element).getBoundingClientRect();
  return { kind: "message", cluster, flight, at: { x, y }, clear: 16 };
}

function arrowhead([x0, y0]: Shape["from"], [x, y]: Shape["from"]): string {
  const angle = Math.atan2(y - y0, x - x0);
  const barb = (turn: number): string => `${x - 8 * Math.cos(angle + turn)} ${y - 8 * Math.sin(angle + turn)}`;
  return `M${x} ${y}L${barb(0.35)} ${barb(-0.35)}z`;
}

/** Draws a shape with time running down the page. The style sheet gives each kind its look. */
export function drawShape(shape: Shape, dim = false, onMessage?: (journey: Journey, event: MouseEvent) => void): JSX.Element {
  const { kind, from, to, text, journey } = shape;
  const [x, y] = from;
  const look = `is-${kind} ${toneClass(shape.tone)}${dim ? " dim" : ""}`;
  if (text) {
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: each message is also a button among its chapter's events
      <text
        class={look}
        onClick={journey && ((event) => onMessage?.(journey, event))}
        transform={`translate(${from})${kind === "turned" ? "rotate(-90)" : ""}`}
        dy=".35em"
      >
        {text}
      </text>
    );
  }
  if (!to) return <path class={look} d={`M${from}${MARKS[kind]}`} />;
  if (kind === "gap" || kind === "side") return <rect class={look} x={x} y={y} width={to[0] - x} height={to[1] - y} rx="5" />;
  const line = `M${from} ${to}`;
  if (!journey) return <path class={look} d={line} />;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: each message is also a button among its chapter's events
    <g class={look} data-message={journey.id} onClick={(event) => onMessage?.(journey, event)}>
      <path d={journey.landing ? line : line + arrowhead(from, to)} />
      <path class="reach" d={line} />
    </g>
  );
}
