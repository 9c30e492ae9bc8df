import { mayOverlap } from '../change/paths.js';
import type { Subtask } from './plan.js';
import { hasFailed, needsWaiting, subtaskStatus, type Progress } from './progress.js';
import { mergeDue, progressIn, type Work } from './work.js';

interface Situation {
  done: ReadonlySet<string>;
  running: ReadonlySet<string>;
  /** Failed for good, or waiting for a person. Their dependents never become ready. */
  resting: ReadonlySet<string>;
  /** Waiting for a permission. Their files stay theirs, so that their finished diffs still apply. */
  needPermission?: ReadonlySet<string>;
  parallel: number;
}

/** The subtasks to start now: longest remaining path first, then higher priority, then the simpler. */
export function toStart<T extends Subtask>(
  subtasks: readonly T[],
  { done, running, resting, needPermission, parallel }: Situation,
): T[] {
  const lengths = new Map<string, number>();
  const pathLength = ({ id }: Subtask): number => {
    const dependents = (): Subtask[] => subtasks.filter(({ dependsOn }) => dependsOn.includes(id));
    const length = lengths.get(id) ?? 1 + Math.max(0, ...dependents().map(pathLength));
    lengths.set(id, length);
    return length;
  };
  const ready = subtasks
    .filter(({ id }) => !done.has(id) && !running.has(id) && !resting.has(id))
    .filter(({ dependsOn }) => dependsOn.every((id) => done.has(id)))
    .sort(
      (a, b) =>
        pathLength(b) - pathLength(a) ||
        (b.priority ?? 0) - (a.priority ?? 0) ||
        a.files.length - b.files.length ||
        a.description.length - b.description.length,
    );
  const busy = subtasks.filter(({ id }) => running.has(id));
  const reserved = subtasks.filter(({ id }) => needPermission?.has(id) && resting.has(id));
  for (const subtask of ready) {
    if (busy.length < parallel && ![...busy, ...reserved].some(({ files }) => mayOverlap(files, subtask.files)))
      busy.push(subtask);
  }
  return busy.filter(({ id }) => !running.has(id));
}

export function readyToStart(work: Work, running: ReadonlySet<string>, resting: ReadonlySet<string>): Progress[] {
  const all = progressIn(work);
  const ids = (some: Progress[]): Set<string> => new Set(some.map(({ subtask }) => subtask.id));
  // Nothing else is built on a branch that conflicts with its base.
  const merge = mergeDue(work);
  const chosen = toStart(
    (merge ? [merge] : all).map(({ subtask }) => subtask),
    {
      done: ids(all.filter(({ done }) => done)),
      needPermission: ids(all.filter((progress) => needsWaiting(progress).length > 0)),
      running,
      resting,
      parallel: work.terms.limits.parallel,
    },
  );
  return chosen.flatMap(({ id }) => work.subtasks.get(id) ?? []);
}

/** What a run that holds the task is working on, as far as the record can tell. */
export function likelyActive(work: Work): Set<string> {
  const isOver = (progress: Progress): boolean => hasFailed(subtaskStatus(work, progress));
  const resting = new Set(progressIn(work).flatMap((progress) => (isOver(progress) ? progress.subtask.id : [])));
  return new Set(readyToStart(work, new Set(), resting).map(({ subtask }) => subtask.id));
}
