import type { Gap } from '../../../change/gaps.js';
import type { Independent } from '../../../change/independent.js';
import type { Need } from '../../../change/permissions.js';
import { levelOf, type ProofLevel } from '../../../change/proof.js';
import type { Evidence, Finding, NotRun, Verdict } from '../../../change/results.js';
import { TestLists } from '../../../change/test-lists.js';
import { readKept, type Shelf } from '../../../evidence/reports.js';
import { currentEvidence } from '../../../state/standing.js';
import { spentIn, statusOf, type Worked } from '../../../state/state.js';
import { approvedWork, type Task } from '../../../state/task.js';
import { rejectionOf, type Rejection } from '../../../task/attempt.js';
import { spendOf } from '../../../task/budget.js';
import { leadingAttempt, needsWaiting, statusWord, subtaskStatus } from '../../../task/progress.js';
import { progressIn } from '../../../task/work.js';
import { checksJson, type CheckJson } from './checks.js';

/** What `--json` prints for a task. Programs rely on it: add fields, change none. */
export interface Result {
  task: string;
  status: 'delivered' | 'blocked' | 'cancelled' | 'planned';
  /** Null until it has a commit. */
  branch: string | null;
  verdict: Verdict;
  /** 'none' while there is no evidence. */
  proof: ProofLevel;
  independent: Independent['result'];
  subtasks: { id: string; status: string; attempts: number }[];
  findings: Pick<Finding, 'severity' | 'file' | 'reason'>[];
  checks: CheckJson[];
  notRun: NotRun[];
  gaps: Pick<Gap, 'file' | 'line' | 'reason'>[];
  unseen: NotRun[];
  tokens: number;
  /** Null when unknown. */
  dollars: number | null;
}

export const gapsJson = (evidence: Evidence | undefined): Pick<Result, 'gaps' | 'unseen'> => ({
  gaps: (evidence?.gaps ?? []).map(({ file, line, reason }) => ({ file, line, reason })),
  unseen: evidence?.unseen ?? [],
});

export function spentJson(state: Worked): Pick<Result, 'tokens' | 'dollars'> {
  const { tokens, dollars = null } = spendOf(spentIn(state));
  return { tokens, dollars };
}

const rejectionsIn = (state: Task): Rejection[] =>
  progressIn(approvedWork(state.round))
    .flatMap((progress) => leadingAttempt(progress) ?? [])
    .flatMap((attempt) => rejectionOf(attempt) ?? []);

const waitingNeeds = (state: Task): Need[] => progressIn(approvedWork(state.round)).flatMap(needsWaiting);

/** A held diff that weakens tests is `failing` until a person grants that. */
const heldWeakenings = (state: Task): Need[] => waitingNeeds(state).filter(({ findings }) => findings);

/** The names of the tests that the delivered change affects, or else those that the last attempts did. */
export async function testsOf(
  state: Task,
  shelf: Pick<Shelf, 'get'>,
): Promise<Record<'fixed' | 'broken' | 'lost' | 'altered', string[]>> {
  const evidence = currentEvidence(state);
  const summaries = (evidence ? [evidence] : rejectionsIn(state)).flatMap(({ tests }) => tests ?? []);
  const lists = await Promise.all(summaries.map(({ file }) => readKept(shelf, file, TestLists)));
  return {
    fixed: lists.flatMap(({ fixed }) => fixed),
    broken: lists.flatMap(({ broken }) => broken),
    lost: [
      ...lists.flatMap(({ lost, removed }) => [...lost, ...removed]),
      ...heldWeakenings(state).flatMap(({ tests }) => tests?.first ?? []),
    ],
    altered: [
      ...lists.flatMap(({ altered }) => altered),
      ...waitingNeeds(state).flatMap(({ kind, tests }) => (kind === 'change-tests' && tests ? tests.first : [])),
    ],
  };
}

export function resultOf(state: Task, { quit = false, planOnly = false } = {}): Result {
  const work = approvedWork(state.round);
  const evidence = currentEvidence(state);
  const all = progressIn(work);
  const rejections = rejectionsIn(state);
  const held = heldWeakenings(state);
  const failing = held.length > 0 || rejections.some(({ check, findings }) => check ?? findings);
  const findings = evidence?.findings ?? [...rejections, ...held].flatMap((each) => each.findings ?? []);
  return {
    task: state.key,
    status: quit ? 'cancelled' : planOnly && state.round.stage === 'proposed' ? 'planned' : endOf(state),
    branch: state.round.work?.commits.length ? state.round.onto.name : null,
    verdict: evidence?.verdict ?? (failing ? 'failing' : 'unverified'),
    proof: evidence ? levelOf(evidence.proof) : 'none',
    independent: evidence?.independent?.result ?? 'none',
    subtasks: work
      ? all.map((progress) => ({
          id: progress.subtask.id,
          status: statusWord(subtaskStatus(work, progress)),
          attempts: progress.attempts.length,
        }))
      : (state.round.proposal?.plan.subtasks ?? []).map(({ id }) => ({ id, status: 'pending', attempts: 0 })),
    findings: findings.map(({ severity, file, reason }) => ({ severity, file, reason })),
    checks: checksJson(
      evidence?.checks ?? rejections.flatMap(({ check: head, onBase: base }) => (head && base ? { base, head } : [])),
    ),
    notRun: (evidence ? evidence.notRun : rejections.at(-1)?.notRun) ?? [],
    ...gapsJson(evidence),
    ...spentJson(state),
  };
}

function endOf(state: Task): Result['status'] {
  const status = statusOf(state);
  if (status === 'delivered') return status;
  return status === 'cancelled' || state.round.stop?.kind === 'interrupted' ? 'cancelled' : 'blocked';
}
