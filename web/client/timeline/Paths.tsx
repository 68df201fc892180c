import type { JSX } from "preact";

/** Joins shapes of one class into one path, since a long run has thousands. */
export class Paths {
  private byClass = new Map<string, string>();

  add(name: string, d: string): void {
    this.byClass.set(name, (this.byClass.get(name) ?? "") + d);
  }

  draw(): JSX.Element[] {
    return [...this.byClass].map(([name, d]) => <path key={name} class={name} d={d} />);
  }
}
