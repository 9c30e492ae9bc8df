import { skipsGate } from '../change/permissions.js';
import type { NewEvent } from './events.js';
import type { Reply } from './facts.js';
import { compareMoments, type Inbox, type Order } from './inbox.js';
import { named, withDependents } from './plan.js';
import { isComplete } from './progress.js';
import { isPause, isPullRefused, workOf, type State } from './state.js';

export type Step =
  | { do: 'record'; happening: NewEvent }
  | { do: 'request'; order: Order }
  | { do: 'revise' | 'question'; order: Order; text: string }
  | { do: 'approve'; order?: Order }
  | { do: 'resume'; order: Order; redo: string[] }
  | { do: 'plan' | 'review-plan' | 'execute' | 'review' | 'verify' | 'deliver' | 'counsel' }
  | { do: 'rest' };

const MOST_RESUMES = 3;

const record = (happening: NewEvent): Step => ({ do: 'record', happening });
const counts = (order: Order): boolean => order.authorised && !order.edited;

/** The one next thing to do. People's commands come first, oldest first; then whatever the record leaves unfinished. */
export function decide(state: State, thread: Inbox): Step {
  const reopened = state.ending?.how === 'closed' && thread.pull !== 'closed';
  if (thread.found && (reopened || isPullRefused(state))) return record({ type: 'adopted', pull: thread.found });
  const waiting = thread.orders.filter((order) => !state.handled.has(order.id));
  // Before the end, because a merge often follows its approval at once.
  const review = waiting.find(
    ({ command, review }) => command.name === 'accept' || (review && state.stage === 'ended'),
  );
  if (review) return record(acceptance(state, thread, review));
  if (state.pull && state.stage !== 'ended' && (thread.pull === 'merged' || thread.pull === 'closed')) {
    return record({ type: 'ended', how: thread.pull, head: thread.pullHead, thumbs: thread.thumbs });
  }
  for (const [index, order] of waiting.entries()) {
    const step = answer(state, thread, order, waiting.slice(index + 1).filter(counts));
    if (step) return step;
  }
  if (thread.closed && stopsOnClose(state))
    return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'closed' } });
  if (!state.stop) return carryOn(state);
  if (!isPause(state.stop)) return { do: 'rest' };
  return record(
    state.resumes < MOST_RESUMES ? { type: 'resumed' } : { type: 'stopped', stop: { kind: 'keeps-stopping' } },
  );
}

/** Whether agents that are running should be ended now. */
export function wantsStop(state: State, thread: Inbox): boolean {
  const cancels = (order: Order): boolean =>
    order.command.name === 'cancel' && counts(order) && !state.handled.has(order.id);
  const pullEnded = thread.pull === 'merged' || thread.pull === 'closed';
  return thread.orders.some(cancels) || pullEnded || (thread.closed && stopsOnClose(state));
}

const stopsOnClose = ({ stage, stop, pull }: State): boolean =>
  !pull && !['new', 'delivered', 'ended'].includes(stage) && stop?.kind !== 'cancelled';

function carryOn(state: State): Step {
  switch (state.stage) {
    case 'planning':
      return { do: 'plan' };
    case 'reviewing-plan':
      return { do: 'review-plan' };
    case 'counselling':
      return { do: 'counsel' };
    case 'proposed':
      return skipsGate(state) ? { do: 'approve' } : { do: 'rest' };
    case 'working': {
      const work = workOf(state);
      if (!isComplete(work)) return { do: 'execute' };
      if (!work.review) return { do: 'review' };
      return { do: work.verified ? 'deliver' : 'verify' };
    }
    default:
      return { do: 'rest' };
  }
}

/** Undefined leaves the order for later. */
function answer(state: State, thread: Inbox, order: Order, later: readonly Order[]): Step | undefined {
  const { command, actor, id: cause } = order;
  const reply = (why: Reply, detail?: string): Step => record({ type: 'replied', reply: why, detail, actor, cause });
  const hasTask = state.stage !== 'new' && state.stage !== 'ended';
  const running = state.stage === 'working' && (!state.stop || (isPause(state.stop) && state.pull !== undefined));
  const plannedLater = later.some((other) => other.command.name === 'plan');

  if (!order.authorised || (!hasTask && plannedLater && command.name !== 'plan')) {
    return record({ type: 'ignored', actor, cause });
  }
  if (order.edited) return reply('edited');
  // `listen` answers these itself.
  if (command.name === 'help' || command.name === 'status' || command.name === 'invalid' || command.name === 'accept')
    return undefined;
  if (command.name === 'magi') return { do: 'question', order, text: command.text };
  if (command.name !== 'plan' && !hasTask) return reply('no-task');
  if (command.name === 'cancel') {
    if (state.stage === 'delivered' || state.stop?.kind === 'cancelled') return reply('nothing-running');
    return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'command' }, actor, cause });
  }
  // An open pull request is a place of its own, whatever has become of its issue.
  if (thread.closed && thread.pull !== 'open') return reply('closed');

  switch (command.name) {
    case 'plan':
      if (state.pull && hasTask) return reply('pull-open');
      return running ? reply('running') : { do: 'request', order };
    case 'revise': {
      if (running) return later.some((other) => other.command.name === 'cancel') ? reply('cancelled-since') : undefined;
      if (state.pull) return { do: 'revise', order, text: command.text };
      return record({ type: 'feedback', actor, text: command.text, about: 'plan', cause });
    }
    case 'approve': {
      const refusal = whyNotApprove(state, order, later);
      if (refusal) return reply(refusal);
      if (state.stop?.kind !== 'permission') return { do: 'approve', order };
      return record({ type: 'granted', actor, needs: state.stop.needs, cause });
    }
    case 'retry': {
      if (!command.from) {
        const waits = !state.stop && (state.stage === 'proposed' || state.stage === 'asking');
        return waits ? reply('awaiting-approval') : { do: 'resume', order, redo: [] };
      }
      const approved = state.stage === 'working' || state.stage === 'delivered';
      const subtasks = approved ? [...workOf(state).subtasks.values()].map(({ subtask }) => subtask) : [];
      const from = named(
        subtasks.map(({ id }) => id),
        command.from,
      );
      return from
        ? { do: 'resume', order, redo: withDependents(subtasks, from) }
        : reply('unknown-subtask', command.from);
    }
  }
}

function whyNotApprove(
  { pendingApproval, stop, stage }: State,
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

/** An approval counts only for the head as it is now. */
function acceptance({ stage }: State, { pullHead }: Inbox, { command, actor, authorised, id: cause }: Order): NewEvent {
  if (command.name !== 'accept' || !authorised || command.commit !== pullHead || stage === 'ended')
    return { type: 'ignored', actor, cause };
  return { type: 'accepted', actor, commit: command.commit, text: command.text, cause };
}
