// If tests that pass on the base fail on the new code, the change alters tested behaviour, whatever its diff looks like.
import type { Need } from '../change/permissions.js';
import { isGreen, type CheckResult } from '../change/results.js';
import { differenceOf, mergeReports, NO_TESTS } from '../change/test-difference.js';
import { isPlace, TestEdits } from '../change/test-edits.js';
import { sampleOf } from '../change/test-lists.js';
import type { TestReport, TestResult } from '../change/test-report.js';
import { lineCounts } from '../git/diffs.js';
import { runMixture, type Crossing } from './cross-runs.js';
import { hasCode } from './halves.js';
import { reportOf } from './reports.js';
import { placeOf, placesIn } from './selection.js';

export interface OldTests {
  result: CheckResult;
  /** Undefined if the check reports no single tests. */
  broken?: TestResult[];
  needs: Need[];
}

/** The tests of `before`, in `places` if those are given, that passed and do not pass in `now`. */
function brokenIn(before: TestReport, now: TestReport, places?: ReadonlySet<string>): TestResult[] {
  const tests = before.tests.filter(({ file = '', outcome }) => outcome === 'passed' && (places?.has(file) ?? true));
  const { broken, lost } = differenceOf({ ...before, tests }, now, new TestEdits([]));
  const didNotLoad = ({ file }: TestResult): boolean => now.unloaded.some((each) => each.file === file);
  return [...broken, ...lost.filter((test) => !now.stoppedEarly || didNotLoad(test))];
}

/** Undefined if there is nothing to run: the head's own checks have then run the base's tests as they were. */
export async function runOldTests(crossing: Crossing): Promise<OldTests | undefined> {
  const { runner, change, halves, suites } = crossing;
  const existing = halves.tests.filter(({ isNew, isConfig }) => !isNew || isConfig);
  if (!change.terms.crossRuns || suites.length === 0 || existing.length === 0 || !hasCode(halves)) return undefined;

  const places = placesIn(mergeReports(suites.flatMap(({ before }) => before ?? [])));
  const concerned = existing.map(({ path, isConfig }) => (isConfig ? undefined : placeOf(path, places)));
  // A helper or a fixture may be used by any test.
  const wanted = concerned.every((place) => place !== undefined) ? new Set(concerned) : undefined;
  const isBroken = async (result: CheckResult): Promise<boolean> => {
    const suite = suites.find(({ check }) => check.name === result.name);
    const now = await reportOf(runner.shelf, result);
    if (suite?.before && now) return brokenIn(suite.before, now, wanted).length > 0;
    return !wanted && suite !== undefined && isGreen(suite.base) && !isGreen(result);
  };
  const mixture = { label: 'old tests, new code', onto: change.base, entries: halves.code, code: change.head, wanted };
  const run = await runMixture(crossing, { ...mixture, shouldRerun: isBroken });

  const { result } = run;
  const reports = run.suites.flatMap(({ before }) => before ?? []);
  const broken = reports.length > 0 ? brokenIn(mergeReports(reports), run.report ?? NO_TESTS, run.places) : undefined;
  const suite = run.suites.find(({ check }) => check.name === result.name);
  const failsWhole = suite && !suite.before && isGreen(suite.base) && !isGreen(result);
  if (!broken?.length && !failsWhole) return { result, broken, needs: [] };
  const paths = await filesChangedToMatch(
    crossing,
    existing.map(({ path }) => path),
    broken ?? [],
  );
  const tests = broken?.length ? sampleOf(broken.map(({ name }) => name)) : undefined;
  return { result, broken, needs: [{ kind: 'change-tests', paths, tests }] };
}

/** A broken test's own file, if that was changed. Otherwise it is a changed file that holds no test, such as a fixture. */
async function filesChangedToMatch(
  { runner, change, edits, places }: Crossing,
  existing: readonly string[],
  broken: readonly TestResult[],
): Promise<string[]> {
  const counts = await lineCounts(runner.repository, change.base, change.head);
  const rewritten = existing.filter(
    (path) => !counts.some((file) => file.path === path && file.added > 0 && file.removed === 0),
  );
  const shared = existing.filter((path) => !placeOf(path, places));
  const firstOf = (...lists: (readonly string[])[]): readonly string[] => lists.find((list) => list.length > 0) ?? [];
  const filesOf = (test: TestResult): readonly string[] =>
    firstOf(
      edits
        .filesOf(test)
        .filter((path) => existing.includes(path) && (test.file ? isPlace(test.file, path) : rewritten.includes(path))),
      existing.filter((path) => test.file !== undefined && placeOf(path, places) === test.file),
      shared,
      existing,
    );
  return [...new Set(broken.length > 0 ? broken.flatMap(filesOf) : firstOf(rewritten, existing))];
}
