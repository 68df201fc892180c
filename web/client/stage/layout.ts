// Places a cluster's nodes on the stage. Each side of the network gets a rectangle of its own, called an island.
// layOut tries the sizes of node from the largest down, and for each size tries the islands in ever fewer columns.
// Within an island the nodes stand in a ring or in rows. The first arrangement in which nothing overlaps is used.

import type { Size } from "../hooks";
import type { Setup } from "../wire";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point, Size {}

/** How large nodes are drawn, and the room that each needs with its labels. */
export interface Scale {
  radius: number;
  font: number;
  /** Lines of caption. */
  lines: number;
  chips: boolean;
  width: number;
  above: number;
  below: number;
}

export interface Island extends Box {
  nodes: number[];
}

export interface Layout {
  scale: Scale;
  islands: Island[];
  /** By node. */
  places: Point[];
  /** By node: how wide its caption may be. */
  widths: number[];
  /** The font size of the islands' labels, and how many lines they may take. */
  label: { font: number; lines: number };
}

const GAP = 22;
const PAD = 4;

export function chipSize(scale: Scale): number {
  return Math.round(scale.font * 1.2);
}

function scaleOf(radius: number, font: number, lines: number, chips: boolean): Scale {
  const width = lines ? font * (lines === 1 ? 10.2 : 6.8) : radius * (chips ? 3.6 : 2.7);
  const below = radius * 1.32 + (lines && lines * font * 1.25 + 2) + (chips ? font * 1.2 + 3 : 0);
  return { radius, font, lines, chips, width, above: radius * 1.58, below };
}

/** The sizes to try, from the largest down. zoom is the page's text size, where 1 is usual. */
function scales(zoom: number, chips: boolean): Scale[] {
  const narrow = [
    [22, 12, 2],
    [19, 11, 1],
    [19, 11, 2],
    [16, 10.5, 1],
    [16, 10.5, 2],
    [14, 10, 2],
  ] as const;
  return [
    ...[46, 40, 35, 31, 28, 25, 22].filter((r) => r <= 35 * zoom).map((r) => scaleOf(r, Math.max(12, r * 0.45), 1, chips)),
    ...narrow.map(([radius, font, lines]) => scaleOf(radius, font, lines, chips)),
    ...(chips ? [17, 14].map((r) => scaleOf(r, 9, 0, true)) : []),
    ...[20, 17, 14, 12, 10, 8, 6, 4].map((r) => scaleOf(r, 0, 0, false)),
  ];
}

/** Spaces nodes evenly around an ellipse, unless two would touch. */
function ring(count: number, room: Box, scale: Scale): Point[] | undefined {
  const height = scale.above + scale.below;
  const free = { x: (room.width - scale.width) / 2, y: (room.height - height) / 2 };
  if (free.x < 0 || free.y < 0) return undefined;
  const rx = Math.min(free.x, Math.max(free.y * 2.5, (scale.width * count) / 4.2));
  const ry = Math.min(free.y, Math.max(rx * 1.3, height));
  const SAMPLES = 720;
  const at = (i: number): Point => ({
    x: rx * Math.sin((2 * Math.PI * i) / SAMPLES),
    y: -ry * Math.cos((2 * Math.PI * i) / SAMPLES),
  });
  // A few nodes look best at equal angles; a crowd needs equal room along the rim.
  const lengths = [0];
  for (let i = 1; i <= SAMPLES; i++) {
    const [a, b] = [at(i - 1), at(i)];
    const step = count <= 6 ? 1 : Math.max(Math.abs(a.x - b.x) / scale.width, Math.abs(a.y - b.y) / height);
    lengths.push((lengths[i - 1] ?? 0) + step);
  }
  const total = lengths[SAMPLES] ?? 0;
  const points = Array.from({ length: count }, (_, i) => at(lengths.findIndex((length) => length >= (total * i) / count)));
  const top = Math.min(...points.map((p) => p.y));
  const stretch = count > 1 && count <= 6 ? (2 * ry) / (Math.max(...points.map((p) => p.y)) - top || 1) : 1;
  const middle = room.y + scale.above + free.y;
  const placed = points.map((p) => ({
    x: room.x + room.width / 2 + p.x,
    y: count > 1 ? middle - ry + (p.y - top) * stretch : middle,
  }));
  const touch = (a: Point, b: Point): boolean => a !== b && Math.abs(a.x - b.x) < scale.width && Math.abs(a.y - b.y) < height;
  return placed.some((a) => placed.some((b) => touch(a, b))) ? undefined : placed;
}

/** Places the nodes in rows, wrapping a row that is too long. Returns undefined if they do not fit. */
function grid(rows: number[][], room: Box, scale: Scale): Map<number, Point> | undefined {
  const across = Math.floor(room.width / scale.width);
  if (across < 1) return undefined;
  const lines = rows.flatMap((row) => {
    const each = Math.ceil(row.length / Math.ceil(row.length / across));
    return Array.from({ length: Math.ceil(row.length / each) }, (_, i) => row.slice(i * each, (i + 1) * each));
  });
  const height = scale.above + scale.below;
  const spare = room.height - lines.length * height;
  if (spare < 0) return undefined;
  const between = Math.min(spare / lines.length, height);
  const top = room.y + (spare - between * (lines.length - 1)) / 2 + scale.above;
  const places = new Map<number, Point>();
  for (const [row, line] of lines.entries()) {
    const pitch = Math.min(room.width / line.length, scale.width * 1.9);
    for (const [i, id] of line.entries()) {
      places.set(id, { x: room.x + room.width / 2 + (i - (line.length - 1) / 2) * pitch, y: top + row * (height + between) });
    }
  }
  return places;
}

