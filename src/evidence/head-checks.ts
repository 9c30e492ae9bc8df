// Runs the checks on the head of a change, and compares each with the base: by its exit code, and test by test.
import { blameFor, compare } from '../change/blame.js';
import type { Change } from '../change/change.js';
import { missingGrants } from '../change/permissions.js';
import { isGreen, type CheckResult, type Compared } from '../change/results.js';
import { differenceOf, mergeReports, NO_TESTS, onceEach } from '../change/test-difference.js';
import type { TestEdits } from '../change/test-edits.js';
import { NO_LISTS, type TestLists } from '../change/test-lists.js';
import type { TestResult } from '../change/test-report.js';
import { runChecks, sharesPorts, type CheckRunner } from './check-runner.js';
import { clearedEdits } from './edited-files.js';
import { reportOf, reportsOf } from './reports.js';

type Affected = Record<keyof TestLists, TestResult[]>;

export interface HeadChecks {
  checks: Compared[];
  /** Undefined if no check reports single tests. */
  tests?: Affected;
}

interface Sides {
  runner: CheckRunner;
  change: Change;
  baseline: Promise<readonly CheckResult[]>;
  edits: TestEdits;
}

const NOT_AFFECTED: Affected = { fixed: [], broken: [], lost: [], removed: [], failing: [] };

const joined = <T>(list: (name: keyof TestLists) => T[]): Record<keyof TestLists, T[]> => ({
  fixed: list('fixed'),
  broken: list('broken'),
  lost: list('lost'),
  removed: list('removed'),
  failing: list('failing'),
});

export const listsOf = (tests: Affected | undefined): TestLists =>
  tests ? joined((list) => onceEach(tests[list], (test) => test).map(({ name }) => name)) : NO_LISTS;

/** With `untilBroken`, the checks after the first that the change breaks are not run. */
export async function checkHead(
  runner: CheckRunner,
  change: Change,
  baseline: Promise<readonly CheckResult[]>,
  { label = 'head', untilBroken = false } = {},
): Promise<HeadChecks> {
  const sides = { runner, change, baseline, edits: await clearedEdits(runner.repository, change) };
  // A run that holds the ports could otherwise wait for the base's, which needs them.
  if (sharesPorts(change.terms)) await baseline;
  const ifBroken = async (result: CheckResult, others?: readonly CheckResult[]): Promise<CheckResult | undefined> => {
    if (isGreen(result) && !result.tests && !result.rewrote) return undefined;
    const { check } = await judge(sides, result, others);
    return blameFor(check) === 'change' ? check.head : undefined;
  };
  const results = await runChecks(runner, change, {
    label,
    commit: change.head,
    checks: change.terms.checks,
    shouldRerun: async (result) => ['failed', 'worse'].includes((await ifBroken(result, []))?.outcome ?? ''),
    endsChecks: async (result) => untilBroken && (await ifBroken(result)) !== undefined,
  });
  const isWhole = results.length === change.terms.checks.length;
  const judged = await Promise.all(
    results.map((result) => judge(sides, result, isWhole ? results.filter((other) => other !== result) : undefined)),
  );
  const affected = judged.flatMap(({ tests }) => tests ?? []);
  return {
    checks: judged.map(({ check }) => check),
    tests: affected.length > 0 ? joined((list) => affected.flatMap((each) => each[list])) : undefined,
  };
}

/** A test may have moved to one of the `others`. Until those have run, no test of a passing check counts as lost. */
async function judge(
  { runner: { shelf }, change, baseline, edits }: Sides,
  result: CheckResult,
  others?: readonly CheckResult[],
): Promise<{ check: Compared; tests?: Affected }> {
  const check = compare(await baseline, result, change.mustFix);
  const [before, now] = await Promise.all([reportOf(shelf, check.base), reportOf(shelf, result)]);
  if (!before && !now) return { check };
  const isBlamed = blameFor(check) !== 'nobody' && blameFor(check) !== 'base';
  // The command has failed before it reached its tests, and its output says more than a list of all of them.
  if (!now && isBlamed) return { check, tests: NOT_AFFECTED };

  const after = now ?? NO_TESTS;
  const { fixed, broken, lost, added } = differenceOf(before ?? NO_TESTS, after, edits);
  const elsewhere = mergeReports(await reportsOf(shelf, lost.length > 0 ? (others ?? []) : []));
  const isKnown = isGreen(result) ? others !== undefined : !after.stoppedEarly;
  const moved = new Set(elsewhere.tests.flatMap(({ name, outcome }) => (outcome === 'passed' ? name : [])));
  const gone = isKnown ? lost.filter(({ name }) => !moved.has(name)) : [];
  const mayGo = (test: TestResult): boolean => isRemovalGranted(change, edits, test);

  // A command that was red and is now green, with its tests still failing, has stopped listening to them.
  const allMustPass = check.mustFix || isGreen(result) !== isGreen(check.base);
  const isNew = (test: TestResult): boolean => isGreen(result) || edits.filesOf(test).length > 0;
  const counted = new Set(broken);
  const unloaded = after.unloaded
    .filter(({ file }) => allMustPass || !before?.unloaded.some((old) => old.file === file))
    .map(({ file, message }): TestResult => ({
      name: file,
      path: [file],
      file,
      outcome: 'failed',
      failure: { cause: 'other', message },
    }));
  const failing = [...(allMustPass ? after.tests : added), ...unloaded].filter(
    (test) => test.outcome === 'failed' && !counted.has(test) && (allMustPass || isNew(test)),
  );
  const tests = { fixed, broken, failing, lost: gone.filter((test) => !mayGo(test)), removed: gone.filter(mayGo) };
  const isWorse = !isBlamed && broken.length + failing.length + tests.lost.length > 0;
  return { check: isWorse ? { ...check, head: { ...result, outcome: 'worse' } } : check, tests };
}

/** A permission for any of these covers the removal of the test. */
export const pathsOfTest = (edits: TestEdits, test: TestResult): string[] =>
  [edits.removedFrom(test)?.path ?? [], test.file ?? [], edits.filesOf(test)].flat();

function isRemovalGranted({ grants }: Change, edits: TestEdits, test: TestResult): boolean {
  return pathsOfTest(edits, test).some(
    (path) => missingGrants([{ kind: 'weaken-tests', paths: [path] }], grants).missing.length === 0,
  );
}
