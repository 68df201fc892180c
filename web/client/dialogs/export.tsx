import { type JSX, render } from "preact";
import type { Cluster } from "../run/cluster";
import { currentSprites } from "../stage/Stage";
import type { Sprites } from "../stage/sprites";

const SVG = "http://www.w3.org/2000/svg";
/** The styles that a picture needs to look the same without the page. */
const STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
  "font-weight",
  "text-anchor",
  "vector-effect",
  "paint-order",
];

function colourOf(name: string): string {
  return getComputedStyle(document.body)
    .getPropertyValue(`--${name || "muted"}`)
    .trim();
}

/** A copy of a drawing's contents, with its styles written in. */
function withInlineStyles(source: Element): Element[] {
  const copy = source.cloneNode(true) as Element;
  const originals = source.querySelectorAll("*");
  for (const [i, element] of [...copy.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(originals[i] ?? element);
    for (const name of STYLES) element.setAttribute(name, style.getPropertyValue(name));
    for (const name of ["class", "tabindex", "role"]) element.removeAttribute(name);
  }
  return [...copy.children];
}

function renderGroup(content: JSX.Element): Element {
  const group = document.createElementNS(SVG, "g");
  render(content, group);
  return group;
}

function picture(frame: Element, parts: Element[]): string {
  const root = document.createElementNS(SVG, "svg");
  const { clientWidth: width, clientHeight: height } = frame;
  const attributes = { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": getComputedStyle(frame).fontFamily };
  for (const [name, value] of Object.entries(attributes)) root.setAttribute(name, String(value));
  root.append(renderGroup(<rect width={width} height={height} fill={colourOf("card")} />), ...parts);
  return new XMLSerializer().serializeToString(root);
}

/** What the stage's canvas shows, as shapes. */
function SpriteShapes({ rings, messages, font }: Sprites): JSX.Element {
  return (
    <g stroke-linecap="round">
      {rings.map((r, i) => (
        <circle
          key={i}
          cx={r.x}
          cy={r.y}
          r={r.radius}
          fill="none"
          stroke={colourOf(r.tone)}
          stroke-width={r.radius / 10}
          opacity={0.55}
          pathLength={1}
          stroke-dasharray={`${r.left} 1`}
          transform={`rotate(-90 ${r.x} ${r.y})`}
        />
      ))}
      {messages.map((m, i) => (
        <g key={i} opacity={m.alpha} fill={colourOf(m.dead ? "bad" : m.tone)}>
          <path d={`M${m.tail.x} ${m.tail.y} ${m.x} ${m.y}`} stroke={colourOf(m.tone)} stroke-width={m.radius} opacity={0.3} />
          <circle cx={m.x} cy={m.y} r={m.radius} />
          {m.label && (
            <text x={m.label.x} y={m.label.y} font-size={font} font-weight={600} text-anchor="middle">
              {m.label.text}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}

export function stageSvg(cluster: Cluster): string {
  const stage = document.querySelectorAll(".stage > svg")[cluster.index];
  const sprites = currentSprites.get(cluster)?.();
  return stage && sprites ? picture(stage, [...withInlineStyles(stage), renderGroup(<SpriteShapes {...sprites} />)]) : "";
}

export function diagramSvg(): string {
  const [diagram, labels] = document.querySelectorAll(".timeline > svg");
  const future = document.querySelector(".timeline .future")?.getBoundingClientRect();
  if (!diagram || !labels || !future) return "";
  const box = diagram.getBoundingClientRect();
  const cover = (
    <rect x={future.x - box.x} y={future.y - box.y} width={box.width} height={future.height} fill={colourOf("card")} />
  );
  return picture(diagram, [...withInlineStyles(diagram), renderGroup(cover), ...withInlineStyles(labels)]);
}
