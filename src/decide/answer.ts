// What each command leads to, given where the task stands.
import { commitNamedIn } from '../change/permissions.js';
import { awaitsAcceptance } from '../change/results.js';
import { approvedWork, type Round, type Task } from '../state/task.js';
import { isQuestion, type PlanArguments, type Reply } from '../task/command.js';
import { compareMoments, type Inbox, type Order } from '../task/inbox.js';
import { ownsChange } from '../task/onto.js';
import { named, withDependents } from '../task/plan.js';
import { mayBeTaken } from '../task/rivals.js';
import { record, type Step } from '../task/step.js';
import { isPause, isPauseOver } from '../task/stop.js';
import { targetOf } from '../task/target.js';
import { progressIn } from '../task/work.js';

/** Undefined leaves the order for later. */
export function answer(task: Task, inbox: Inbox, order: Order, later: readonly Order[]): Step | undefined {
  const { round } = task;
  const { command, actor, id: cause } = order;
  const reply = (why: Reply, detail?: string): Step => record({ type: 'replied', reply: why, detail, actor, cause });
  const work = approvedWork(round);
  /** Changes are then made to the code at once, with no new plan. */
  const takesChanges = round.pull !== undefined || work?.origin.is === 'fix';
  const hasTask = round.stage !== 'new' && round.stage !== 'ended';
  const running =
    round.stage === 'working' && (!round.stop || (isPauseOver(round.stop, inbox.now ?? '') && takesChanges));
  const plannedLater = later.some((other) => other.command.name === 'plan');
  /** A change that is asked for while work is under way comes next, unless it is cancelled with that work. */
  const afterwards = (): Step | undefined =>
    later.some((other) => other.command.name === 'cancel') ? reply('cancelled-since') : undefined;

  if (order.editsPlan && (!order.authorised || round.pull)) return reply('plan-edited');
  if (!order.authorised || (!hasTask && plannedLater && command.name !== 'plan' && command.name !== 'fix')) {
    return record({ type: 'ignored', actor, cause });
  }
  if (order.edited) return reply('edited');
  // `listen` answers these itself.
  if (command.name === 'help' || command.name === 'status' || command.name === 'invalid' || command.name === 'accept')
    return undefined;
  // A question has a record of its own.
  if (isQuestion(command)) return undefined;
  const accepts = acceptsTests(task, order);
  if (command.name === 'verify' || command.name === 'review' || accepts) {
    const pull = order.pull ?? (hasTask ? round.pull?.number : undefined);
    if (!pull) return reply('no-pull');
    if (accepts && order.mixed) return reply('ambiguous');
    return running ? afterwards() : { do: 'request-inspection', order, pull, accepts };
  }
  if (command.name === 'revise' && command.tests && !running && !(task.tester?.patch && (takesChanges || order.pull)))
    return reply('no-tester');
  const isAboutPull = targetOf(task).kind === 'pull' && order.pull !== undefined;
  if (command.name === 'fix' || (command.name === 'revise' && (isAboutPull || work?.origin.is === 'fix'))) {
    if (inbox.closed && inbox.pull !== 'open') return reply('closed');
    if (running) return takesChanges ? afterwards() : reply('plan-under-way');
    return fixStep(task, inbox, order, command.text, command.name === 'fix' ? command.arguments : {});
  }
  const answersReport = command.name === 'revise' && round.report !== undefined && !round.work;
  if (command.name !== 'plan' && !hasTask && !answersReport)
    return reply(command.name === 'cancel' && isAboutPull ? 'nothing-running' : 'no-task');
  if (command.name === 'cancel') {
    if (round.stage === 'delivered' || round.stop?.kind === 'cancelled') return reply('nothing-running');
    return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'command' }, actor, cause });
  }
  // Commands on an open pull request work even when its issue is closed.
  if (inbox.closed && inbox.pull !== 'open') return reply('closed');

  switch (command.name) {
    case 'plan':
      if (round.pull && hasTask) return reply('pull-open');
      return running ? reply('running') : { do: 'request', order, command };
    case 'revise': {
      // Until there is a pull request, the plan is rejected, and nothing more starts from it.
      const waits = running && (round.pull !== undefined || command.tests !== undefined);
      const cancelled = running ? afterwards() : undefined;
      if (cancelled ?? waits) return cancelled;
      if (work && round.pull) return { do: 'request-changes', order, text: command.text, work };
      if (!command.text || !round.request) return reply('nothing-to-fix');
      return { do: 'revise-plan', order, text: command.text, request: round.request };
    }
    case 'approve': {
      const refusal = whyNotApprove(round, order, later);
      if (work && round.stop?.kind === 'not-ready') return { do: 'offer-commands', order, work };
      if (refusal) return reply(refusal);
      if (round.stop?.kind === 'permission')
        return record({ type: 'granted', actor, needs: round.stop.needs, terms: round.stop.terms, cause });
      if (round.stage !== 'proposed') return reply('no-question');
      return { do: 'approve', order, request: round.request, proposal: round.proposal };
    }
    case 'retry': {
      const { budget } = command;
      if (!command.from) {
        if (!round.stop && round.stage === 'proposed' && !budget)
          return { do: 'amend', order, request: round.request, proposal: round.proposal };
        return !round.stop && round.stage === 'asking' && !budget
          ? reply('awaiting-approval')
          : { do: 'resume', order, redo: [], budget };
      }
      const subtasks = progressIn(work).map(({ subtask }) => subtask);
      const from = named(
        subtasks.map(({ id }) => id),
        command.from,
      );
      if (!from) return reply('unknown-subtask', command.from);
      const { take } = command;
      const { standings = [] } = work?.subtasks.get(from)?.contest ?? {};
      if (take !== undefined && !standings.some((each) => each.rival === take && mayBeTaken(each)))
        return reply('no-rival', from);
      return { do: 'resume', order, redo: withDependents(subtasks, from), take, budget };
    }
  }
}

