import { testsIn, type Outcome, type Outcomes } from '../outcome.js';
import { consentIn, type Grant } from '../permissions.js';
import type { Evidence, Finding } from '../results.js';
import { plainTitle, titleOf } from '../test-id.js';

function timesRun(side: readonly Outcome[]): Map<string, number> {
  const times = new Map<string, number>();
  for (const test of testsIn(side).tests) {
    const title = plainTitle(titleOf(test));
    if (test.outcome !== 'skipped') times.set(title, (times.get(title) ?? 0) + 1);
  }
  return times;
}

/**
 * The test guardian reads only the changed files, and assumes each runner's default settings. A run knows better: a test
 * that seems to be gone has only `changed` if as many of its title run as on the base.
 */
export function judgeFindings(
  findings: readonly Finding[],
  { base, head }: Pick<Outcomes, 'base' | 'head'>,
  grants: readonly Grant[],
): Evidence['findings'] {
  const [before, now] = [timesRun(base), timesRun(head)];
  const consent = consentIn(grants);
  return findings.map((finding) => {
    const title = plainTitle(finding.test ?? '');
    if (!finding.test || (now.get(title) ?? 0) < (before.get(title) ?? Infinity))
      return { ...finding, permitted: finding.severity === 'changed' || consent.toFinding(finding) };
    const reason = `Test "${finding.test}" still runs, but from a place that was not compared with its old one.`;
    return { ...finding, severity: 'changed', reason, permitted: true };
  });
}
