// An approved plan covers keeping its pull request mergeable and green.
import type { Task } from '../state/task.js';
import type { Inbox } from '../task/inbox.js';
import type { Step } from '../task/step.js';
import { MOST_REPAIRS, troubleKey, type Response, type Trouble } from '../task/trouble.js';
import type { Work } from '../task/work.js';

/** The work of a pull request of ours that only waits for people, and is still aimed at the base that it was made for. */
export function workInReview({ round, inspections }: Task): Work | undefined {
  const { pull, stop } = round;
  const isAtRest = pull && !stop && !inspections.current && !inspections.statuses.get(pull.number)?.withdrawn;
  return isAtRest && round.stage === 'delivered' ? round.work : undefined;
}

/** Whether it is worth looking for such a trouble on the work's head. */
export const isUnsettled = ({ troubles, head }: Work, is: Trouble['is']): boolean =>
  (troubles.get(troubleKey({ is, head })) ?? 'rerun') === 'rerun';

export function shepherd(task: Task, { troubles = [], shepherds = false }: Inbox): Step | undefined {
  const work = workInReview(task);
  const trouble = troubles.find(({ is, head }) => head === work?.head && isUnsettled(work, is));
  return work && trouble && { do: 'shepherd', work, trouble, response: responseTo(trouble, work, shepherds) };
}

function responseTo(trouble: Trouble, work: Work, isAllowed: boolean): Response {
  const { origin, approvers, commits, head, repairs, reruns } = work;
  if (trouble.is === 'ci' && trouble.isRedOnBase) return 'red-on-base';
  if (!isAllowed || origin.is !== 'plan' || !origin.proposal.shepherd) return 'not-covered';
  if (approvers.size > 0) return 'approved';
  if (trouble.is === 'conflict') return trouble.followsOurs || repairs < MOST_REPAIRS ? 'repair' : 'too-often';
  if (!commits.includes(head)) return 'not-our-commit';
  if (repairs >= MOST_REPAIRS) return 'too-often';
  const hasFailedTwice = trouble.runs.some(({ id, wasRunAgain }) => wasRunAgain || reruns.has(id));
  return hasFailedTwice ? 'repair' : 'rerun';
}
