// A change may take a check out of CI, as long as no test goes with it.
import { reportIn, testsIn, type Outcomes } from '../outcome.js';
import type { Reading } from '../reading.js';
import { differenceOf } from '../test-difference.js';
import { byKey, keyOf } from '../test-id.js';
import type { TestResult } from '../test-report.js';
import type { JudgedCheck } from './checks.js';
import type { Orphans } from './former.js';

/** A check of the base that the head lacks. */
export interface TakenOut {
  name: string;
  /** No check runs these now. */
  lost: TestResult[];
  /** These went with the code that they tested. */
  orphaned: TestResult[];
  isHarmless: boolean;
}

/** A test lives on if another check runs the very same one, or has gained it. A namesake that was always there is another. */
export function takenOut(
  { terms, replaced, edits }: Reading,
  { base, head }: Pick<Outcomes, 'base' | 'head'>,
  judged: readonly JudgedCheck[],
  orphans: Orphans,
): TakenOut[] {
  const running = byKey(testsIn(head).tests.filter(({ file, outcome }) => file !== undefined && outcome !== 'skipped'));
  const gained = judged.flatMap(({ added }) => added);
  return base
    .filter(({ result }) => !terms.checks.some(({ name }) => name === result.name))
    .map((outcome) => {
      const { name } = outcome.result;
      const report = reportIn(outcome);
      if (!report) return { name, lost: [], orphaned: [], isHarmless: !replaced.includes(name) };
      const tests = report.tests.filter((test) => !running.has(keyOf(test)));
      const gone = differenceOf({ ...report, tests }, { ...report, tests: gained }, edits).lost;
      const lost = gone.filter((test) => !orphans.has(test));
      return { name, lost, orphaned: gone.filter(orphans.has), isHarmless: lost.length === 0 };
    });
}
