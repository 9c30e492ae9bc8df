import { blameFor, compare, verdictOf } from '../change/blame.js';
import type { Change } from '../change/change.js';
import { isJournal } from '../change/files.js';
import { matcher } from '../change/paths.js';
import { missingGrants } from '../change/permissions.js';
import type { CheckResult, Evidence } from '../change/results.js';
import { lineCounts } from '../git/diffs.js';
import { guard } from '../guardian/guard.js';
import { runChecks, type CheckRunner } from './check-runner.js';
import { crossRuns } from './cross-runs.js';

/** All that our own code can say about a change. */
export async function examine(
  runner: CheckRunner,
  change: Change,
  baseline: readonly CheckResult[],
): Promise<Evidence> {
  const { base, head, terms, mustFix } = change;

  const results = await runChecks(runner, change, {
    label: 'head',
    commit: head,
    checks: terms.checks,

    shouldRerun: (result) => blameFor(compare(baseline, result, mustFix)) === 'change',
  });
  const checks = results.map((result) => compare(baseline, result, mustFix));

  const isExpected = matcher(change.expectedFiles);
  const files = (await lineCounts(runner.repository, base, head))
    .filter(({ path }) => !isJournal(path))
    .map((file) => ({ ...file, planned: isExpected(file.path) }));
  const findings = await findingsIn(runner, change);
  const verdict = verdictOf({ checks, findings });
  return { base, head, verdict, checks, crossRuns: await crossRuns(runner, change, baseline), findings, files };
}

/** What the test guardian finds in a change, and whether its grants allow that. The head may be a bare tree. */
export async function findingsIn(
  { repository, redactor }: CheckRunner,
  { base, head, grants }: Pick<Change, 'base' | 'head' | 'grants'>,
): Promise<Evidence['findings']> {
  const findings = head === base ? [] : await guard(repository, base, head);
  return findings.map((finding) => ({
    ...finding,
    reason: redactor.line(finding.reason),
    permitted:
      finding.severity === 'changed' ||
      missingGrants([{ kind: 'weaken-tests', paths: [finding.file] }], grants).missing.length === 0,
  }));
}
