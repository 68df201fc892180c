import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../boot";
import { widthOf } from "../measure";
import type { Histogram, HistogramBar } from "../wire";
import { type Area, Chart, pointing, Tip } from "./Chart";
import { labHref } from "./links";
import { formatNumber, linear, roundStep } from "./scale";

/** The chart has room for at least this many bars, so that a single bar does not fill it. */
const FEWEST_SLOTS = 6;

interface Column {
  bar: HistogramBar;
  x: number;
  width: number;
  beyond: boolean;
}

/** Lays the bars side by side, and those off the scale apart at the right. */
function layOutBars(histogram: Histogram, area: Area): { columns: Column[]; slot: number; x: (value: number) => number } {
  const rooms = histogram.beyond.map((bar) => widthOf(bar.range, area.em) + area.em / 2);
  const end = area.right - rooms.reduce((sum, room) => sum + room, 0);
  const slot = (end - area.left) / Math.max(FEWEST_SLOTS, histogram.bars.length);
  const start = (area.left + end - slot * histogram.bars.length) / 2;
  const columns = histogram.bars.map((bar, i) => ({ bar, x: start + i * slot, width: slot, beyond: false }));
  let next = end;
  histogram.beyond.forEach((bar, i) => {
    const room = rooms[i] ?? 0;
    const width = Math.min(room / 2, Math.max(slot, area.em));
    columns.push({ bar, x: next + (room - width) / 2, width, beyond: true });
    next += room;
  });
  return {
    columns,
    slot,
    x: (value) => start + ((value - histogram.from) / histogram.width + (histogram.whole ? 0.5 : 0)) * slot,
  };
}

function ticksOf({ from, width, bars, whole, beyond }: Histogram, slot: number, em: number): number[] {
  const room = widthOf(formatNumber(from + width * (bars.length + 1)), em) + 1.5 * em;
  const step = roundStep(Math.max(1, room / slot) * width);
  // The last edge is left bare when another label stands next to it.
  const last = from + width * (bars.length - (whole ? 1 : beyond.length ? room / slot / 2 : 0));
  const ticks: number[] = [];
  for (let n = Math.ceil(from / step - 1e-6); bars.length && n * step <= last + width / 1e3; n++) ticks.push(Math.abs(n * step));
  return ticks;
}

/** The percentiles, each label on the lowest line where it touches no other. */
function Marks({ histogram, area, x }: { histogram: Histogram; area: Area; x: (value: number) => number }): JSX.Element {
  const taken: number[] = [];
  return (
    <g class="percentiles">
      {histogram.marks.map((mark) => {
        const half = widthOf(`${mark.name} ${mark.value}`, area.em) / 2;
        const middle = Math.min(Math.max(x(mark.at), area.left + half), area.width - half);
        let line = 0;
        while ((taken[line] ?? 0) > middle - half) line++;
        taken[line] = middle + half + area.em / 2;
        const y = area.top - (0.7 + 1.2 * line) * area.em;
        return (
          <g key={mark.name}>
            <line x1={x(mark.at)} x2={x(mark.at)} y1={area.top - 0.3 * area.em} y2={area.bottom} />
            <text x={middle} y={y} text-anchor="middle">
              {mark.name} <tspan>{mark.value}</tspan>
            </text>
          </g>
        );
      })}
    </g>
  );
}

export function Bars({ histogram }: { histogram: Histogram }): JSX.Element {
  const [pointed, point] = useState<number | undefined>(undefined);
  const counts = [...histogram.bars, ...histogram.beyond].map((bar) => bar.count);
  const total = formatNumber(counts.reduce((sum, count) => sum + count, 0));
  const describe = (bar: HistogramBar): string => t("histogram.bar", { range: bar.range, count: formatNumber(bar.count), total });

  function draw(area: Area): JSX.Element {
    const { columns, slot, x } = layOutBars(histogram, area);
    // A bar is at least 3 pixels high, because a rare outcome is often the interesting one.
    const topOf = (bar: HistogramBar): number => Math.min(area.y(bar.count), area.bottom - 3);
    const tip = columns[pointed ?? -1];
    return (
      <>
        {ticksOf(histogram, slot, area.em).map((tick) => (
          <g key={tick}>
            <line class="base" x1={x(tick)} x2={x(tick)} y1={area.bottom} y2={area.bottom + area.em / 3} />
            <text
              x={Math.min(x(tick), area.width - widthOf(formatNumber(tick), area.em) / 2)}
              y={area.bottom + 1.4 * area.em}
              text-anchor="middle"
            >
              {formatNumber(tick)}
            </text>
          </g>
        ))}
        {columns.map(({ bar, x, width, beyond }, i) => {
          const gap = Math.min(width / 12, 6);
          return (
            bar.count > 0 && (
              <a
                key={i}
                class={beyond ? "bar beyond" : "bar"}
                href={bar.run && labHref(bar.run)}
                aria-label={describe(bar)}
                {...pointing(i, point)}
              >
                <rect class="hit" x={x} width={width} y={area.top} height={area.bottom - area.top} />
                <rect class="ink" x={x + gap} width={width - 2 * gap} y={topOf(bar)} height={area.bottom - topOf(bar)} rx={2} />
                {beyond && (
                  <text x={x + width / 2} y={area.bottom + 1.4 * area.em} text-anchor="middle">
                    {bar.range}
                  </text>
                )}
              </a>
            )
          );
        })}
        <Marks histogram={histogram} area={area} x={x} />
        {tip && <Tip area={area} x={tip.x + tip.width / 2} y={topOf(tip.bar)} text={describe(tip.bar)} />}
      </>
    );
  }

  return (
    <Chart
      reading={histogram.reading}
      up={t("histogram.up")}
      across={histogram.axis}
      scale={linear(Math.max(...counts), 1)}
      above={2}
      below={() => 1.2}
    >
      {draw}
    </Chart>
  );
}
