/** A sentence of a catalog, with its `{name}` arguments filled in. */
export function fill(sentence: string, args: Record<string, string | number>): string {
  return sentence.replace(/\{(\w+)\}/g, (_, name: string) => String(args[name]));
}
