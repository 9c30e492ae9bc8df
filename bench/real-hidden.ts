// A commit's own tests, which no agent sees, judge what the agents made of its description.
import { countedTests } from '../src/change/independent.js';
import { testsIn } from '../src/change/outcome.js';
import { NO_TESTS } from '../src/change/test-difference.js';
import type { TestReport, TestResult } from '../src/change/test-report.js';
import { checkBase } from '../src/evidence/baseline.js';
import type { CheckRunner, Ground } from '../src/evidence/check-runner.js';
import { runForeignTests, testFilesIn } from '../src/evidence/probes/foreign-tests.js';
import { outcomesOfKept } from '../src/evidence/reports.js';
import type { Commit } from './replay-commits.js';

const passing = ({ tests }: TestReport): TestResult[] => tests.filter(({ outcome }) => outcome === 'passed');

/**
 * Gives a judge of heads; or undefined if no test fails on the parent and passes on the commit. A head has solved it if
 * every test that passes on the real commit, in the files that it changed, passes there.
 */
export async function judgeFor(
  runner: CheckRunner,
  ground: Ground,
  commit: Commit,
): Promise<((head: string) => Promise<boolean>) | undefined> {
  const checks = await outcomesOfKept(runner.shelf, (await checkBase(runner, ground)).checks);
  const files = testFilesIn(commit.changes);
  const on = async (onto: string): Promise<TestReport> =>
    (await runForeignTests(runner, ground, checks, {
      label: 'hidden tests',
      onto,
      files,
      retries: onto !== ground.base,
    })) ?? NO_TESTS;
  const [before, after] = [await on(commit.parent), await on(commit.hash)];
  const own = testsIn(checks);
  // An old test that the commit has changed shows it too.
  const changed = passing(after).some(({ name }) =>
    before.tests.some((old) => old.name === name && old.outcome === 'failed'),
  );
  if (!changed && !countedTests(own, before, after).some(({ outcome }) => outcome === 'passed')) return undefined;
  return async (head) => {
    const passed = new Set(passing(await on(head)).map(({ name }) => name));
    return passing(after).every(({ name }) => passed.has(name));
  };
}
