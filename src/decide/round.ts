// What a task's round does next.
import { skipsGate } from '../state/auto.js';
import { awaitsTester, isPullRefused, type Round, type Task } from '../state/task.js';
import type { NewEvent } from '../task/events.js';
import { isValid, type Inbox, type Order } from '../task/inbox.js';
import { ownsBranch } from '../task/onto.js';
import { record, type Step } from '../task/step.js';
import { awaitsBaseline, isComplete, progressIn, type Work } from '../task/work.js';
import { answer } from './answer.js';
import { shepherd } from './shepherd.js';

/** A result is about one base, and does not stand once the pull request is aimed at another. */
export function withdrawal({ inspections }: Task, { bases }: Inbox): Step | undefined {
  for (const [pull, base] of bases ?? []) {
    const status = inspections.statuses.get(pull);
    if (status && !status.withdrawn && status.onto !== base) return { do: 'withdraw', status, base };
  }
  return undefined;
}

/** To what people have said and done. */
export function reaction(task: Task, inbox: Inbox, waiting: readonly Order[]): Step | undefined {
  const { round } = task;
  const reopened = round.ending?.how === 'closed' && inbox.pull !== 'closed';
  if (inbox.found && (reopened || isPullRefused(round))) return record({ type: 'adopted', pull: inbox.found });
  // An approving review is recorded before the task's end, because the merge often follows it at once.
  const review = waiting.find(
    ({ command, review }) => command.name === 'accept' || (review && round.stage === 'ended'),
  );
  if (review) return record(acceptance(round, inbox, review));
  if (round.pull && round.stage !== 'ended' && (inbox.pull === 'merged' || inbox.pull === 'closed')) {
    return record({ type: 'ended', how: inbox.pull, head: inbox.pullHead, thumbs: inbox.thumbs });
  }
  for (const [index, order] of waiting.entries()) {
    const step = answer(task, inbox, order, waiting.slice(index + 1).filter(isValid));
    if (step) return step;
  }
  return undefined;
}

/** An approval counts only for the head as it is now. GitHub may let one of an earlier commit stand, so that too ends our repairs. */
function acceptance({ stage }: Round, { pullHead }: Inbox, { command, actor, authorised, id: cause }: Order): NewEvent {
  if (command.name !== 'accept' || !authorised || stage === 'ended') return { type: 'ignored', actor, cause };
  if (command.commit !== pullHead) return { type: 'accepted-earlier', actor, cause };
  return { type: 'accepted', actor, commit: command.commit, text: command.text, cause };
}

export function carryOn(task: Task, inbox: Inbox): Step {
  const { round } = task;
  switch (round.stage) {
    case 'planning':
      return { do: 'plan', request: round.request };
    case 'reviewing-plan':
      return { do: 'review-plan', request: round.request, proposal: round.proposal };
    case 'proposed': {
      const { request, proposal } = round;
      if (skipsGate(round)) return { do: 'approve', request, proposal };
      return proposal.base && awaitsBaseline(proposal)
        ? { do: 'check-base', proposal, base: proposal.base }
        : { do: 'rest' };
    }
    case 'working': {
      const { work } = round;
      if (!isComplete(work) || awaitsTester(task, work)) return { do: 'execute', work };
      if (!work.review) return { do: 'review', work };
      // A person's pull request is inspected once the work is delivered.
      return { do: (work.evidence ?? !ownsBranch(work.onto)) ? 'deliver' : 'verify', work };
    }
    default:
      return shepherd(task, inbox) ?? { do: 'rest' };
  }
}

/** Whether a review has approved the pull request while we are repairing it unasked. */
export const outrunsRepair = ({ round, handled, inspections }: Task, { orders }: Inbox): boolean =>
  !inspections.current &&
  progressIn(round.work).some(({ repairs, done }) => repairs && !done) &&
  orders.some((order) => order.command.name === 'accept' && isValid(order) && !handled.has(order.id));

/** Whether no further agent may start. What is running may finish, since the next plan may keep it. */
export function givesWay(task: Task, inbox: Inbox): boolean {
  const { round, handled } = task;
  const rejectsPlan = ({ command, id }: Order): boolean =>
    command.name === 'revise' && command.text !== '' && !command.tests && !handled.has(id);
  const isRejected = round.work?.origin.is === 'plan' && !round.pull && inbox.orders.filter(isValid).some(rejectsPlan);
  return isRejected || outrunsRepair(task, inbox);
}

const workInHand = ({ round, inspections }: Task): Work | undefined =>
  round.stage === 'ended' || inspections.current ? undefined : round.work;

/** The name of our branch while the task waits for people, who may push to it. */
export function branchAtRest(task: Task): string | undefined {
  const { onto, pull, stop } = task.round;
  return workInHand(task)?.pushed && ownsBranch(onto) && (pull ?? stop) ? onto.name : undefined;
}

/** The work of a task at rest whose branch someone has pushed to. */
export function movedWork(task: Task, { pull, pullHead, branchHead }: Inbox): Work | undefined {
  const [work, head] = [workInHand(task), pull === 'open' ? pullHead : branchHead];
  return head !== undefined && head !== work?.pushed ? work : undefined;
}
