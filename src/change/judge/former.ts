// Finds the base's source behind a test that fails on the new code.
import { groupBy } from '../lists.js';
import type { Expectation, Proof } from '../proof.js';
import type { FormerTest, Reading } from '../reading.js';
import { byKey, keyOf, plainTitle, type TestId } from '../test-id.js';
import { namesOf } from '../test-lists.js';
import type { TestResult } from '../test-report.js';

const MOST_EXPECTATIONS = 4;

/** The innermost test of the source that has one of this result's titles. A case of a table has none of its own. */
function formerOf({ former }: Pick<Reading, 'former'>): (test: TestId) => FormerTest[] {
  const byTitle = groupBy(former, ({ title }) => plainTitle(title));
  return ({ file, path }) =>
    path
      .map((title) => byTitle.get(plainTitle(title)) ?? [])
      .map((all) => all.filter((one) => file === undefined || one.place === file || one.file.startsWith(`${file}/`)))
      .findLast((all) => all.length > 0) ?? [];
}

/** What may go, because it tested code that the change removes. */
export interface Orphans {
  has: (test: TestId) => boolean;
  /** Without a title, it asks whether all the tests of the file are such. */
  isIn: (file: string, title?: string) => boolean;
}

/**
 * The source must use a name that is gone, and the trial must agree: `broken` on the new code for want of a name. A test
 * that gets a wrong result there has found a change of behaviour, and deleting it loses a test.
 */
export function orphansIn(reading: Reading, broken: readonly TestResult[]): Orphans {
  const sourcesOf = formerOf(reading);
  const tests = broken.filter((test) => {
    const sources = sourcesOf(test);
    const lacksName = (test.failure?.cause ?? 'missing-name') === 'missing-name';
    return lacksName && sources.length > 0 && sources.every(({ usesRemovedCode }) => usesRemovedCode);
  });
  const [keys, sources] = [byKey(tests), new Set(tests.flatMap(sourcesOf))];
  return {
    has: (test) => keys.has(keyOf(test)),
    isIn(file, title) {
      const meant = reading.former.filter((one) => one.file === file && (title ?? one.title) === one.title);
      return meant.length > 0 && meant.every((one) => sources.has(one));
    },
  };
}

/** The lines that each altered test had and has. Where its own are unchanged, its file or its data has the new values. */
function expectationsOf(reading: Reading, altered: readonly TestResult[]): Expectation[] {
  const sourcesOf = formerOf(reading);
  const isData = new Set(reading.testFiles.flatMap(({ path, isRead }) => (isRead ? [] : path)));
  const shown = new Map<string, Expectation>();
  for (const test of altered) {
    const sources = sourcesOf(test);
    const files = new Set([...sources.map(({ file }) => file), test.file]);
    const said = test.failure?.message ?? '';
    const quotes = ({ before }: { before: string }): boolean =>
      (before.match(/(?<=["'`])[^"'`\n]{3,}(?=["'`])|\d+/g) ?? []).some((value) => said.includes(value));
    const others = reading.rewrites.filter(({ file }) => files.has(file) || isData.has(file));
    const own = sources.flatMap(({ rewrites }) => rewrites);
    const unseen = own.filter(({ before }) => !shown.has(before));
    const rewrite = unseen.find(quotes) ?? own[0] ?? others.find(quotes) ?? others.find(({ file }) => isData.has(file));
    if (rewrite && !shown.has(rewrite.before))
      shown.set(rewrite.before, { name: test.name, before: rewrite.before, after: rewrite.after });
    if (shown.size === MOST_EXPECTATIONS) break;
  }
  return [...shown.values()];
}

export function alteredProof(
  reading: Reading,
  altered: readonly TestResult[],
  isGone: (test: TestResult) => boolean,
): Proof {
  const [kept, gone] = [altered.filter((test) => !isGone(test)), altered.filter(isGone)];
  const [first] = kept;
  return {
    reason: 'altered',
    tests: namesOf([...kept, ...gone]),
    example: first && { name: first.name, file: first.file, message: first.failure?.message ?? '' },
    expectations: expectationsOf(reading, kept),
    ...(gone.length > 0 && { removed: namesOf(gone) }),
  };
}
