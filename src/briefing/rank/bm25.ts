import type { Bag } from './words.js';

/** Each term of the request, and its weight. */
export type Query = ReadonlyMap<number, number>;

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;

/** Each bag's BM25 score divided by the best one, so that short and long requests both score from 0 to 1. */
export function bm25(query: Query, bags: readonly Bag[]): number[] {
  // Most terms are not in the query. A table of their low 16 bits rules them out faster than the map can.
  const asked = new Uint8Array(0x10000);
  for (const term of query.keys()) asked[term & 0xffff] = 1;
  const holders = new Map<number, number>();
  for (const { pairs } of bags) {
    for (let at = 0; at < pairs.length; at += 2) {
      const term = pairs[at] ?? 0;
      if (asked[term & 0xffff] && query.has(term)) holders.set(term, (holders.get(term) ?? 0) + 1);
    }
  }
  const worth = new Map<number, number>();
  for (const [term, held] of holders) {
    worth.set(term, (query.get(term) ?? 0) * Math.log(1 + (bags.length - held + 0.5) / (held + 0.5)));
  }
  const usual = bags.reduce((sum, bag) => sum + bag.words, 0) / bags.length || 1;
  return shares(
    bags.map(({ pairs, words }) => {
      const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * words) / usual);
      let score = 0;
      for (let at = 0; at < pairs.length; at += 2) {
        const term = pairs[at] ?? 0;
        const count = pairs[at + 1] ?? 0;
        if (asked[term & 0xffff]) score += ((worth.get(term) ?? 0) * count) / (count + damping);
      }
      return score;
    }),
  );
}

export function shares(scores: readonly number[]): number[] {
  const best = scores.reduce((a, b) => Math.max(a, b), 0) || 1;
  return scores.map((score) => score / best);
}
