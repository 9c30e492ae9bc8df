import type { Edits } from '../source/edits.js';
import { memoised } from '../source/likeness.js';
import type { Assertion, RawAssertion, Unit } from '../source/model.js';
import type { ParsedFile } from '../source/style.js';
import type { Link } from '../source/syntax/chain.js';
import type { Token } from '../source/syntax/tokens.js';

/** An assertion that is to be made wrong. */
export interface Target extends RawAssertion {
  file: ParsedFile;
  /** The code around it. */
  block: Token[];
  links: Link[];
  /** The name and the arguments of its last link. */
  name: Token | undefined;
  args: Token[][];
}

/** The two sides of a comparison for equality. */
interface Sides {
  wanted: Token[];
  found: Token[];
  /** The one of them that is written last. */
  second: Token[];
  isOperator: boolean;
}

/** A call in an assertion: `owner.name(…)` or `name(…)`. */
export interface Callee {
  owner?: string;
  name: string;
  /** The module from which the first of these is imported. */
  from?: string;
}

/** How to make a language's assertions fail, and how to see that one shows nothing. Only the first is needed. */
export interface CanaryStyle {
  /** Makes one side of an equality wrong, in a way that still compiles. */
  wrongSide: (sides: Sides, target: Target) => Edits;
  /** The same for other forms, such as an expected exception. No edits at all say that nothing else should be tried. */
  wrongValue?: (target: Target) => Edits;
  /** Makes an assertion expect the opposite, with the same meaning of no edits. */
  opposite?: (target: Target) => Edits;
  /** Negates a condition, if not as `!(…)`. `expected` is what a call asserts of it. */
  negate?: (condition: Token[], target: Target, expected?: boolean) => Edits;
  /** Turns an expected `true` or `false` round, if it cannot just be replaced. */
  flip?: (literal: Token[], target: Target) => Edits;
  /** A call that asserts a condition may take something else before it. */
  conditionMayComeLater?: true;
  /** Whether a comparison may use an equality that the code under test defines. */
  mayBeOverloaded?: (assertion: RawAssertion) => boolean;
  /** Whether a call that looks like an assertion is sure to fail its test. */
  canBeTrusted?: (call: readonly Token[], imports: ReadonlyMap<string, string>) => boolean;

  /** Words that end a block early, besides `return` and its like. */
  leaves?: RegExp;
  /** Whether such a word counts inside the brackets of this statement. Without this, it always does. */
  leavesFromWithin?: (statement: readonly Token[]) => boolean;
  /** Whether a callback has to run for the test to pass. `before` and `after` are the `shapeOf` the code around it. */
  mustBeCalled?: (before: string, callback: Token, after: string, unit: Unit) => boolean;

  /** Each match has the groups `names` and `from`. */
  imports?: readonly RegExp[];
  /** The name of which an assertion says only that it exists, or has some member. */
  nameAskedFor?: (assertion: Assertion) => string | undefined;
  mocks?: {
    /** Matches a statement that imports or mocks. */
    words: RegExp;
    /** Takes the `textOf` a file's code outside its tests, and tells whether a test has replaced what it calls. */
    finder: (outside: string) => (callee: Callee, unit: Unit) => boolean;
  };
}

/** Whether a file's text matches, found out once for each file. */
export const mentions = (pattern: RegExp): ((file: ParsedFile) => boolean) =>
  memoised(({ text }: ParsedFile) => pattern.test(text));

/** What the groups of each match hold, with spaces between them. */
export const capturesOf = (patterns: readonly RegExp[], text: string): Set<string> =>
  new Set(patterns.flatMap((pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1).join(' '))));

/** A finder of mocks for which only a test's own code counts. The groups of `patterns` are an owner and a name. */
export function ownMocks(patterns: readonly RegExp[]): () => (callee: Callee, unit: Unit) => boolean {
  const mockedIn = memoised(({ words }: Unit) => capturesOf(patterns, words.join(' ')));
  return () => (callee, unit) => mockedIn(unit).has(`${callee.owner ?? ''} ${callee.name}`);
}
