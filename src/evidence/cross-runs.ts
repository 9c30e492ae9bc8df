import { isJournal } from '../change/permissions.js';
import { isGreen, type CheckResult, type CrossRuns } from '../change/results.js';
import type { Check } from '../change/terms.js';
import { changesBetween } from '../git/diffs.js';
import { withEntries, type Entry } from '../git/trees.js';
import { kindOf } from '../guardian/files/kinds.js';
import { commitOn } from '../steps/branch.js';
import type { Context } from '../steps/parts.js';
import type { Need } from '../task/facts.js';
import { baseOf, present, workOf } from '../task/state.js';
import { check } from './check.js';
import { halvesOf, testCheckOf, type Halves } from './cross-trees.js';

interface Due {
  test: Check;
  halves: Halves;
}

/** What to cross, or why there is nothing. */
async function dueFor({ task, repository }: Context, head: string): Promise<Due | Exclude<CrossRuns, { kind: 'ran' }>> {
  const { terms } = workOf(task.state);
  const base = baseOf(workOf(task.state));
  const test = testCheckOf(terms.checks);
  if (!terms.crossRuns) return { kind: 'off' };
  if (!test) return { kind: 'no-test-check' };
  const changes = (await changesBetween(repository, base, head)).filter(({ path }) => !isJournal(path));
  const halves = await halvesOf(repository, changes, test);
  if (halves.tests.length > 0) return halves.code.length > 0 ? { test, halves } : { kind: 'no-code' };
  if (halves.inseparable.length > 0) return { kind: 'not-separable', files: halves.inseparable };
  return { kind: halves.code.some(({ path }) => kindOf(path) === 'code') ? 'no-tests' : 'no-code' };
}

async function runOver(
  context: Context,
  label: string,
  test: Check,
  half: readonly Entry[],
  doubts: boolean,
): Promise<CheckResult> {
  const base = baseOf(workOf(context.task.state));
  const tree = await withEntries(context.repository, base, half);
  const commit = await commitOn(context, base, tree, { subject: `test: ${label}` });
  const [result] = await check(context, label, {
    commit,
    checks: [test],
    freshness: 'current',
    shouldRerun: () => doubts,
  });
  return present(result, 'result');
}

const passedOn = (baseline: readonly CheckResult[], test: Check): boolean =>
  baseline.some((result) => result.name === test.name && isGreen(result));

const oldTests = (context: Context, { test, halves }: Due, baseline: readonly CheckResult[]): Promise<CheckResult> =>
  runOver(context, 'old tests, new code', test, halves.code, passedOn(baseline, test));

/** If tests that passed on the base fail on this code, it alters tested behaviour, whatever its diff looks like. */
export async function alteredBehaviour(
  context: Context,
  head: string,
  baseline: Promise<CheckResult[]>,
): Promise<Need[]> {
  const due = await dueFor(context, head);
  if ('kind' in due || !passedOn(await baseline, due.test)) return [];
  if (isGreen(await oldTests(context, due, await baseline))) return [];
  const { existing, tests } = due.halves;
  return [{ kind: 'change-tests', paths: existing.length > 0 ? existing : tests.map(({ path }) => path) }];
}

export async function crossRuns(context: Context, head: string, baseline: readonly CheckResult[]): Promise<CrossRuns> {
  const due = await dueFor(context, head);
  if ('kind' in due) return due;
  const { tests, inseparable } = due.halves;
  const written = tests.filter(({ blob }) => blob);
  return {
    kind: 'ran',
    files: (written.length > 0 ? written : tests).map(({ path }) => path),
    inseparable,
    oldTestsOnNewCode: await oldTests(context, due, baseline),
    newTestsOnOldCode: await runOver(context, 'new tests, old code', due.test, tests, false),
  };
}
