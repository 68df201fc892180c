/** A sentence of a catalog, with its `{name}` arguments filled in. `{name|one|many}` picks a word by a count. */
export function fill(sentence: string, args: Record<string, string | number>): string {
  return sentence.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name: string, one?: string, many?: string) => {
    const value = String(args[name]);
    return (value === "1" ? one : many) ?? value;
  });
}
