// Where work goes. What we may do there follows from that alone.
import type { TaskRequest } from './request.js';

/** `pull` is someone else's pull request, and `head` is where it stood when we were asked. */
interface OnPull {
  name: string;
  pull: number;
  head: string;
}

export type Onto =
  | { is: 'our-branch'; name: string }
  | ({ is: 'their-branch' } & OnPull)
  /** A fork's branch is out of reach, so its commits and our fix go onto a branch of ours. */
  | ({ is: 'copy-of-fork' } & OnPull);

export function ontoFor(ourName: string, { pull }: Pick<TaskRequest, 'pull'>): Onto {
  if (!pull) return { is: 'our-branch', name: ourName };
  const theirs = { pull: pull.number, head: pull.head };
  return pull.fork
    ? { is: 'copy-of-fork', name: ourName, ...theirs }
    : { is: 'their-branch', name: pull.branch, ...theirs };
}

/** Only on a branch of ours may we add journals, write the pull request's body, and rebuild or delete the branch. */
export const ownsBranch = (onto: Onto): boolean => onto.is !== 'their-branch';

/**
 * Whether we have made all that the branch adds to its base. Only then do we answer for all of its checks, and may we
 * merge the base in unasked, or move the work to another.
 */
export const ownsChange = (onto: Onto): onto is Extract<Onto, { is: 'our-branch' }> => onto.is === 'our-branch';
