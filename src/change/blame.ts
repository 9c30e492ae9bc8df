import { hasRun, isCutShort, isGreen, type CheckResult, type Compared } from './results.js';

/** How far a check got. One that was cut short may have been about to fail at any point. */
const reach = (result: CheckResult): number =>
  result.outcome === 'no-setup' || result.outcome === 'disturbed' ? 0 : result.outcome === 'missing' ? 1 : 2;

/**
 * Whose fault a check's result is. 'base': it fails on the base too. 'unknown': it did not run on the head, and the
 * change is not what kept it from running.
 */
export function blameFor({ base, head, mustFix }: Compared): 'nobody' | 'change' | 'base' | 'unknown' {
  if (isGreen(head)) return 'nobody';
  if (isCutShort(head)) return 'unknown';
  if (mustFix) return 'change';
  if (!hasRun(head)) return reach(head) < reach(base) ? 'change' : 'unknown';
  return base.outcome === 'failed' && head.outcome === 'failed' ? 'base' : 'change';
}

export const failsVerdict = (check: Compared): boolean => blameFor(check) === 'change';

/** Whether work should not be built on: it fails this check, or keeps it from ending in time. */
export const holdsBack = (check: Compared): boolean =>
  failsVerdict(check) || (check.head.outcome === 'timeout' && (check.mustFix || check.base.outcome !== 'timeout'));
