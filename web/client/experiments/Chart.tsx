import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../hooks";
import { widthOf } from "../measure";
import { formatNumber, type Scale } from "./scale";

/** Where a chart's marks go, in pixels. */
export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The size of the chart's text. */
  em: number;
  /** The width of the whole drawing. */
  width: number;
  y(value: number): number;
}

interface Props {
  /** The chart in words. */
  reading: string;
  up: string;
  across: string;
  scale: Scale;
  /** Lines of text to leave free above and below the marks. */
  above: number;
  below: (width: number, em: number) => number;
  children: (area: Area) => ComponentChildren;
}

/** Axes and a grid, drawn at the size that the page gives them so that text is never scaled. */
export function Chart({ reading, up, across, scale, above, below, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const em = box.current ? Number.parseFloat(getComputedStyle(box.current).fontSize) : 0;
  const left = Math.max(...scale.ticks.map((tick) => widthOf(formatNumber(tick), em)), 2.6 * em) + em / 2;
  const right = width - em / 2;
  const top = (2 + above) * em;
  const bottom = height - (2 + below(right - left, em)) * em;
  const y = (value: number): number => bottom - scale.share(value) * (bottom - top);
  return (
    <div class="chart" ref={box}>
      {width > 0 && (
        <svg width={width} height={height} role="group" aria-label={reading}>
          <text class="axis-name" x={0} y={em}>
            {up}
          </text>
          {scale.ticks.map((tick, i) => (
            <g key={i}>
              <line class={i ? "grid" : "base"} x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
              <text x={left - em / 2} y={y(tick) + em / 3} text-anchor="end">
                {formatNumber(tick)}
              </text>
            </g>
          ))}
          <text class="axis-name" x={(left + right) / 2} y={height - em / 3} text-anchor="middle">
            {across}
          </text>
          {children({ left, right, top, bottom, em, width, y })}
        </svg>
      )}
    </div>
  );
}

/** A label over a mark, shown while that is pointed at or has focus. */
export function Tip({ area, x, y, text }: { area: Area; x: number; y: number; text: string }): JSX.Element {
  const half = widthOf(text, area.em) / 2 + area.em / 4;
  const middle = Math.min(Math.max(x, half), area.width - half);
  const top = Math.max(0, y - 2.4 * area.em);
  return (
    <g class="tip">
      <rect x={middle - half} y={top} width={2 * half} height={1.8 * area.em} rx={area.em / 2} />
      <text x={middle} y={top + 1.25 * area.em} text-anchor="middle">
        {text}
      </text>
    </g>
  );
}

/** The handlers that tell a chart which of its marks is pointed at or has focus. */
export function pointing<Mark>(mark: Mark, point: (mark?: Mark) => void): Record<string, () => void> {
  const enter = (): void => point(mark);
  const leave = (): void => point();
  return { onPointerEnter: enter, onFocus: enter, onPointerLeave: leave, onBlur: leave };
}
