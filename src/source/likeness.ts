import { bagOf, type Bag } from '../change/lists.js';
import { isLiteral } from './conditions.js';

/** Words that nearly all tests contain, and that so say nothing about how alike two tests are. */
const COMMON =
  /^(\W+|t|self|this|const|let|var|def|fn|func|function|async|await|return|if|new|void|got|want|is|not|to|be|eq|expect|require|(assert|refute|to[A-Z]|must_)\w*|(deep)?(strict)?equals?|Equal|isEqualTo|(deep)?[sS]trictEqual|deepEqual|Errorf?|Fatalf?|testing|T)$/;

export const contentOf = (words: readonly string[]): string[] =>
  words.filter((text) => text.startsWith('"') || !COMMON.test(text));

export const literalsOf = (words: readonly string[]): string[] => words.filter(isLiteral);

const adjacent = (words: readonly string[]): string[] => words.slice(1).map((text, at) => `${words[at] ?? ''} ${text}`);

/** Each word with the next, for a likeness to which their order matters. */
export const pairsOf = (words: readonly string[]): Bag => bagOf(adjacent(words));

/** Counts the words and each pair of adjacent words, so that their order has some effect on likeness. */
export function fingerprintOf(words: readonly string[]): Bag {
  const content = contentOf(words).slice(0, 400);
  return bagOf([...content, ...adjacent(content)]);
}

const sizeOf = memoised((bag: Bag) => [...bag.values()].reduce((sum, count) => sum + count, 0));

function shared(a: Bag, b: Bag): number {
  let count = 0;
  for (const [text, times] of a) count += Math.min(times, b.get(text) ?? 0);
  return count;
}

/** From 0 for bags with nothing in common to 1 for equal ones. */
export const likeness = (a: Bag, b: Bag): number => (2 * shared(a, b)) / (sizeOf(a) + sizeOf(b) || 1);

/** How much of `a` is in `b`, from 0 to 1. */
export const coverage = (a: Bag, b: Bag): number => shared(a, b) / (sizeOf(a) || 1);

export function memoised<T extends object, R>(make: (item: T) => R): (item: T) => R {
  const known = new WeakMap<T, R>();
  return (item) => {
    const value = known.get(item) ?? make(item);
    known.set(item, value);
    return value;
  };
}
