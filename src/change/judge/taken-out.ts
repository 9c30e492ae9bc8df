// A change may take a check out of CI, as long as no test goes with it.
import { reportIn, testsIn, type Outcomes } from '../outcome.js';
import type { Reading } from '../reading.js';
import type { Finding } from '../results.js';
import { differenceOf } from '../test-difference.js';
import type { TestResult } from '../test-report.js';

/** A check of the base that the head lacks, and that ran tests. `tests` are those that no check runs now. */
export interface TakenOut {
  finding: Finding;
  tests: TestResult[];
}

/** Where such a check named no tests, it is not known what has gone, and so it counts too. */
export function takenOut(
  { terms, baseChecks, findings, edits }: Reading,
  { base, head }: Pick<Outcomes, 'base' | 'head'>,
  mayGo: (test: TestResult) => boolean,
): TakenOut[] {
  return base
    .filter(({ result }) => !terms.checks.some(({ name }) => name === result.name))
    .flatMap((outcome) => {
      const { name } = outcome.result;
      const finding = findings.find(({ check }) => check === name);
      const report = reportIn(outcome);
      const tests = report ? differenceOf(report, testsIn(head), edits).lost.filter((test) => !mayGo(test)) : [];
      const isSuite = baseChecks.some((check) => check.name === name && check.kind === 'test');
      return finding && (report ? tests.length > 0 : isSuite) ? { finding, tests } : [];
    });
}
