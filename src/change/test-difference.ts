// Tells which tests of one run are which of another, although names change, and what became of each.
import { Pairing } from './pairing.js';
import type { TestEdits } from './test-edits.js';
import { keyOf, titleOf } from './test-id.js';
import type { TestReport, TestResult } from './test-report.js';

export interface TestDifference {
  /** They failed before, and pass now. */
  fixed: TestResult[];
  /** They passed before, and fail now. */
  broken: TestResult[];
  /** They ran before, and no longer do. */
  lost: TestResult[];
  /** They did not run before. */
  added: TestResult[];
}

export const NO_TESTS: TestReport = { tests: [], unloaded: [], stoppedEarly: false, unreadable: [] };

export const mergeReports = (reports: readonly TestReport[]): TestReport => ({
  tests: reports.flatMap(({ tests }) => tests),
  unloaded: reports.flatMap(({ unloaded }) => unloaded),
  unreadable: reports.flatMap(({ unreadable }) => unreadable),
  stoppedEarly: reports.some(({ stoppedEarly }) => stoppedEarly),
});

/** Undefined keeps a test out of a round of pairing. */
type Key = (test: TestResult) => string | undefined;

/** Pairs the tests that are left, one with one. Where several have a key, those with the same outcome go together. */
function pairBy(pairing: Pairing<TestResult>, keyBefore: Key, keyAfter = keyBefore): void {
  const withOutcome =
    (key: Key): Key =>
    (test) =>
      key(test)?.concat('\0', test.outcome);
  pairing.byKey(withOutcome(keyBefore), withOutcome(keyAfter)).byKey(keyBefore, keyAfter);
}

const ran = ({ outcome }: TestResult): boolean => outcome !== 'skipped';
const placeOf = ({ file = '' }: TestResult): string => file;
const withinFile = (test: TestResult): string => keyOf({ ...test, file: undefined });

/**
 * Pairs each test with itself, also where it has moved. A namesake is another test if the diff adds it and takes it from
 * nowhere, or if it `mayBeOld`: it may have been there all along, unreported.
 */
function pairSame(
  pairing: Pairing<TestResult>,
  edits: TestEdits,
  mayBeOld: (test: TestResult) => boolean,
): TestResult[] {
  const unlessNamesake =
    (key: Key): Key =>
    (test) =>
      (edits.wasAdded(test) || mayBeOld(test)) && !edits.removedFrom(test) ? undefined : key(test);
  pairBy(pairing, keyOf, (test) => (test.file === undefined && mayBeOld(test) ? undefined : keyOf(test)));
  pairBy(pairing, withinFile, unlessNamesake(withinFile));
  const added = [...pairing.now];
  pairBy(pairing, titleOf, unlessNamesake(titleOf));
  return added;
}

/** The keys of the tests that this one is a case or a subtest of. */
const wholesOf = ({ file, path, case: which }: TestResult): string[] =>
  path.slice(which === undefined ? 1 : 0).map((_, at) => keyOf({ file, path: path.slice(0, at + 1) }));

/** Whether a test was split into some of `others`, or merged into one of them. */
function splitOrMerged(others: readonly TestResult[]): (test: TestResult) => boolean {
  const [keys, wholes] = [new Set(others.map(keyOf)), new Set(others.flatMap(wholesOf))];
  return (test) => wholes.has(keyOf(test)) || wholesOf(test).some((key) => keys.has(key));
}

/**
 * A test whose title the diff removes may have been renamed, or merged with others. If the guardian has cleared that edit,
 * any new test will do in its place. Otherwise it needs a new test of its own, and so does one whose title is made at run
 * time, as from a table or the clock. A test that is still written, and did not run, is lost.
 */
export function differenceOf(before: TestReport, after: TestReport, edits: TestEdits): TestDifference {
  const pairing = new Pairing(before.tests, after.tests);
  const unloaded = new Set(before.unloaded.map(({ file }) => file));
  const replacements = pairSame(pairing, edits, ({ file }) => file !== undefined && unloaded.has(file)).filter(ran);
  // A skipped test replaces nothing.
  for (const left of [pairing.old, pairing.now]) for (const test of left) if (!ran(test)) left.delete(test);

  pairBy(
    pairing,
    (test) => (edits.isWritten(test) || edits.removedFrom(test) ? undefined : placeOf(test)),
    (test) => (edits.wasAdded(test) ? undefined : placeOf(test)),
  );
  const isRewritten = (test: TestResult): boolean =>
    edits.removedFrom(test) !== undefined || (edits.isInChangedPlace(test) && !edits.isWritten(test));
  pairBy(pairing, (test) => (isRewritten(test) ? placeOf(test) : undefined), placeOf);
  // What is left of a file that was renamed.
  const places = new Set(after.tests.map(placeOf));
  const earlierPlaces = new Set(before.tests.map(placeOf));
  pairBy(
    pairing,
    (test) => (isRewritten(test) && !places.has(placeOf(test)) ? '' : undefined),
    (test) => (edits.isInChangedPlace(test) && !earlierPlaces.has(placeOf(test)) ? '' : undefined),
  );

  const isSplitOrMerged = splitOrMerged(replacements);
  const renewed = new Set(replacements.map(placeOf));
  const isReplaced = (test: TestResult): boolean => {
    if (isSplitOrMerged(test)) return true;
    const source = edits.removedFrom(test);
    // The title that another file has lost may be a namesake's.
    return Boolean(source?.isCleared) && (source?.place === test.file ? renewed.size > 0 : renewed.has(placeOf(test)));
  };
  const went = (from: TestResult['outcome'], to: TestResult['outcome']): TestResult[] =>
    [...pairing.pairs].flatMap(([old, now]) => (old.outcome === from && now.outcome === to ? [now] : []));
  return {
    fixed: went('failed', 'passed'),
    broken: went('passed', 'failed'),
    lost: [
      ...went('passed', 'skipped'),
      ...went('failed', 'skipped'),
      ...[...pairing.old].filter((test) => !isReplaced(test)),
    ],
    added: [...went('skipped', 'passed'), ...went('skipped', 'failed'), ...pairing.now],
  };
}

/**
 * Those of the `lost` tests that are not among those which other checks have `gained`. Each of those stands for one.
 * `unlisted` are the gains of checks that gave no whole list on the base.
 */
export function notMoved(
  lost: readonly TestResult[],
  gained: readonly TestResult[],
  unlisted: ReadonlySet<TestResult>,
  edits: TestEdits,
): TestResult[] {
  const passed = gained.filter(({ outcome }) => outcome === 'passed');
  const pairing = new Pairing(lost, passed);
  pairSame(pairing, edits, (test) => unlisted.has(test));
  return [...pairing.old];
}

/** Two tries on the same files as one report. A test that passed in either has passed, and is flaky if it failed in the other. */
export function bothTries(first: TestReport, second: TestReport): TestReport {
  const pairing = new Pairing(first.tests, second.tests);
  pairBy(pairing, keyOf);
  const flaky = new Set(
    [...pairing.pairs]
      .filter(([one, other]) => ran(one) && ran(other) && one.outcome !== other.outcome)
      .map(([, test]) => test),
  );
  return {
    ...second,
    tests: second.tests.map((test) =>
      flaky.has(test) ? { ...test, failure: undefined, outcome: 'passed', flaky: true } : test,
    ),
  };
}
