import type { Drawing, Shape, StoryEvent, StoryPiece } from "../wire";

/** A page's pieces as one. */
export interface Stacked {
  drawing: Drawing;
  events: StoryEvent[];
}

/** Puts each episode's pieces where the episode before ends, and joins the lines and areas that run on. */
export function stack(pieces: StoryPiece[]): Stacked {
  const drawing: Drawing = { ...(pieces[0]?.drawing as Drawing), shapes: [], captions: [], progress: [] };
  const { shapes, captions, progress } = drawing;
  let top = 0;
  const lower = ([x, y]: Shape["from"]): Shape["from"] => [x, y + top];
  for (const piece of pieces) {
    const part = piece.drawing as Drawing;
    for (const shape of part.shapes) {
      const { kind, from, moment, journey } = shape;
      const to = shape.to && lower(shape.to);
      const begun = moment < 0 && !journey && shapes.findLast((other) => other.kind === kind && other.from[0] === from[0]);
      if (begun) begun.to = to;
      else shapes.push({ ...shape, from: lower(from), to });
    }
    for (const caption of part.captions) captions.push({ ...caption, start: caption.start + top });
    // The lines stand still between two episodes, each of which starts with its heads.
    const last = progress.at(-1);
    if (last && part.heads.length) progress.push({ ...last, at: (part.progress[0]?.at ?? 0) - 1 });
    for (const { at, reach } of part.progress) progress.push({ at, reach: reach + top });
    drawing.length = top + part.length;
    top += part.next;
  }
  return { drawing, events: pieces.flatMap(({ events }) => events ?? []) };
}
