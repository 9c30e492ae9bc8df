import type { CheckResult } from '../change/results.js';
import { shellOf, type Context } from '../steps/parts.js';
import { baseOf, workOf } from '../task/state.js';
import { runChecks, type CheckRequest } from './check-runner.js';

export function check(context: Context, label: string, request: Omit<CheckRequest, 'log'>): Promise<CheckResult[]> {
  const { repository, workbench, task, log } = context;
  const { setup } = workOf(task.state).terms;
  const remember = (result: CheckResult): void => {
    task.note({ type: 'checked', result });
  };
  const setting = { repository, workbench, shell: shellOf(context), setup, known: task.state.checked, remember };
  return runChecks(setting, {
    ...request,
    log: (line) => {
      log.info(`[${label}] ${line}`);
    },
  });
}

export function baselineOf(context: Context): Promise<CheckResult[]> {
  const work = workOf(context.task.state);
  return check(context, 'base', {
    commit: baseOf(work),
    checks: work.terms.checks,
    freshness: 'clean',
    shouldRerun: () => true,
  });
}
