// The base is run only for what it can tell. At first its results are stored ones, and checks that only matter if the head
// fails them are spared. As soon as anything is amiss, all of it is run. So a short cut never makes a change fail or excuses one.
import { lazily } from '../async/once.js';
import type { Change } from '../change/change.js';
import { pathsOf } from '../change/files.js';
import { outcomeFor, reportIn, type Outcome } from '../change/outcome.js';
import { isGreen, unstarted, type CheckResult } from '../change/results.js';
import { onlyReads } from '../change/suites.js';
import type { Check } from '../change/terms.js';
import { changesBetween } from '../git/diffs.js';
import { kindOf } from '../languages/kinds.js';
import { checkBase, fromStore } from './baseline.js';
import { preparationFor, type CheckRunner } from './check-runner.js';
import { followed } from './commands-run.js';
import { outcomesOfKept } from './reports.js';
import { storeResults } from './stored.js';
import { runTrial } from './trial.js';
import { differenceToWatch, type Difference } from './unread.js';

export interface Base {
  /** Whether a check is being run there. */
  isRunning: boolean;
  /** Set if all is spared because only docs differ. A check that names tests must then be seen not to read them. */
  docs?: Difference | undefined;
  /** With these outcomes, the change may be called `verified`, and nothing else. */
  quick: Promise<Outcome[]>;
  /** Whether a short cut hides something that these outcomes of the head need. */
  lacksFor(head: readonly Outcome[]): Promise<boolean>;
  /** All was run, in this job or in an earlier one of this task. */
  whole(): Promise<Outcome[]>;
}

const isShortCut = ({ result: { outcome, storedAt, hasSetupOfHead } }: Outcome): boolean =>
  outcome === 'spared' || storedAt !== undefined || hasSetupOfHead === true;

/** `results` may still be on their way. */
export function baseFrom(
  runner: CheckRunner,
  change: Change,
  results: Promise<readonly CheckResult[]>,
  { isRunning, docs }: Pick<Base, 'isRunning' | 'docs'> = { isRunning: true },
): Base {
  const { base, terms, baseTerms = terms } = change;
  const added = terms.checks.filter(({ name }) => !baseTerms.checks.some((check) => check.name === name));
  const outcomesOf = (all: readonly CheckResult[]): Promise<Outcome[]> =>
    outcomesOfKept(runner.shelf, [...all, ...added.map((check) => unstarted(check, base, 'absent'))]);
  const quick = results.then(outcomesOf);
  // A failure of the base's run is met where its outcomes are needed.
  quick.catch(() => undefined);
  return {
    isRunning,
    docs,
    quick,
    async lacksFor(head) {
      const outcomes = await quick;
      const unlisted = outcomes.filter((outcome) => isShortCut(outcome) && !reportIn(outcome));
      return head.some((each) => reportIn(each) && !each.isAsOnBase && outcomeFor(each.result.name, unlisted));
    },
    whole: lazily(async () =>
      (await quick).some(isShortCut) ? outcomesOf((await checkBase(runner, change)).checks) : quick,
    ),
  };
}

/** The base's checks that may name tests, with all that come down to other programs on the head. */
async function tellingChecks({ repository }: CheckRunner, change: Change): Promise<Check[]> {
  const { base, head, terms, baseTerms = terms } = change;
  const [olds, nows] = await Promise.all([
    followed(repository, base, baseTerms.checks),
    followed(repository, head, terms.checks),
  ]);
  return olds.filter(
    (old) => !onlyReads(old) || !nows.some(({ name, runs }) => name === old.name && runs.join() === old.runs.join()),
  );
}

/** A failure may come from a check that was spared or from the head's set-up, so it leads to a run of all. */
async function runOnly(runner: CheckRunner, change: Change, checks: readonly Check[]): Promise<CheckResult[]> {
  const { base, head, terms, baseTerms = terms } = change;
  const ground = { ...change, terms: baseTerms };
  const borrows = await runner.worktrees.fitsBothSides(head, preparationFor(runner, ground));
  if (checks.length < baseTerms.checks.length || borrows) {
    const remember = (result: CheckResult): void => {
      if (isGreen(result) && !borrows) runner.remember(result);
    };
    const isOver = (sofar: readonly Outcome[]): boolean => !sofar.every(({ result }) => isGreen(result));
    const trial = { label: 'base', commit: base, checks, isOver };
    const { outcomes } = await runTrial({ ...runner, remember }, ground, trial);
    if (outcomes.length === checks.length && !isOver(outcomes)) {
      await storeResults(runner, base, baseTerms, outcomes);
      return outcomes.map(({ result }) => (borrows ? { ...result, hasSetupOfHead: true } : result));
    }
  }
  return (await checkBase(runner, change)).checks;
}

/** Starts what must be run of the base, beside the head's run. */
export async function startBase(runner: CheckRunner, change: Change): Promise<Base> {
  const { base, head, terms, baseTerms = terms } = change;
  const { repository } = runner;
  const needed = await tellingChecks(runner, change);
  const stored = needed.length > 0 ? await fromStore(runner, change, needed) : [];
  const paths = pathsOf(await changesBetween(repository, base, head));
  const isDocs = !stored && paths.every((path) => kindOf(path) === 'doc');
  const docs = isDocs ? await differenceToWatch(repository, base, head) : undefined;
  const withSpared = (results: readonly CheckResult[]): CheckResult[] =>
    baseTerms.checks.map(
      (check) => results.find(({ name }) => name === check.name) ?? unstarted(check, base, 'spared'),
    );
  const isRunning = !stored && !docs;
  const results = isRunning ? runOnly(runner, change, needed) : Promise.resolve(stored ?? []);
  return baseFrom(runner, change, results.then(withSpared), { isRunning, docs });
}
