import type { Finding, Verdict } from '../../../change/results.js';
import { rejectionOf } from '../../../task/attempt.js';
import { roundRuns, spendOf } from '../../../task/budget.js';
import { leadingAttempt, statusWord, subtaskStatus } from '../../../task/progress.js';
import { approvedWork, statusOf, type State } from '../../../task/state.js';
import { branchOf } from '../../../task/target.js';
import { progressIn } from '../../../task/work.js';

/** What `--json` prints for a task. Programs rely on it: add fields, change none. */
export interface Result {
  task: string;
  status: 'delivered' | 'blocked' | 'cancelled' | 'planned';
  /** Null until it has a commit. */
  branch: string | null;
  verdict: Verdict;
  subtasks: { id: string; status: string; attempts: number }[];
  findings: Omit<Finding, 'line'>[];
  tokens: number;
  /** Null when unknown. */
  dollars: number | null;
}

export function resultOf(state: State, { quit = false, planOnly = false } = {}): Result {
  const work = approvedWork(state);
  const all = progressIn(work);
  const rejections = all
    .flatMap((progress) => leadingAttempt(progress) ?? [])
    .flatMap((attempt) => rejectionOf(attempt) ?? []);
  const failing = rejections.some(({ check, findings }) => check ?? findings);
  const findings = work?.evidence?.findings ?? rejections.flatMap((rejection) => rejection.findings ?? []);
  const { tokens, dollars } = spendOf(roundRuns(state));
  return {
    task: state.key,
    status: quit ? 'cancelled' : planOnly && state.stage === 'proposed' ? 'planned' : endOf(state),
    branch: state.work?.commits.length ? branchOf(state).name : null,
    verdict: work?.evidence?.verdict ?? (failing ? 'failing' : 'unverified'),
    subtasks: work
      ? all.map((progress) => ({
          id: progress.subtask.id,
          status: statusWord(subtaskStatus(work, progress)),
          attempts: progress.attempts.length,
        }))
      : (state.proposal?.plan.subtasks ?? []).map(({ id }) => ({ id, status: 'pending', attempts: 0 })),
    findings: findings.map(({ severity, file, reason }) => ({ severity, file, reason })),
    tokens,
    dollars: dollars ?? null,
  };
}

function endOf(state: State): Result['status'] {
  const status = statusOf(state);
  if (status === 'delivered') return status;
  return status === 'cancelled' || state.stop?.kind === 'interrupted' ? 'cancelled' : 'blocked';
}
