// Measures text on a canvas, and fits it to a width.

/** The page's typeface, for canvases. */
export const TYPEFACE: string = getComputedStyle(document.documentElement).fontFamily;

const context = document.createElement("canvas").getContext("2d");
if (context) context.font = `700 100px ${TYPEFACE}`;
const MOST_MEASURED = 2000;
const measured = new Map<string, number>();

/** A text's width in bold, which is the most that it can need. It costs the browser no layout. */
export function widthOf(text: string, fontSize: number): number {
  const ems = measured.get(text) ?? (context?.measureText(text).width ?? 0) / 100;
  if (measured.size > MOST_MEASURED) measured.clear();
  measured.set(text, ems);
  return ems * fontSize;
}

/** Shortens a text to a width. */
export function clip(text: string, fontSize: number, width: number): string {
  if (widthOf(text, fontSize) <= width) return text;
  let kept = text;
  while (kept && widthOf(`${kept}…`, fontSize) > width) kept = kept.slice(0, -1);
  return kept && `${kept.trimEnd()}…`;
}

/** Breaks a text into at most two lines, at a separator if it has one. */
export function wrap(text: string, fontSize: number, width: number, most: number): string[] {
  if (most < 2 || widthOf(text, fontSize) <= width) return [clip(text, fontSize, width)];
  const middle = text.length / 2;
  const spaces = [...text.matchAll(text.match(/ · |, |，/) ? / · |, |，/g : / /g)];
  const nearest = spaces.sort((a, b) => Math.abs(a.index - middle) - Math.abs(b.index - middle))[0];
  const at = nearest?.index ?? Math.ceil(middle);
  return [text.slice(0, at), text.slice(at + (nearest?.[0].length ?? 0))].map((line) => clip(line, fontSize, width));
}
