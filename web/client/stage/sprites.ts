import { reducedMotion } from "../hooks";
import { widthOf } from "../measure";
import type { AnimatedFlight, Cluster } from "../run/cluster";
import type { Player } from "../run/player";
import type { Gauge } from "../wire";
import { type Box, islandAt, type Layout, type Point, type Scale } from "./layout";
import { along, distance, type Route, route } from "./route";

/** A timer draining around a node. */
export interface RingSprite extends Point {
  radius: number;
  left: number;
  tone: string;
}

/** A message on its way, or dying where it was lost. */
export interface MessageSprite extends Point {
  flight: AnimatedFlight;
  tail: Point;
  radius: number;
  tone: string;
  alpha: number;
  dead: boolean;
  label?: Point & { text: string };
}

/** Everything on a stage that moves, at one instant. */
export interface Sprites {
  rings: RingSprite[];
  messages: MessageSprite[];
  font: number;
}

/** Wall time, in milliseconds: the least that any message takes, and how long a lost one lingers. */
const SHORTEST_FLIGHT = 260;
const FADE = 500;
const STOPPED = 1;
const TAIL = 26;
const MOST_LABELS = 10;
/** How much of a message shows while it passes a caption, which would otherwise be unreadable in a still picture. */
const UNDER_CAPTION = 0.3;

export function sprites(player: Player, cluster: Cluster, layout: Layout, viewer?: number): Sprites {
  const { places, scale } = layout;
  const font = Math.max(11, Math.round(scale.font * 0.9));
  const messages = messageSprites(player, cluster, layout, viewer);
  labelMessages(messages, cluster, layout, font);
  return { rings: ringSprites(player.time, cluster, places, scale, viewer), messages, font };
}

function ringSprites(time: number, cluster: Cluster, places: Point[], scale: Scale, viewer?: number): RingSprite[] {
  const rings: RingSprite[] = [];
  for (const node of cluster.timers) {
    const place = places[node.id];
    if (!place || (viewer !== undefined && viewer !== node.id)) continue;
    const add = (gauge: Gauge | undefined, radius: number, tone: string): void => {
      const left = gauge ? (gauge.to - time) / (gauge.to - gauge.from) : 0;
      if (left > 0) rings.push({ ...place, radius: scale.radius * radius, left: Math.min(1, left), tone });
    };
    add(node.ring, 1.2, node.paused ? "muted" : (cluster.setup.roles[node.role]?.tone ?? ""));
    add(node.bar, node.ring ? 1.36 : 1.2, "good");
  }
  return rings;
}

/** How far a stopped message gets: to the tear at the edge of its island, or else to the middle of its link. */
function stopOf(layout: Layout, flight: AnimatedFlight, way: Route): number {
  const home = layout.islands.findIndex(({ nodes }) => nodes.includes(flight.from));
  if (layout.islands[home]?.nodes.includes(flight.to)) return 0.5;
  const step = 4 / (distance(way.from, way.to) || 1);
  let share = 0;
  while (share < 0.9 && islandAt(layout, along(way, share)) === home) share += step;
  return Math.min(0.9, share + 2 * step);
}

/** The width of a node with its caption. */
const breadth = (scale: Scale): number => Math.min(scale.width, scale.radius * 3.8);

function onCaption(point: Point, node: Point, scale: Scale): boolean {
  const depth = point.y - node.y;
  return scale.lines > 0 && depth > scale.radius && depth < scale.below && Math.abs(point.x - node.x) < breadth(scale) / 2;
}

function messageSprites(player: Player, cluster: Cluster, layout: Layout, viewer?: number): MessageSprite[] {
  const { places, scale } = layout;
  const { time, wall } = player;
  const messages: MessageSprite[] = [];
  for (const flight of cluster.flights.values()) {
    if (flight.sent > time) continue;
    flight.leftAt ??= wall;
    // A node cannot tell what became of what it sent, nor see what never reached it.
    const landing = viewer === undefined ? flight.landing : undefined;
    const seen = viewer === undefined || flight.from === viewer || (flight.to === viewer && !flight.landing);
    const way = route(places, flight.from, flight.to, scale.radius);
    const end = landing === STOPPED ? stopOf(layout, flight, way) : 1;
    const share = Math.min((time - flight.sent) / (flight.arrives - flight.sent), (wall - flight.leftAt) / SHORTEST_FLIGHT, end);
    flight.endedAt = share < end ? undefined : (flight.endedAt ?? wall);
    const faded = (wall - (flight.endedAt ?? wall)) / FADE;
    if (time >= flight.arrives && share >= end && (!landing || faded >= 1)) cluster.flights.delete(flight.id);
    else if (seen && faded < 1) {
      const kind = cluster.setup.messages[flight.kind];
      const head = reducedMotion.matches ? end * 0.9 : share;
      const tail = reducedMotion.matches ? 0 : Math.max(0, share - TAIL / (distance(way.from, way.to) || 1));
      const at = along(way, head);
      const hidden = !reducedMotion.matches && share < end && places.some((place) => onCaption(at, place, scale));
      messages.push({
        ...at,
        flight,
        tail: along(way, tail),
        radius: Math.max(2.5, scale.radius * (kind?.decisive ? 0.21 : 0.13)),
        tone: kind?.tone ?? "",
        alpha: (kind?.decisive ? 1 : 0.5) * (hidden ? UNDER_CAPTION : 1 - faded),
        dead: share >= end,
      });
    }
  }
  return messages;
}

/** Names the decisive messages that have free space above them. */
function labelMessages(messages: MessageSprite[], cluster: Cluster, layout: Layout, font: number): void {
  const { places, scale } = layout;
  const taken: Box[] = places.map((p) => ({
    x: p.x - breadth(scale) / 2,
    y: p.y - scale.above,
    width: breadth(scale),
    height: scale.above + scale.below,
  }));
  const overlap = (a: Box, b: Box): boolean =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  for (const message of messages) {
    const kind = cluster.setup.messages[message.flight.kind];
    if (!kind?.decisive || message.dead || taken.length >= places.length + MOST_LABELS) continue;
    const width = widthOf(kind.name, font);
    const box = { x: message.x - width / 2, y: message.y - message.radius - font * 1.3, width, height: font * 1.2 };
    const [left, right] = [box, { x: box.x + width, y: box.y }].map((corner) => islandAt(layout, corner));
    if (left === -1 || left !== right || taken.some((other) => overlap(box, other))) continue;
    taken.push(box);
    message.label = { x: message.x, y: box.y + font * 0.9, text: kind.name };
  }
}
