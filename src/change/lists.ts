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
