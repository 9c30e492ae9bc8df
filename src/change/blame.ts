import { isGreen, type CheckResult, type Compared, type Evidence, type Verdict } from './results.js';

/**
 * Pairs a result on the head with the same check's result on the base. A check that repairs files as it goes has not
 * checked the commit, so it fails, except for the files that it rewrites on the base too.
 */
export function compare(baseline: readonly CheckResult[], head: CheckResult, mustFix: readonly string[]): Compared {
  const base = baseline.find(({ name }) => name === head.name);
  if (!base) throw new Error(`The check ${head.name} has not run on the base.`);
  const rewrote = head.rewrote?.filter((path) => !base.rewrote?.includes(path)) ?? [];
  const judged = isGreen(head) && rewrote.length > 0 ? { ...head, outcome: 'rewrote' as const, rewrote } : head;
  return { base, head: judged, mustFix: mustFix.includes(head.name) };
}

/**
 * Whose fault a check's result is. 'base': it fails on the base too. 'cannot-run': on both sides it gave no result, for
 * example because it timed out. No agent is asked to fix either, but a check that cannot run still fails the verdict.
 */
export function blameFor({ base, head, mustFix }: Compared): 'nobody' | 'change' | 'base' | 'cannot-run' {
  if (isGreen(head)) return 'nobody';
  if (mustFix || base.outcome !== head.outcome) return 'change';
  return head.outcome === 'failed' ? 'base' : 'cannot-run';
}

export const failsVerdict = (check: Compared): boolean => ['change', 'cannot-run'].includes(blameFor(check));

export function verdictOf({ checks, findings }: Pick<Evidence, 'checks' | 'findings'>): Verdict {
  const weakened = findings.some((finding) => finding.severity === 'weakened' && !finding.permitted);
  if (weakened || checks.some(failsVerdict)) return 'failing';
  return checks.length > 0 && checks.every(({ head }) => isGreen(head)) ? 'verified' : 'unverified';
}
