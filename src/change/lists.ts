export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The first item with each key. */
export const distinct = <T>(items: Iterable<T>, keyOf: (item: T) => unknown = JSON.stringify): T[] =>
  Array.from(groupBy(items, keyOf).values(), ([first]) => first);

/** How often each text occurs. */
export type Bag = Map<string, number>;

export function bagOf(words: readonly string[]): Bag {
  const bag: Bag = new Map();
  for (const text of words) bag.set(text, (bag.get(text) ?? 0) + 1);
  return bag;
}
