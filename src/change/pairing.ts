import { groupBy } from './lists.js';

/** Pairs old items with new ones in passes. `old` and `now` hold the items that have no partner yet. */
export class Pairing<T> {
  readonly pairs = new Map<T, T>();
  readonly old: Set<T>;
  readonly now: Set<T>;

  constructor(old: Iterable<T>, now: Iterable<T>) {
    this.old = new Set(old);
    this.now = new Set(now);
  }

  private join(old: T, now: T): void {
    if (!this.old.has(old) || !this.now.delete(now)) return;
    this.old.delete(old);
    this.pairs.set(old, now);
  }

  /** In their order, where several have a key. One whose key is undefined sits this pass out. */
  byKey(keyOf: (item: T) => string | undefined, keyOfNew = keyOf): this {
    if (this.old.size === 0) return this;
    const waiting = groupBy([...this.now].reverse(), keyOfNew);
    waiting.delete(undefined);
    for (const item of this.old) {
      const partner = waiting.get(keyOf(item))?.pop();
      if (partner !== undefined) this.join(item, partner);
    }
    return this;
  }

  /** Best pairs first. In a very large change, each item is tried only against those at about its own position. */
  byScore(score: (old: T, now: T) => number, least: number): this {
    const [olds, nows] = [[...this.old], [...this.now]];
    const reach = Math.max(3, Math.floor(20_000 / olds.length));
    const scored = olds.flatMap((old, at) => {
      const middle = Math.floor((at * nows.length) / olds.length);
      return nows
        .slice(Math.max(0, middle - reach), middle + reach)
        .map((now) => ({ old, now, value: score(old, now) }));
    });
    for (const { old, now } of scored.filter(({ value }) => value >= least).sort((a, b) => b.value - a.value))
      this.join(old, now);
    return this;
  }
}
