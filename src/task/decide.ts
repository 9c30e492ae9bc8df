import { skipsGate } from './auto.js';
import type { Command, Reply } from './command.js';
import type { CounselRequest } from './counsel.js';
import type { NewEvent } from './events.js';
import { compareMoments, type Inbox, type Order, type Pull } from './inbox.js';
import { named, withDependents } from './plan.js';
import type { TaskRequest } from './request.js';
import { approvedWork, isPullRefused, type State } from './state.js';
import { isPause, isPauseOver } from './stop.js';
import { awaitsBaseline, isComplete, progressIn, type Proposal, type Work } from './work.js';

/** Each step carries the data that its stage is sure to have. */
export type Step =
  | { do: 'record'; event: NewEvent }
  | { do: 'request'; order: Order; command: Extract<Command, { name: 'plan' }> }
  | { do: 'plan'; request: TaskRequest }
  | { do: 'review-plan'; request: TaskRequest; proposal: Proposal }
  | { do: 'check-base'; proposal: Proposal; base: string }
  /** These two look whether the config's set-up or checks have been corrected. */
  | { do: 'amend'; order: Order; request: TaskRequest; proposal: Proposal }
  | { do: 'offer-commands'; order: Order; work: Work }
  /** Without an order, this is `mode: auto`. */
  | { do: 'approve'; order?: Order; request: TaskRequest; proposal: Proposal }
  | { do: 'execute'; work: Work }
  | { do: 'review'; work: Work }
  | { do: 'verify'; work: Work }
  | { do: 'deliver'; work: Work }
  | { do: 'request-changes'; order: Order; text: string; work: Work; pull: Pull }
  | { do: 'resume'; order: Order; redo: string[] }
  | { do: 'request-counsel'; order: Order; text: string }
  | { do: 'counsel'; request: TaskRequest; counsel: CounselRequest }
  | { do: 'rest' };

export type StepOf<Name extends Step['do']> = Extract<Step, { do: Name }>;

const MOST_RESUMES = 3;
const MOST_WAITS = 20;

const record = (event: NewEvent): Step => ({ do: 'record', event });
const isValid = (order: Order): boolean => order.authorised && !order.edited;

/** The one next thing to do. People's commands come first, oldest first; then whatever the record leaves unfinished. */
export function decide(state: State, inbox: Inbox): Step {
  const reopened = state.ending?.how === 'closed' && inbox.pull !== 'closed';
  if (inbox.found && (reopened || isPullRefused(state))) return record({ type: 'adopted', pull: inbox.found });
  const waiting = inbox.orders.filter((order) => !state.handled.has(order.id));
  // An approving review is recorded before the task's end, because the merge often follows it at once.
  const review = waiting.find(
    ({ command, review }) => command.name === 'accept' || (review && state.stage === 'ended'),
  );
  if (review) return record(acceptance(state, inbox, review));
  if (state.pull && state.stage !== 'ended' && (inbox.pull === 'merged' || inbox.pull === 'closed')) {
    return record({ type: 'ended', how: inbox.pull, head: inbox.pullHead, thumbs: inbox.thumbs });
  }
  for (const [index, order] of waiting.entries()) {
    const step = answer(state, inbox, order, waiting.slice(index + 1).filter(isValid));
    if (step) return step;
  }
  if (inbox.closed && stopsOnClose(state))
    return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'closed' } });
  if (!state.stop) return carryOn(state);
  if (state.stop.kind === 'interrupted' && inbox.runCancelled)
    return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'signal' } });
  if (!isPauseOver(state.stop, inbox.now ?? '')) return { do: 'rest' };
  const mayGoOn = state.resumes < MOST_RESUMES && state.waits < MOST_WAITS;
  return record(mayGoOn ? { type: 'resumed' } : { type: 'stopped', stop: { kind: 'keeps-stopping' } });
}

/** After a record could not be written, nothing is done, and so nothing is paid for, until a person gives a command. */
export function awaitsPerson({ handled }: State, { unsaved, orders, closed, pull }: Inbox): boolean {
  if (!unsaved || handled.has(unsaved.id) || (closed && pull !== 'open') || pull === 'merged' || pull === 'closed')
    return false;
  return !orders.some((order) => isValid(order) && compareMoments(order.moment, unsaved.moment) > 0);
}

/** The work of a task at rest whose pull request someone has pushed to. */
export const movedWork = (
  { stage, work }: State,
  { pull, pullHead }: Pick<Inbox, 'pull' | 'pullHead'>,
): Work | undefined =>
  stage !== 'ended' && pull === 'open' && pullHead !== undefined && pullHead !== work?.pushed ? work : undefined;

