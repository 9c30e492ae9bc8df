// Runs tests on code that their author never saw.
import { posix } from 'node:path';
import { isGreen, type CheckResult } from '../change/results.js';
import { mergeReports } from '../change/test-difference.js';
import { isPlace } from '../change/test-edits.js';
import type { TestReport } from '../change/test-report.js';
import { changesBetween, undoing, type FileChange } from '../git/diffs.js';
import { commitTree, listFiles, withEntries, type Entry } from '../git/trees.js';
import { kindOf } from '../languages/kinds.js';
import { mayBuild, preparationFor, runChecks, type CheckRunner, type Ground } from './check-runner.js';
import { testCheckOf } from './cross-runs.js';
import { reportsOf } from './reports.js';
import { placesIn, withoutOthers } from './selection.js';

/** The test files that a diff writes. A runner's configuration is none, and nor is a link. */
export const testFilesIn = (changes: readonly FileChange[]): Entry[] =>
  changes.flatMap(({ path, after }) => (kindOf(path) === 'test' && after.mode?.startsWith('100') ? after : []));

export interface ForeignRun {
  label: string;
  /** The commit that `files` are laid over. */
  onto: string;
  files: readonly Entry[];
  /** The commit that their author started from, if that is not the base. */
  from?: string;
  /** Whether a failure gets a second try. */
  retries?: boolean;
}

/**
 * The results of the tests in `files`. `baseline` is how the checks did on the base. Where the check names no single
 * tests, the files together count as one.
 */
export async function runForeignTests(
  runner: CheckRunner,
  ground: Ground,
  baseline: readonly CheckResult[],
  { label, onto, files, from = ground.base, retries = false }: ForeignRun,
): Promise<TestReport | undefined> {
  const { repository, shelf } = runner;
  const { checks: all } = ground.terms;
  const isSuite = ({ name }: { name: string }): boolean =>
    name === testCheckOf(all)?.name || baseline.some((result) => result.name === name && result.tests);
  const checks = all.slice(0, all.findLastIndex(isSuite) + 1).filter((check) => isSuite(check) || mayBuild(check));
  if (checks.length === 0) return undefined;
  const isTheirs = ({ file }: { file?: string }): boolean =>
    file === undefined || files.some(({ path }) => isPlace(file, path));
  const sharesSetup = await runner.worktrees.installsOnly(onto, preparationFor(runner, ground));

  const runOn = async (tree: string): Promise<{ results: CheckResult[]; report: TestReport }> => {
    const commit = await commitTree(repository, tree, [ground.base], `test: ${label}\n`);
    const shouldRerun = (result: CheckResult): boolean => retries && isSuite(result) && !isGreen(result);
    const ran = await runChecks(runner, ground, {
      label,
      commit,
      setUpAt: sharesSetup ? onto : commit,
      checks,
      shouldRerun,
    });
    const results = ran.filter(isSuite);
    const whole = mergeReports(await reportsOf(shelf, results));
    return {
      results,
      report: { ...whole, tests: whole.tests.filter(isTheirs), unloaded: whole.unloaded.filter(isTheirs) },
    };
  };
  // Go compiles a package's test files together and reports them as one, so those beside `files` are as their author saw them.
  const isBeside = ({ path }: Entry): boolean =>
    path.endsWith('_test.go') &&
    !files.some((file) => file.path === path) &&
    files.some((file) => isPlace(posix.dirname(path), file.path));
  const putBack = undoing(await changesBetween(repository, from, onto)).filter(isBeside);
  const whole = await withEntries(repository, onto, [...putBack, ...files]);
  const places = placesIn(mergeReports(await reportsOf(shelf, baseline)));
  const wanted = new Set(files.flatMap(({ path }) => [path, ...[...places].filter((place) => isPlace(place, path))]));
  const removals = await withoutOthers(repository, whole, places, wanted);
  const isEmpty = ({ tests, unloaded }: TestReport): boolean => tests.length + unloaded.length === 0;
  let { results, report } = await runOn(removals.length > 0 ? await withEntries(repository, whole, removals) : whole);
  if (removals.length > 0 && isEmpty(report)) ({ results, report } = await runOn(whole));
  // An old test that had to change with the code no longer compiles, which says nothing of `files`.
  if (report.unloaded.length > 0 && putBack.some(({ blob }) => blob)) {
    const beside = (await listFiles(repository, whole)).filter(isBeside).map(({ path }) => ({ path }));
    const alone = await runOn(await withEntries(repository, whole, [...removals, ...beside]));
    if (alone.report.unloaded.length < report.unloaded.length) ({ results, report } = alone);
  }
  if ([...results, ...baseline].some(({ tests }) => tests)) return report;

  const failure = results.find((result) => !isGreen(result));
  if (!baseline.filter(isSuite).every(isGreen) || (failure && failure.outcome !== 'failed')) return undefined;
  const name = files.map(({ path }) => path).join(', ');
  const outcome = failure
    ? ({ outcome: 'failed', failure: { cause: 'other', message: failure.output } } as const)
    : ({ outcome: 'passed' } as const);
  return { ...report, tests: [{ name, path: [name], file: files[0]?.path, ...outcome }] };
}
