// An attempt that weakens tests without permission is held for a person if it gives a reason, or is the last. Any other fails.
import { judgeFindings } from '../../change/judge/findings.js';
import { isGranted, type Grant, type Need } from '../../change/permissions.js';
import type { Evidence, Finding } from '../../change/results.js';
import type { TestEdits } from '../../change/test-edits.js';
import { sampleOf } from '../../change/test-lists.js';
import type { TestResult } from '../../change/test-report.js';
import { changedFiles, withTests } from '../../evidence/edited-files.js';
import { findingsIn } from '../../evidence/read.js';
import { some } from '../../messages/format.js';
import type { Rejection } from '../../task/attempt.js';
import { triesOf } from '../../task/progress.js';
import { attemptsLeft } from '../../task/retry.js';
import { attemptChangeOf, type Work } from '../../task/work.js';
import type { Finished, SharedWork } from './shared.js';

const FINDINGS_SHOWN = 20;

/** Compared with the base and not with `head`, so that a subtask may rework a test that an earlier one added. */
export async function newlyWeakened(
  { checks, work }: SharedWork,
  head: string,
  tree: string,
): Promise<Evidence['findings']> {
  const change = attemptChangeOf(work, tree);
  const findings = judgeFindings(await findingsIn(checks, change), { base: [], head: [] }, work.grants);
  const earlier =
    findings.length > 0 ? await findingsIn(checks, { base: change.reviewed ? change.base : work.base, head }) : [];
  return findings.filter(
    ({ severity, file, reason }) =>
      severity === 'weakened' && !earlier.some((old) => old.file === file && old.reason === reason),
  );
}

export const mayAsk = ({ terms }: Work, { progress, attempt }: Finished): boolean =>
  attempt.run.work.whyTestsWeakened !== undefined || attemptsLeft(triesOf(progress), terms.limits.attempts) <= 0;

export function rejectionFor(findings: Finding[]): Rejection {
  const detail = some(findings, FINDINGS_SHOWN, ({ file, reason }) => `${file}: ${reason}`).join('\n');
  return { kind: 'weakened', detail, findings };
}

/**
 * The permission that the checks run under, so that a test which went on purpose does not fail them. Nobody has granted
 * it. With a reason it covers every test file that the attempt changes, since a run may miss tests that the guardian does not.
 */
export async function assumedGrant(
  { repository }: SharedWork,
  { attempt, parent, commit, forbidden }: Finished & { parent: string; commit: string; forbidden: readonly Finding[] },
): Promise<Grant> {
  const changed = attempt.run.work.whyTestsWeakened
    ? await changedFiles(repository, { base: parent, head: commit })
    : [];
  const edited = withTests(changed.filter(({ isNew }) => !isNew)).map(({ path }) => path);
  return { kind: 'weaken-tests', paths: [...forbidden.map(({ file }) => file), ...edited], actor: '', exact: true };
}

/** What a person must grant for these findings, and for the tests that no longer run under `assumed`. */
export function weakeningNeed(
  { grants }: Work,
  { attempt }: Finished,
  found: { findings: readonly Finding[]; assumed: Grant; removed: readonly TestResult[]; edits: TestEdits },
): Need {
  const { findings, assumed, removed, edits } = found;
  const mayWeaken = isGranted('weaken-tests', grants);
  const gone = removed.filter((test) => !edits.pathsOf(test).some(mayWeaken));
  const theirs = gone.flatMap((test) => edits.pathsOf(test)).filter((path) => assumed.paths.includes(path));
  return {
    kind: 'weaken-tests',
    paths: [...new Set([...findings.map(({ file }) => file), ...theirs])],
    findings: findings.map(({ severity, file, reason, line }) => ({ severity, file, reason, line })),
    tests: gone.length > 0 ? sampleOf(gone.map(({ name }) => name)) : undefined,
    reason: attempt.run.work.whyTestsWeakened,
  };
}
