import type { JSX } from "preact";
import type { Chip } from "./wire";

const MARKS = /[⟦⟧]/;

/** A sentence from the engine, without the marks around its nodes' names. */
export function plain(text: string): string {
  return text.split(MARKS).join("");
}

/** A sentence from the engine, with its nodes' names in bold. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return <>{text.split(MARKS).map((part, i) => (i % 2 ? <b key={i}>{part}</b> : part))}</>;
}

export function toneClass(tone?: string): string {
  return `tone-${tone || "plain"}`;
}

export function chipClass(chip: Chip): string {
  return `chip hue-${chip.hue && 1 + ((chip.hue - 1) % 6)}${chip.hollow ? " hollow" : ""}`;
}
