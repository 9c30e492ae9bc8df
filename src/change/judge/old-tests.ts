// If tests that pass on the base fail on the new code, the change alters tested behaviour, whatever its diff looks like.
import {
  isWhole,
  outcomeFor,
  placesIn,
  reportIn,
  testsIn,
  testsThat,
  wasAskedFor,
  type Mixed,
  type Outcome,
  type Outcomes,
} from '../outcome.js';
import type { Need } from '../permissions.js';
import { placesAbsentOn, type Reading, type TestFile } from '../reading.js';
import { differenceOf, NO_TESTS } from '../test-difference.js';
import { UNEDITED } from '../test-edits.js';
import { onceEach } from '../test-id.js';
import { namesOf } from '../test-lists.js';
import type { TestResult } from '../test-report.js';

/** The changed files that the base's tests may depend on. */
export const olderFiles = ({ testFiles }: Reading): TestFile[] =>
  testFiles.filter(({ status, isConfig }) => status !== 'added' || isConfig);

/**
 * What the new code does to the tests that passed on the base, in the places that were tried. Where the check names no
 * tests, it fails as a whole or not at all.
 */
export function breakage(
  base: readonly Outcome[],
  tried: Outcome,
  choice: Omit<Mixed, 'outcomes'>,
): { tests: TestResult[]; failsWhole: boolean } {
  const onBase = outcomeFor(tried.result.name, base);
  const before = reportIn(onBase);
  if (tried.is === 'not-run' || onBase?.is !== 'ran') return { tests: [], failsWhole: false };
  if (!before) return { tests: [], failsWhole: onBase.passed && !tried.passed };
  const now = reportIn(tried) ?? NO_TESTS;
  const passed = before.tests.filter((test) => test.outcome === 'passed' && wasAskedFor(choice, test));
  const { broken, lost } = differenceOf({ ...before, tests: passed }, now, UNEDITED);
  const unloaded = new Set(now.unloaded.map(({ file }) => file));
  const isAllListed = !now.stoppedEarly && tried.tests.is !== 'incomplete';
  const gone = lost.filter(({ file = '' }) => isAllListed || unloaded.has(file));
  return { tests: [...broken, ...gone], failsWhole: false };
}

export interface OldTests {
  broken: TestResult[];
  /** Those of them that say something else now. The others only missed a name, and follow a rename or a move. */
  changed: TestResult[];
  /** Old tests were edited, and it is not known whether they would have passed as they were. */
  isUnknown: boolean;
  /** The checks that name no tests, and fail. */
  failedChecks: string[];
  /** The permission that an agent needs for this. */
  needs: Need[];
}

/** A test that only missed a name has not been seen to disagree with the new code, so only its source can tell. */
function saysSomethingElse({ testFiles, written, sourceOf, edits }: Reading): (test: TestResult) => boolean {
  const hasOtherData = testFiles.some(({ status, isRead, isConfig }) => status === 'edited' && !isRead && !isConfig);
  const places = new Set(written.map(({ place }) => place));
  return (test) =>
    (test.failure !== undefined && test.failure.cause !== 'missing-name') ||
    hasOtherData ||
    sourceOf(test) !== undefined ||
    (edits.removedFrom(test) !== undefined && (test.file === undefined ? places.size > 0 : places.has(test.file)));
}

export function judgeOldTests(reading: Reading, { base, oldTests }: Outcomes): OldTests {
  const tried = oldTests?.outcomes ?? [];
  const found = tried.map((each) => ({ check: each.result.name, ...breakage(base, each, oldTests ?? {}) }));
  const deleted = placesAbsentOn('head', reading);
  const withoutModule = testsThat('passed', base).filter(({ file = '' }) => oldTests && deleted.has(file));
  const broken = onceEach([...found.flatMap(({ tests }) => tests), ...withoutModule]);
  const failedChecks = found.flatMap(({ check, failsWhole }) => (failsWhole ? check : []));
  const files = olderFiles(reading);
  const rewritten = files.filter(({ status }) => status === 'edited' || status === 'deleted');
  // Nothing shows that an edit was harmless if the old tests ran on the base, and could not be run now.
  const isUnknown =
    rewritten.length > 0 && tried.some((each) => !isWhole(each) && isWhole(outcomeFor(each.result.name, base)));

  const places = placesIn(testsIn(base));
  const shared = files.filter(({ place }) => !places.has(place));
  // A broken test's own file, if that was changed. Otherwise it is a changed file that holds no test, such as a fixture.
  const changedFor = (test: TestResult): TestFile[] => {
    const near = test.file === undefined ? rewritten : files.filter(({ place }) => place === test.file);
    const naming = new Set(reading.edits.filesOf(test));
    const own = near.filter(({ path }) => naming.has(path));
    return firstOf(own, test.file === undefined ? [] : near, shared, files);
  };
  const unnamed = failedChecks.length > 0 ? firstOf(rewritten, files) : isUnknown ? rewritten : [];
  const toAllow = broken.length > 0 ? broken.flatMap(changedFor) : unnamed;
  const paths = [...new Set(toAllow.map(({ path }) => path))];
  const tests = broken.length > 0 ? namesOf(broken) : undefined;
  return {
    broken,
    changed: broken.filter(saysSomethingElse(reading)),
    failedChecks,
    isUnknown,
    needs: paths.length > 0 ? [{ kind: 'change-tests', paths, tests }] : [],
  };
}

const firstOf = <T>(...lists: T[][]): T[] => lists.find((list) => list.length > 0) ?? [];
