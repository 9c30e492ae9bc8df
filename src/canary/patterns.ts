/** In a pattern, stands for any text that holds no `WALL`. */
export const ANY = '\u0001';
export const WALL = '\0';

/** Finds the patterns that match the end of a text, in a time that does not grow with their number. */
export class Patterns<T> {
  // A trie of the patterns, read backwards. A node is a number, and the root is 0.
  private readonly edges = new Map<number, number>();
  private readonly holes = new Set<number>();
  private readonly values = new Map<number, T[]>();

  private static edge(node: number, character: string): number {
    return node * 0x10000 + character.charCodeAt(0);
  }

  add(pattern: string, value: T): void {
    let node = 0;
    for (let at = pattern.length - 1; at >= 0; at--) {
      const character = pattern.charAt(at);
      if (character === ANY && this.holes.has(node)) continue;
      const edge = Patterns.edge(node, character);
      node = this.edges.get(edge) ?? this.edges.size + 1;
      this.edges.set(edge, node);
      if (character === ANY) this.holes.add(node);
    }
    if (!this.values.get(node)?.push(value)) this.values.set(node, [value]);
  }

  /** The values of each pattern that matches, with the index in `text` from which it does. */
  *ending(text: string): Generator<[values: readonly T[], start: number]> {
    let nodes = new Set([0]);
    for (let at = text.length; at >= 0 && nodes.size > 0; at--) {
      const character = text.charAt(at - 1);
      const next = new Set<number>();
      for (const node of nodes) {
        const [hole, step] = [this.edges.get(Patterns.edge(node, ANY)), this.edges.get(Patterns.edge(node, character))];
        const values = this.values.get(node);
        if (values) yield [values, at];
        if (hole) nodes.add(hole);
        if (step) next.add(step);
        if (character !== WALL && this.holes.has(node)) next.add(node);
      }
      nodes = next;
    }
  }
}
