// Runs tests on code that their author never saw.
import { hasPassed, namesTests, placesIn, testsIn, type Outcome } from '../../change/outcome.js';
import { suitesOf } from '../../change/suites.js';
import type { TestReport } from '../../change/test-report.js';
import { changesBetween, undoing, type FileChange } from '../../git/diffs.js';
import { listFiles, type Entry } from '../../git/trees.js';
import { kindOf, placeOfTests } from '../../languages/kinds.js';
import type { CheckRunner, Ground } from '../check-runner.js';
import { onFreeCore, runTrial } from '../trial.js';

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
 * The results of the tests in `files`, or undefined if they could not be run. `baseline` is how the checks did on the
 * base. Where the check names no single tests, the files together count as one.
 */
export async function runForeignTests(
  runner: CheckRunner,
  ground: Ground,
  baseline: readonly Outcome[],
  { label, onto, files, from = ground.base, retries = false }: ForeignRun,
): Promise<TestReport | undefined> {
  const { repository } = runner;
  const checks = suitesOf(ground.terms.checks, baseline);
  if (checks.length === 0) return undefined;
  const paths = new Set(files.map(({ path }) => path));
  const wanted = new Set([...paths].map(placeOfTests));
  const isTheirs = ({ file }: { file?: string }): boolean => file === undefined || wanted.has(file);
  const runWith = async (others: readonly Entry[]): Promise<{ outcomes: Outcome[]; report: TestReport }> => {
    const { outcomes } = await onFreeCore(() =>
      runTrial(runner, ground, {
        ...{ label, commit: onto, entries: [...others, ...files], checks, setUpLike: onto },
        only: { wanted, known: placesIn(testsIn(baseline)) },
        isWorthRepeating: (outcome) => retries && outcome.is === 'ran' && !outcome.passed,
      }),
    );
    const all = testsIn(outcomes);
    return { outcomes, report: { ...all, tests: all.tests.filter(isTheirs), unloaded: all.unloaded.filter(isTheirs) } };
  };

  // The files of one place are built together, so those beside `files` are as their author saw them.
  const isBeside = ({ path }: Entry): boolean => !paths.has(path) && wanted.has(placeOfTests(path));
  const putBack = undoing(await changesBetween(repository, from, onto)).filter(isBeside);
  let { outcomes, report } = await runWith(putBack);
  // An old test that had to change with the code no longer compiles, which says nothing of `files`.
  if (report.unloaded.length > 0 && putBack.some(({ blob }) => blob)) {
    const beside = [...putBack, ...(await listFiles(repository, onto)).filter(isBeside)];
    const alone = await runWith(beside.map(({ path }) => ({ path })));
    if (alone.report.unloaded.length < report.unloaded.length) ({ outcomes, report } = alone);
  }
  if (outcomes.some(({ is }) => is === 'not-run') || report.unreadable.length > 0) return undefined;
  if (namesTests([...outcomes, ...baseline])) return report;

  if (baseline.some((each) => checks.some(({ name }) => name === each.result.name) && !hasPassed(each)))
    return undefined;
  const failure = outcomes.find((outcome) => !hasPassed(outcome));
  const name = [...paths].join(', ');
  const outcome = failure
    ? ({ outcome: 'failed', failure: { cause: 'other', message: failure.result.output } } as const)
    : ({ outcome: 'passed' } as const);
  return { ...report, tests: [{ name, path: [name], file: files[0]?.path, ...outcome }] };
}
