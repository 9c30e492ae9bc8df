import { runChecks, type CheckRequest } from '../checks/checker.js';
import { lineCounts } from '../git/diffs.js';
import { isGreen, verdictOf, type CheckResult, type Evidence } from '../task/evidence.js';
import { matcher } from '../task/paths.js';
import { JOURNALS_FOLDER } from '../task/policy.js';
import { present, workOf } from '../task/state.js';
import { shellOf, type Context } from './context.js';

export const CONTEXTS = `${JOURNALS_FOLDER}/contexts`;
export const FOLDING = `${JOURNALS_FOLDER}/.gitattributes`;
export const isJournal = matcher([CONTEXTS, FOLDING]);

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
  const { base, terms } = workOf(context.task.state);
  return check(context, 'base', { commit: base, checks: terms.checks, clean: true, doubts: () => true });
}

/** All that our own code can say about `head`, measured against the base. */
export async function examine(context: Context, head: string, clean: boolean): Promise<Evidence> {
  const work = workOf(context.task.state);
  const { base, terms, proposal } = work;
  const baseline = await baselineOf(context);
  const onBase = ({ name }: CheckResult): CheckResult =>
    present(
      baseline.find((result) => result.name === name),
      `baseline of ${name}`,
    );
  const mustFix = ({ name }: CheckResult): boolean => proposal.plan.fixes.includes(name);
  const doubts = (result: CheckResult): boolean => isGreen(onBase(result)) || mustFix(result);
  const results = await check(context, 'head', { commit: head, checks: terms.checks, clean, doubts });
  const checks = results.map((result) => ({ base: onBase(result), head: result, mustFix: mustFix(result) }));

  const isPlanned = matcher(proposal.plan.subtasks.flatMap(({ files }) => files));
  const files = (await lineCounts(context.repository, base, head))
    .filter(({ path }) => !isJournal(path))
    .map((file) => ({ ...file, planned: isPlanned(file.path) }));
  return {
    base,
    head,
    verdict: verdictOf({ checks, findings: [] }),
    checks,
    crossRuns: { kind: 'off' },
    findings: [],
    files,
  };
}
