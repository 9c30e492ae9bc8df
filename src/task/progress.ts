import type { Need } from './facts.js';
import type { Try } from './retry.js';
import type { Attempt, Progress, Work } from './state.js';

/** An attempt whose agent has finished and whose work has been neither taken nor rejected. */
export function pendingAttempt({ attempts, forgiven, done }: Progress): Attempt | undefined {
  const last = attempts.length > forgiven && !done ? attempts.at(-1) : undefined;
  return last?.run.result?.status === 'success' && !last.rejection ? last : undefined;
}

export const triesOf = ({ attempts, forgiven }: Progress): Try[] =>
  attempts.slice(forgiven).map(({ run, rejection }) => ({
    agent: run.agent,
    repair: run.repair,
    failure: run.result?.status === 'blocked' ? 'blocked' : (rejection?.kind ?? run.failure?.kind),
  }));

export const isComplete = (work: Work): boolean =>
  work.toRevert.length === 0 && [...work.subtasks.values()].every(({ done }) => done);

/** All that held attempts wait for, one entry a kind. */
export function openNeeds(work: Work): Need[] {
  const paths = new Map<Need['kind'], string[]>();
  for (const progress of work.subtasks.values()) {
    for (const need of pendingAttempt(progress)?.held ?? []) {
      paths.set(need.kind, [...(paths.get(need.kind) ?? []), ...need.paths]);
    }
  }
  return [...paths].map(([kind, all]) => ({ kind, paths: [...new Set(all)] }));
}

/** 'held': it waits behind a subtask that has failed. */
export type SubtaskStatus =
  'done' | 'running' | 'needs-permission' | 'held' | 'blocked' | 'failed' | 'interrupted' | 'pending';

/** `active` holds the subtasks that this run is working on. */
export function subtaskStatus(work: Work, progress: Progress, active: ReadonlySet<string> = new Set()): SubtaskStatus {
  const own = ownStatus(progress, active);
  if (own !== 'pending') return own;
  const ancestors = new Set(progress.subtask.dependsOn);
  for (const id of ancestors) {
    const ancestor = work.subtasks.get(id);
    if (ancestor && ['failed', 'blocked'].includes(ownStatus(ancestor, active))) return 'held';
    for (const next of ancestor?.subtask.dependsOn ?? []) ancestors.add(next);
  }
  return own;
}

function ownStatus(progress: Progress, active: ReadonlySet<string>): SubtaskStatus {
  if (progress.done) return 'done';
  if (active.has(progress.subtask.id)) return 'running';
  const pending = pendingAttempt(progress);
  if (pending) return pending.held ? 'needs-permission' : 'interrupted';
  const failure = triesOf(progress).at(-1)?.failure;
  if (!failure) return 'pending';
  if (failure === 'blocked') return 'blocked';
  return failure === 'stopped' || failure === 'budget' ? 'interrupted' : 'failed';
}
