import { isGreen, type Compared, type Evidence, type Verdict } from './results.js';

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
