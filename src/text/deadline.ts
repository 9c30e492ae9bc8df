import { createContext, Script } from 'node:vm';

const context = createContext();
const call = new Script('job()');

/**
 * The result of `job`, or undefined if it takes longer than `ms` or runs out of stack. V8 can end any code that runs
 * under `vm`, also in the middle of a regular expression, so this holds whatever the job is given.
 */
export function within<T>(ms: number, job: () => T): T | undefined {
  context.job = job;
  try {
    return call.runInContext(context, { timeout: Math.max(1, Math.ceil(ms)) }) as T;
  } catch (error) {
    if (error instanceof RangeError || (error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      return undefined;
    throw error;
  }
}
