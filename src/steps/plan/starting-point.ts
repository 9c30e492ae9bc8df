import { name } from '../../messages/format.js';
import type { Task } from '../../state/task.js';
import type { TaskRequest } from '../../task/request.js';
import type { Stop } from '../../task/stop.js';
import type { Uses } from '../parts.js';

/** The code to plan for and build on: our branch once it has commits, else the base as it is now. */
export async function startingPoint(
  { record, branch }: Uses<'record' | 'branch'>,
  request: TaskRequest,
): Promise<string | undefined> {
  const { work } = record.state.round;
  if (work?.commits.length) await branch.sync(work);
  // Asked again, because the sync may have found that the branch is gone.
  if (work?.commits.length) return work.head;
  const { from } = request.goal ?? {};
  if (from) await branch.remote.ensure(from.commit);
  return from?.commit ?? branch.baseTip(request, true);
}

export const baseIsGone = ({ base }: TaskRequest): Stop => ({
  kind: 'not-ready',
  problems: [`The base branch ${name(base)} no longer exists. Restore it, or plan again with another \`base=\`.`],
});

/** The commit that the work will be compared with, given its starting point. */
export const baseOf = ({ round: { work } }: Task, start: string): string => (work?.commits.length ? work.base : start);
