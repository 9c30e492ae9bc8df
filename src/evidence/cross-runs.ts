// A cross-run lays one half of a change, its tests or its code, over the base, and runs the test check on that.
import type { Change } from '../change/change.js';
import { isJournal } from '../change/files.js';
import type { Need } from '../change/permissions.js';
import { isGreen, type CheckResult, type CrossRuns } from '../change/results.js';
import type { Check } from '../change/terms.js';
import { changesBetween } from '../git/diffs.js';
import { commitTree, withEntries } from '../git/trees.js';
import { kindOf } from '../guardian/files/kinds.js';
import { mayBuild, preparationFor, runChecks, type CheckRunner } from './check-runner.js';
import { halvesOf, testCheckOf, type Halves } from './cross-trees.js';

interface Split {
  kind: 'split';
  test: Check;
  halves: Halves;
}

/** The change's two halves, or why there is nothing to run. */
async function split(
  { repository }: CheckRunner,
  { base, head, terms }: Change,
): Promise<Split | Exclude<CrossRuns, { kind: 'ran' }>> {
  const test = testCheckOf(terms.checks);
  if (!terms.crossRuns) return { kind: 'off' };
  if (!test) return { kind: 'no-test-check' };
  const changes = (await changesBetween(repository, base, head)).filter(({ path }) => !isJournal(path));
  const halves = await halvesOf(repository, changes, test);
  if (halves.tests.length > 0) return halves.code.length > 0 ? { kind: 'split', test, halves } : { kind: 'no-code' };
  if (halves.inseparable.length > 0) return { kind: 'not-separable', files: halves.inseparable };
  return { kind: halves.code.some(({ path }) => kindOf(path) === 'code') ? 'no-tests' : 'no-code' };
}

const LABELS = { code: 'old tests, new code', tests: 'new tests, old code' };

const passedOn = (baseline: readonly CheckResult[], test: Check): boolean =>
  baseline.some((result) => result.name === test.name && isGreen(result));

async function runHalf(
  runner: CheckRunner,
  change: Change,
  { test, halves }: Split,
  half: keyof typeof LABELS,
  baseline: readonly CheckResult[],
): Promise<CheckResult> {
  const { base, head, terms } = change;
  const label = LABELS[half];
  const tree = await withEntries(runner.repository, base, halves[half]);
  const commit = await commitTree(runner.repository, tree, [base], `test: ${label}\n`);
  // The new tests are expected to fail on the old code.
  const shouldRerun = (): boolean => half === 'code' && passedOn(baseline, test);
  const builds = terms.checks.slice(0, terms.checks.indexOf(test)).filter(mayBuild);
  const sameCode = half === 'code' ? head : base;
  const setUpAt = (await runner.worktrees.installsOnly(sameCode, preparationFor(runner, change))) ? sameCode : commit;
  const results = await runChecks(runner, change, { label, commit, setUpAt, checks: [...builds, test], shouldRerun });
  const result = results.at(-1);
  if (!result) throw new Error(`The check ${test.name} gave no result.`);
  return result;
}

/** If tests that passed on the base fail on the new code, it alters tested behaviour, whatever its diff looks like. */
export async function alteredBehaviour(
  runner: CheckRunner,
  change: Change,
  baseline: Promise<CheckResult[]>,
): Promise<Need[]> {
  const due = await split(runner, change);
  if (due.kind !== 'split' || !passedOn(await baseline, due.test)) return [];
  if (isGreen(await runHalf(runner, change, due, 'code', await baseline))) return [];
  const { existing, tests } = due.halves;
  return [{ kind: 'change-tests', paths: existing.length > 0 ? existing : tests.map(({ path }) => path) }];
}

export async function crossRuns(
  runner: CheckRunner,
  change: Change,
  baseline: readonly CheckResult[],
): Promise<CrossRuns> {
  const due = await split(runner, change);
  if (due.kind !== 'split') return due;
  const { tests, inseparable } = due.halves;
  const written = tests.filter(({ blob }) => blob);
  return {
    kind: 'ran',
    files: (written.length > 0 ? written : tests).map(({ path }) => path),
    inseparable,
    oldTestsOnNewCode: await runHalf(runner, change, due, 'code', baseline),
    newTestsOnOldCode: await runHalf(runner, change, due, 'tests', baseline),
  };
}
