import type { Routine } from './routines.js';
import type { Token } from './syntax/tokens.js';

/** What an assertion says of its subject, whatever library it is written in. A 'row' is one case of a table. */
export type Relation =
  'equal' | 'close' | 'part' | 'bound' | 'either' | 'type' | 'truthy' | 'exists' | 'throws' | 'other' | 'row';

export interface Loop {
  /** Its variables. */
  names: string[];
  /** The words of what it runs over. */
  over: string[];
  /** For a loop that counts: the number that it stops before. */
  end?: number;
  runs: 'all' | 'some' | 'none';
}

/** An assertion as it is written in the code. */
export interface RawAssertion {
  relation: Relation;
  negated: boolean;
  /** The name or operator as written. For a bound, one of `<`, `<=`, `>` and `>=`. */
  matcher: string;
  subject: Token[];
  expected: Token[];
  tolerance?: number;
  /** The chain of calls that makes it. */
  call?: Token[];
  /** Or the whole condition that it is a part of. */
  condition?: Token[];
}

/** An assertion in the form in which two can be compared, with the circumstances in which it runs. */
export interface Assertion extends Omit<RawAssertion, 'subject' | 'expected' | 'call' | 'condition'> {
  raw: RawAssertion;
  /** The helpers whose calls lead to it, outermost first. */
  calls: Routine[];
  /** The loops around it in its test. */
  loops: Loop[];
  /** The words of the expression under test, with local variables replaced by their values. */
  subject: string[];
  /** If the subject is a part of a variable, such as `user.name`: its words with that variable replaced too. */
  origin?: string[];
  expected: string[];
  /** Equal for two assertions that mean the same. */
  key: string;
  /** Like `key`, before variables are replaced. */
  written: string;
  /** It passes whatever the code does, as `expect(1).toBe(1)` does. */
  vacuous: boolean;
  file: string;
  line: number;
  /** Why it cannot fail the test, as the end of a sentence. */
  dead?: string;
  conditional: boolean;
  /** It only guards the test's set-up, as `require.NoError(t, err)` does, and may be removed with that set-up. */
  incidental: boolean;
}

/** An assertion that the code makes without a matcher, as a doctest or a row of a table does. */
export function implied(relation: Relation, subject: Token[], expected: Token[] = []): RawAssertion {
  return { relation, negated: false, matcher: '', subject, expected };
}

export const wordsOf = ({ subject, expected }: Assertion): string[] => [...subject, ...expected];
export const isRow = ({ relation }: Assertion): boolean => relation === 'row';
export const canFail = ({ dead, vacuous }: Assertion): boolean => !dead && !vacuous;
export const isFirm = (one: Assertion): boolean => !isRow(one) && !one.incidental && canFail(one);

/** Something that keeps a test from running or from failing, such as a skip. */
export interface Mark {
  /** The end of a sentence that starts with the test's name. */
  reason: string;
  always: boolean;
}

/** A test, a named function beside tests, or the code of a file that is outside both. */
export interface Unit {
  kind: 'test' | 'helper' | 'script';
  name: string;
  suite: string;
  file: string;
  line: number;
  marks: Mark[];
  focused: boolean;
  /** Holds other tests. */
  isParent: boolean;
  /** It runs once for each of some cases, which may not be readable. */
  hasCases: boolean;
  /** For a helper: nothing in its file uses it. */
  unused: boolean;
  assertions: Assertion[];
  words: string[];
  /** For a declared test: its code, and the titles of the suites around it followed by its own, as they are written. */
  statements?: Token[];
  titles?: Token[][];
}

export const SKIPPED: Mark = { reason: 'is now skipped', always: true };
export const SOMETIMES: Mark = { reason: 'is now skipped under a condition', always: false };
export const MAY_FAIL: Mark = { reason: 'is now expected to fail', always: true };
export const UNCOLLECTED: Mark = { reason: 'is no longer collected', always: false };
export const SHADOWED: Mark = { reason: 'is now replaced by a later one of the same name', always: true };

export const SWALLOWED = 'can no longer fail, as its failure is caught';
export const UNREACHABLE = 'is no longer reached';
