import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../boot";
import { widthOf } from "../measure";
import type { SweepLine, SweepPlot, SweepPoint } from "../wire";
import { type Area, Chart, pointing, Tip } from "./Chart";
import { labHref } from "./links";
import { linear, logarithmic, type Scale } from "./scale";

/** Lines differ by the shape of their points as well as by colour. */
const SHAPES = ["M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0", "M-.9-.9h1.8v1.8h-1.8z", "M0-1.2 1.15.9h-2.3z"];
const DIAMOND = "M0-1.9 1.9 0 0 1.9-1.9 0z";

function scaleOf(plot: SweepPlot): Scale {
  const points = [...plot.lines.flatMap((line) => line.points), ...(plot.published?.points ?? [])];
  const values = points.map((point) => point.value).filter((value) => value > 0);
  return plot.log && values.length ? logarithmic(Math.min(...values), Math.max(...values)) : linear(Math.max(0, ...values));
}

/** Where each value stands, from 0 to 1, with half a step free at each end. */
function sharesOf({ stops }: SweepPlot): number[] {
  const first = stops[0]?.place ?? 0;
  const span = (stops.at(-1)?.place ?? 0) - first;
  const margin = 0.5 / stops.length;
  return stops.map((stop) => (span ? margin + ((stop.place - first) / span) * (1 - 2 * margin) : 0.5));
}

/** The lines of text that the values need under the axis. They lean when they would touch. */
function depthOf(plot: SweepPlot, width: number, em: number): number {
  const shares = sharesOf(plot);
  const widths = plot.stops.map((stop) => widthOf(stop.label, em));
  const touch = shares.some(
    (share, i) => (share - (shares[i - 1] ?? -1)) * width < ((widths[i] ?? 0) + (widths[i - 1] ?? 0) + em) / 2,
  );
  return touch ? Math.min(6, 1.3 + (0.75 * Math.max(...widths)) / em) : 1.2;
}

function Key({ name, look, shape }: { name: string; look: string; shape?: string }): JSX.Element {
  return (
    <li class={look}>
      <svg viewBox="-2.2 -2.2 4.4 4.4" aria-hidden="true">
        <path class="point" d={shape} />
      </svg>
      {name}
    </li>
  );
}

export function Lines({ plot }: { plot: SweepPlot }): JSX.Element {
  const [tip, point] = useState<{ x: number; y: number; text: string } | undefined>(undefined);
  const endless = plot.lines.some((line) => line.points.some((p) => p.never));
  const shares = sharesOf(plot);

  function draw(area: Area): JSX.Element {
    const { em } = area;
    const x = (stop: number): number => area.left + (shares[stop] ?? 0) * (area.right - area.left);
    const y = (p: SweepPoint): number => (p.never ? area.top - 1.8 * em : area.y(p.value));
    const slanted = depthOf(plot, area.right - area.left, em) > 1.2;
    const place = (p: SweepPoint): string => `translate(${x(p.stop)} ${y(p)}) scale(${0.36 * em})`;
    const describe = (line: SweepLine, p: SweepPoint): string =>
      t("plot.point", { line: line.name, stop: plot.stops[p.stop]?.label ?? "", value: p.text });
    const tipAt = (line: SweepLine, p: SweepPoint): Record<string, () => void> =>
      pointing({ x: x(p.stop), y: y(p), text: describe(line, p) }, point);
    const { published } = plot;
    return (
      <>
        {endless && (
          <text x={area.left - em / 2} y={area.top - 1.5 * em} text-anchor="end">
            {t("plot.never")}
          </text>
        )}
        {plot.stops.map((stop, i) => (
          <g key={i} transform={`translate(${x(i)} ${area.bottom})`}>
            <line class="base" y2={em / 3} />
            <text
              transform={slanted ? `translate(${em / 3} ${em}) rotate(-50)` : `translate(0 ${1.4 * em})`}
              text-anchor={slanted ? "end" : "middle"}
            >
              {stop.label}
            </text>
          </g>
        ))}
        <g class="published">
          {published?.points.map((p) => (
            <path key={p.text} class="point" d={DIAMOND} transform={place(p)} {...tipAt(published, p)} />
          ))}
        </g>
        {plot.lines.map((line, n) => (
          <g key={line.name} class={`series-${n}`}>
            {line.points.map((p, i) => {
              const before = line.points[i - 1];
              const look = p.never || before?.never ? "trace endless" : "trace";
              return before && <line key={i} class={look} x1={x(before.stop)} y1={y(before)} x2={x(p.stop)} y2={y(p)} />;
            })}
            {line.points.map((p) => (
              <a key={p.stop} href={p.run && labHref(p.run)} aria-label={describe(line, p)} {...tipAt(line, p)}>
                <circle class="hit" cx={x(p.stop)} cy={y(p)} r={0.7 * em} />
                <path class="point" d={SHAPES[n]} transform={place(p)} />
              </a>
            ))}
          </g>
        ))}
        {published?.points.map((p) => (
          <text
            key={p.text}
            class="cited wide-only"
            x={Math.min(x(p.stop) + em, area.width - 0.9 * widthOf(p.text, em))}
            y={y(p) - (p.stop === plot.stops.length - 1 ? 1.1 : 0.4) * em}
          >
            {p.text}
          </text>
        ))}
        {tip && <Tip area={area} {...tip} />}
      </>
    );
  }

  return (
    <div class="plot">
      <Chart
        reading={plot.reading}
        up={plot.log ? t("plot.log", { axis: plot.up }) : plot.up}
        across={plot.across}
        scale={scaleOf(plot)}
        above={endless ? 2.4 : 0.4}
        below={(width, em) => depthOf(plot, width, em)}
      >
        {draw}
      </Chart>
      <ul class="keys">
        {plot.lines.map((line, n) => (
          <Key key={line.name} name={line.name} look={`series-${n}`} shape={SHAPES[n]} />
        ))}
        {plot.published && <Key name={plot.published.name} look="published" shape={DIAMOND} />}
      </ul>
    </div>
  );
}
