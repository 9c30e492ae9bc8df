import { isGreen } from '../change/results.js';
import type { State } from './state.js';

/**
 * What failed may have been the fault of the machine or the network, in a way that we could not see. So a failure is
 * believed only by the job that met it, and until a person asks for another try.
 */
export function forgetFailures({ checked, failedBefore }: State): void {
  for (const [key, result] of checked) {
    if (isGreen(result)) continue;
    checked.delete(key);
    failedBefore.set(key, result);
  }
}