/** Whether the step that is under way should be ended now. Waiting for the base's checks gives way to any command. */
export function wantsStop(state: State, inbox: Inbox): boolean {
  const cancels = (order: Order): boolean =>
    (order.command.name === 'cancel' || state.stage === 'proposed') && isValid(order) && !state.handled.has(order.id);
  const pullEnded = inbox.pull === 'merged' || inbox.pull === 'closed';
  return inbox.orders.some(cancels) || pullEnded || (inbox.closed && stopsOnClose(state));
}

const stopsOnClose = ({ stage, stop, pull }: State): boolean =>
  !pull && !['new', 'delivered', 'ended'].includes(stage) && stop?.kind !== 'cancelled';

function carryOn(state: State): Step {
  switch (state.stage) {
    case 'planning':
      return { do: 'plan', request: state.request };
    case 'reviewing-plan':
      return { do: 'review-plan', request: state.request, proposal: state.proposal };
    case 'counselling':
      return { do: 'counsel', request: state.request, counsel: state.counsel };
    case 'proposed': {
      const { request, proposal } = state;
      if (skipsGate(state)) return { do: 'approve', request, proposal };
      return proposal.base && awaitsBaseline(proposal)
        ? { do: 'check-base', proposal, base: proposal.base }
        : { do: 'rest' };
    }
    case 'working': {
      const { work } = state;
      if (!isComplete(work)) return { do: 'execute', work };
      if (!work.review) return { do: 'review', work };
      return { do: work.evidence ? 'deliver' : 'verify', work };
    }
    default:
      return { do: 'rest' };
  }
}

/** Undefined leaves the order for later. */
function answer(state: State, inbox: Inbox, order: Order, later: readonly Order[]): Step | undefined {
  const { command, actor, id: cause } = order;
  const reply = (why: Reply, detail?: string): Step => record({ type: 'replied', reply: why, detail, actor, cause });
  const work = approvedWork(state);
  const hasTask = state.stage !== 'new' && state.stage !== 'ended';
  const running =
    state.stage === 'working' &&
    (!state.stop || (isPauseOver(state.stop, inbox.now ?? '') && state.pull !== undefined));
  const plannedLater = later.some((other) => other.command.name === 'plan');

  if (!order.authorised || (!hasTask && plannedLater && command.name !== 'plan')) {
    return record({ type: 'ignored', actor, cause });
  }
  if (order.edited) return reply('edited');
  // `listen` answers these itself.
  if (command.name === 'help' || command.name === 'status' || command.name === 'invalid' || command.name === 'accept')
    return undefined;
  if (command.name === 'magi') return { do: 'request-counsel', order, text: command.text };
  if (command.name !== 'plan' && !hasTask) return reply('no-task');
  if (command.name === 'cancel') {
    if (state.stage === 'delivered' || state.stop?.kind === 'cancelled') return reply('nothing-running');
    return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'command' }, actor, cause });
  }
  // Commands on an open pull request work even when its issue is closed.
  if (inbox.closed && inbox.pull !== 'open') return reply('closed');

  switch (command.name) {
    case 'plan':
      if (state.pull && hasTask) return reply('pull-open');
      return running ? reply('running') : { do: 'request', order, command };
    case 'revise': {
      if (running) return later.some((other) => other.command.name === 'cancel') ? reply('cancelled-since') : undefined;
      if (work && state.pull) return { do: 'request-changes', order, text: command.text, work, pull: state.pull };
      return record({ type: 'feedback', actor, text: command.text, about: 'plan', cause });
    }
    case 'approve': {
      const refusal = whyNotApprove(state, order, later);
      if (work && state.stop?.kind === 'not-ready') return { do: 'offer-commands', order, work };
      if (refusal) return reply(refusal);
      if (state.stop?.kind === 'permission')
        return record({ type: 'granted', actor, needs: state.stop.needs, terms: state.stop.terms, cause });
      if (state.stage !== 'proposed') return reply('no-question');
      return { do: 'approve', order, request: state.request, proposal: state.proposal };
    }
    case 'retry': {
      if (!command.from) {
        if (!state.stop && state.stage === 'proposed')
          return { do: 'amend', order, request: state.request, proposal: state.proposal };
        return !state.stop && state.stage === 'asking' ? reply('awaiting-approval') : { do: 'resume', order, redo: [] };
      }
      const subtasks = progressIn(work).map(({ subtask }) => subtask);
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
