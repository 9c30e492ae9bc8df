import { hasRun, isCutShort, isGreen, type CheckResult, type Compared } from './results.js';

/** How far a check got. One that was cut short may have been about to fail at any point. */
const reach = (result: CheckResult): number =>
  ['no-setup', 'disturbed', 'absent'].includes(result.outcome) ? 0 : result.outcome === 'missing' ? 1 : 2;

/**
 * Whose fault a check's result is. 'base': it fails on the base too. 'unknown': it did not run on the head, and the
 * change is not what kept it from running; or it fails there, and the base's run was cut short.
 */
export function blameFor({ base, head, mustFix }: Compared): 'nobody' | 'change' | 'base' | 'unknown' {
  if (isGreen(head)) return 'nobody';
  if (isCutShort(head)) return 'unknown';
  if (mustFix) return 'change';
  if (!hasRun(head)) return reach(head) < reach(base) ? 'change' : 'unknown';
  if (head.outcome !== 'failed') return 'change';
  return isCutShort(base) ? 'unknown' : base.outcome === 'failed' ? 'base' : 'change';
}

export const failsVerdict = (check: Compared): boolean => blameFor(check) === 'change';

/** Whether work should not be built on: it fails this check, or one of the two sides alone runs out of time in it. */
export function holdsBack(check: Compared): boolean {
  const { base, head, mustFix } = check;
  if (head.outcome === 'timeout') return mustFix || base.outcome !== 'timeout';
  return failsVerdict(check) || (head.outcome === 'failed' && base.outcome === 'timeout');
}
