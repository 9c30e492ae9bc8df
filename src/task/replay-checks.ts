import type { CheckResult } from '../change/results.js';
import type { State } from './state.js';

/** What failed may have been the fault of the machine or the network, and is worth running again. */
export function forgetChecks({ checked, failedBefore }: State, isForgotten: (result: CheckResult) => boolean): void {
  for (const [key, result] of checked) {
    if (!isForgotten(result)) continue;
    checked.delete(key);
    if (result.outcome === 'failed' || result.outcome === 'timeout') failedBefore.set(key, result);
  }
}