/** Shares the stage out among the sides, in rows of so many columns. */
function islands(sides: number[][], columns: number, size: Size): Island[] {
  const gap = sides.length > 6 ? PAD : GAP;
  const rows = Array.from({ length: Math.ceil(sides.length / columns) }, (_, i) => sides.slice(i * columns, (i + 1) * columns));
  const weight = (side: number[]): number => Math.sqrt(side.length);
  const shares = (weights: number[], length: number): number[] => {
    const total = weights.reduce((a, b) => a + b);
    return weights.map((w) => ((length - gap * (weights.length - 1)) * w) / total);
  };
  const heights = shares(
    rows.map((row) => Math.max(...row.map(weight))),
    size.height,
  );
  let y = 0;
  return rows.flatMap((row, r) => {
    const widths = shares(row.map(weight), size.width);
    const height = heights[r] ?? 0;
    let x = 0;
    const placed = row.map((nodes, i) => {
      const island = { nodes, x, y, width: widths[i] ?? 0, height };
      x += island.width + gap;
      return island;
    });
    y += height + gap;
    return placed;
  });
}

/** The room between a node's neighbours and the edges of its island. */
function captionWidth({ islands, places, scale }: Layout, id: number): number {
  const own = places[id];
  const island = islands.find(({ nodes }) => nodes.includes(id));
  if (!own || !island) return scale.width;
  const level = places.filter((other) => other !== own && Math.abs(other.y - own.y) < scale.above + scale.below);
  const edges = [own.x - island.x, island.x + island.width - own.x].map((half) => 2 * half - PAD);
  return Math.min(...edges, ...level.map((other) => Math.abs(other.x - own.x))) - 3;
}

export function islandAt(layout: Layout, p: Point): number {
  return layout.islands.findIndex((i) => p.x >= i.x && p.x <= i.x + i.width && p.y >= i.y && p.y <= i.y + i.height);
}

/**
 * Places every node, at the largest scale at which nothing overlaps.
 * A cluster whose nodes all have the same row stands in a ring.
 */
export function layOut(sides: number[][], setup: Setup, size: Size, zoom: number): Layout {
  const rowOf = setup.nodes.map((node) => node.row);
  const rowNumbers = [...new Set(rowOf)].sort();
  // Sides keep the order in which their nodes stood before the split, and so drift apart without crossing.
  const across = (id: number): number => {
    const row = rowOf.flatMap((r, other) => (r === rowOf[id] ? [other] : []));
    const share = row.indexOf(id) / row.length;
    return rowNumbers.length === 1 ? Math.sin(2 * Math.PI * share) : share + 0.5 / row.length;
  };
  const middle = (side: number[]): number => side.reduce((sum, id) => sum + across(id), 0) / side.length;
  const inPlace = sides.toSorted((a, b) => middle(a) - middle(b));
  let fallback: Layout | undefined;
  for (const scale of scales(zoom, setup.chips)) {
    for (let columns = sides.length; columns >= 1; columns--) {
      const spread = islands(inPlace, columns, size);
      const boxes = sides.flatMap((side) => spread.filter((island) => island.nodes === side));
      const font = Math.max(11, Math.min(scale.font, 14 * zoom));
      const narrow = boxes.some((box) => box.width < font * 15);
      const label = { font, lines: sides.length < 2 || scale.radius < 8 ? 0 : narrow ? 2 : 1 };
      const layout: Layout = { scale, islands: boxes, places: [], widths: [], label };
      const margin = scale.radius >= 25 ? 2 * PAD : PAD;
      const header = margin + label.lines * font * 1.3 + (label.lines && margin - PAD);
      const fits = boxes.every(({ nodes, ...box }) => {
        const room = { x: box.x + PAD, y: box.y + header, width: box.width - 2 * PAD, height: box.height - header - margin };
        const round = rowNumbers.length === 1 && nodes.length > 1 ? ring(nodes.length, room, scale) : undefined;
        // Messages in a ring cross no other node, so a smaller ring is preferred to larger rows, above all for a whole cluster.
        const ringOnly = rowNumbers.length === 1 && nodes.length > 2 && scale.radius > (sides.length === 1 ? 10 : 22);
        const rows = rowNumbers.map((row) => nodes.filter((id) => rowOf[id] === row)).filter((row) => row.length);
        const lined = round || ringOnly ? undefined : grid(rows, room, scale);
        for (const [i, id] of nodes.entries()) layout.places[id] = round?.[i] ?? lined?.get(id) ?? { x: box.x, y: box.y };
        return round ?? lined;
      });
      if (fits) return { ...layout, widths: layout.places.map((_, id) => captionWidth(layout, id)) };
      fallback = { ...layout, places: rowOf.map((_, id) => layout.places[id] ?? { x: 0, y: 0 }) };
    }
  }
  return fallback as Layout;
}