function whyNotApprove(
  { pendingApproval, stop, stage }: Round,
  order: Order,
  later: readonly Order[],
): Reply | undefined {
  if (stop && stop.kind !== 'permission' && !isPause(stop)) return 'stopped';
  if (!pendingApproval) return stage === 'planning' || stage === 'reviewing-plan' ? 'not-latest' : 'no-question';
  if (!pendingApproval.posted || compareMoments(order.moment, pendingApproval.posted) < 0) return 'not-latest';
  if (order.mixed) return 'ambiguous';
  return later.some(({ command }) => command.name === 'revise' || command.name === 'plan')
    ? 'revise-waiting'
    : undefined;
}

/**
 * `/fix`, and a `/revise` that means the same. It adds to work that is still open, and otherwise begins afresh. On someone
 * else's pull request it also begins afresh in another thread, and once a fork has been pushed to.
 */
function fixStep(task: Task, { forkHead }: Inbox, order: Order, text: string, given: PlanArguments): Step {
  const { round } = task;
  const work = approvedWork(round);
  const theirs = !work || round.pull || ownsChange(work.onto) ? undefined : work.onto;
  const isOver =
    (round.stage === 'delivered' && theirs?.is === 'their-branch') ||
    (round.stop?.kind === 'cancelled' && work?.commits.length === 0) ||
    (theirs?.is === 'copy-of-fork' && forkHead !== undefined && forkHead !== theirs.head) ||
    (theirs !== undefined && turnsElsewhere(task, order));
  if (work && (round.pull ?? (work.origin.is === 'fix' && !isOver)))
    return { do: 'request-changes', order, text, work };
  if (round.stage !== 'ended' && round.work?.commits.length && !isOver)
    return record({ type: 'replied', reply: 'plan-under-way', actor: order.actor, cause: order.id });
  // A new start on an issue drops the tester's tests.
  if (order.command.name === 'revise' && order.command.tests && !order.pull)
    return record({ type: 'replied', reply: 'no-tester', actor: order.actor, cause: order.id });
  return { do: 'request-fix', order, text, given };
}

/** Whether a person who has seen the fix stop gives the next command in a thread that it was not about. */
function turnsElsewhere({ notices, round: { stop, work } }: Task, { within, moment }: Order): boolean {
  const told = notices.findLast(({ kind }) => kind === 'stop')?.posted;
  if (!within?.thread || !stop || isPause(stop) || !told || compareMoments(moment, told) < 0) return false;
  return !progressIn(work).some(({ changeRequest }) => changeRequest?.threads.some(({ id }) => id === within.thread));
}

/** Whether an `/approve` is about the tests of a pull request: it names a commit, or nothing else is waiting for one. */
function acceptsTests({ round: { pendingApproval }, inspections: { last } }: Task, { command, pull }: Order): boolean {
  if (command.name !== 'approve' || !pull) return false;
  if (commitNamedIn(command.text)) return true;
  return !pendingApproval && last?.pull === pull && awaitsAcceptance(last.evidence);
}
