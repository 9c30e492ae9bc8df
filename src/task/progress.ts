import type { Need } from '../change/permissions.js';
import { failureOf, type Attempt } from './attempt.js';
import type { AssignedSubtask } from './plan.js';
import type { ChangeRequest, Merge } from './request.js';
import type { Try } from './retry.js';
import type { Standing } from './rivals.js';
import { isBusy } from './run.js';
import type { Trouble } from './trouble.js';

/** How far one subtask has come. */
export interface Progress {
  subtask: AssignedSubtask;
  attempts: Attempt[];
  /** Set for a subtask that came from a review, or from a conflict with the base, and not from the plan. */
  changeRequest?: ChangeRequest;
  merge?: Merge;
  /** Set if nobody has asked for it. */
  repairs?: Trouble;
  /** Its executor is asked only once to add a test or to close gaps. */
  hadExtraTurn?: boolean;
  /** For a subtask with rivals: each one's own progress, and how they compared. `taken` is a person's choice. */
  rivals?: Progress[];
  contest?: { standings: Standing[]; winner?: number; taken?: number };
  /** In a rival's own progress: its number. */
  rival?: number;
  /**
   * The attempt that is on the branch. It has no commit when all of its files were withheld, a person has `dropped` it,
   * or its executor has only `explained` something.
   */
  done?: { attempt: Attempt; commit?: string; files: string[]; dropped?: boolean; explained?: boolean };
}

/** The attempt that speaks for the subtask: the one that landed, or else the newest. */
export const leadingAttempt = ({ done, attempts }: Progress): Attempt | undefined => done?.attempt ?? attempts.at(-1);

/** Paid work that is waiting for its checks, a permission or its extra turn. */
export const pendingAttempts = ({ attempts, done }: Progress): Attempt[] =>
  attempts.filter(
    ({ counts, outcome }) => !done && counts && ['unchecked', 'needs-permission', 'unproven'].includes(outcome.kind),
  );

/** Nobody is asked for a permission that only the extra turn needs: the work before that turn is taken instead. */
function attemptInTurn(progress: Progress): Attempt | undefined {
  const pending = pendingAttempts(progress);
  const last = pending.at(-1);
  const passed = pending.findLast(({ outcome }) => outcome.kind === 'unproven');
  return passed && last?.outcome.kind === 'needs-permission' ? passed : last;
}

export const needsWaiting = (progress: Progress): Need[] =>
  attemptInTurn(progress)?.outcome.kind === 'unproven'
    ? []
    : pendingAttempts(progress).flatMap(({ outcome }) => (outcome.kind === 'needs-permission' ? outcome.needs : []));

export const triesOf = ({ attempts }: Progress): Try[] =>
  attempts
    .filter(({ counts }) => counts)
    .map((attempt) => ({ agent: attempt.run.agent, repair: attempt.run.repair, failure: failureOf(attempt) }));

/** With `improves`, the attempt is the extra turn, and goes on from that one. */
type Move = { do: 'check'; attempt: Attempt } | { do: 'attempt'; improves?: Attempt } | { do: 'rest' };

/** What to do next for a subtask. Work that is already paid for always comes before a new attempt. */
export function nextMove(progress: Progress): Move {
  const attempt = attemptInTurn(progress);
  if (!attempt) return { do: progress.done ? 'rest' : 'attempt' };
  if (attempt.outcome.kind === 'needs-permission') return { do: 'rest' };
  const awaitsTurn = attempt.outcome.kind === 'unproven' && attempt === progress.attempts.at(-1);
  return awaitsTurn ? { do: 'attempt', improves: attempt } : { do: 'check', attempt };
}

export type SubtaskStatus =
  | 'done'
  | 'dropped'
  | 'running'
  | 'needs-permission'
  | 'blocked-by-dependency'
  | 'blocked'
  | 'failed'
  | 'interrupted'
  | 'pending';

/** The status as the CLI and the journal spell it. Programs rely on these words. */
export const statusWord = (status: SubtaskStatus): string => (status === 'blocked-by-dependency' ? 'held' : status);

export const hasFailed = (status: SubtaskStatus): boolean => status === 'failed' || status === 'blocked';

/** `active` holds the subtasks that this run is working on. */
export function subtaskStatus(
  { subtasks }: { subtasks: ReadonlyMap<string, Progress> },
  progress: Progress,
  active: ReadonlySet<string> = new Set(),
): SubtaskStatus {
  const own = ownStatus(progress, active);
  if (own !== 'pending') return own;
  const ancestors = new Set(progress.subtask.dependsOn);
  for (const id of ancestors) {
    const ancestor = subtasks.get(id);
    if (ancestor && hasFailed(ownStatus(ancestor, active))) return 'blocked-by-dependency';
    for (const next of ancestor?.subtask.dependsOn ?? []) ancestors.add(next);
  }
  return own;
}

function ownStatus(progress: Progress, active: ReadonlySet<string>): SubtaskStatus {
  if (progress.done) return progress.done.dropped ? 'dropped' : 'done';
  if (active.has(progress.subtask.id)) return 'running';
  if (!progress.contest && progress.rivals?.some(({ attempts }) => attempts.some(({ counts }) => counts)))
    return 'interrupted';
  if (pendingAttempts(progress).length > 0)
    return needsWaiting(progress).length > 0 ? 'needs-permission' : 'interrupted';
  const failure = triesOf(progress).at(-1)?.failure;
  if (!failure) return 'pending';
  if (failure === 'blocked') return 'blocked';
  return failure === 'stopped' || failure === 'budget' || isBusy(failure) ? 'interrupted' : 'failed';
}
