import { answer } from './answer.js';
import { skipsGate } from './auto.js';
import type { NewEvent } from './events.js';
import { compareMoments, type Inbox, type Order } from './inbox.js';
import { awaitsTester, isPullRefused, type State } from './state.js';
import { record, type Step } from './step.js';
import { isPauseOver } from './stop.js';
import { branchOf } from './target.js';
import { awaitsBaseline, isComplete, type Work } from './work.js';

const MOST_RESUMES = 3;
const MOST_WAITS = 20;

const isValid = (order: Order): boolean => order.authorised && !order.edited;

/** The one next thing to do. People's commands come first, oldest first; then whatever the record leaves unfinished. */
export function decide(state: State, inbox: Inbox): Step {
  const step = state.setAside ? cancellation(state, inbox) : (withdrawal(state, inbox) ?? reaction(state, inbox));
  if (step) return step;
  if (inbox.closed && stopsOnClose(state))
    return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'closed' } });
  if (!state.stop) return carryOn(state);
  if (state.stop.kind === 'interrupted' && inbox.runCancelled)
    return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'signal' } });
  if (!isPauseOver(state.stop, inbox.now ?? '')) return { do: 'rest' };
  const mayGoOn = state.resumes < MOST_RESUMES && state.waits < MOST_WAITS;
  return record(mayGoOn ? { type: 'resumed' } : { type: 'stopped', stop: { kind: 'keeps-stopping' } });
}

/** All other commands wait until an inspection is over. */
function cancellation({ handled }: State, { orders }: Inbox): Step | undefined {
  const order = orders.find((each) => each.command.name === 'cancel' && isValid(each) && !handled.has(each.id));
  const stop = { kind: 'cancelled', how: 'command' } as const;
  return order && record({ type: 'stopped', stop, actor: order.actor, cause: order.id });
}

/** A result is about one base, and does not stand once the pull request is aimed at another. */
function withdrawal({ statuses }: State, { bases }: Inbox): Step | undefined {
  for (const [pull, base] of bases ?? []) {
    const status = statuses.get(pull);
    if (status && !status.withdrawn && status.onto !== base) return { do: 'withdraw', status, base };
  }
  return undefined;
}

/** To what people have said and done. */
function reaction(state: State, inbox: Inbox): Step | undefined {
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
  return undefined;
}

/** After a record could not be written, nothing is done, and so nothing is paid for, until a person gives a command. */
export function awaitsPerson({ handled }: State, { unsaved, orders, closed, pull }: Inbox): boolean {
  if (!unsaved || handled.has(unsaved.id) || (closed && pull !== 'open') || pull === 'merged' || pull === 'closed')
    return false;
  return !orders.some((order) => isValid(order) && compareMoments(order.moment, unsaved.moment) > 0);
}

/** The name of our branch while the task waits for people, who may push to it. */
export function branchAtRest(state: State): string | undefined {
  const { stage, work, setAside, pull, stop } = state;
  const { owner, name } = branchOf(state);
  return stage !== 'ended' && !setAside && owner === 'us' && work?.pushed && (pull ?? stop) ? name : undefined;
}

/** The work of a task at rest whose branch someone has pushed to. */
export function movedWork({ stage, work, setAside }: State, { pull, pullHead, branchHead }: Inbox): Work | undefined {
  const head = pull === 'open' ? pullHead : branchHead;
  return stage !== 'ended' && !setAside && head !== undefined && head !== work?.pushed ? work : undefined;
}

/** Whether the step that is under way should be ended now. Waiting for the base's checks gives way to any command. */
export function wantsStop(state: State, inbox: Inbox): boolean {
  const cancels = (order: Order): boolean =>
    (order.command.name === 'cancel' || state.stage === 'proposed') && isValid(order) && !state.handled.has(order.id);
  const pullEnded = !state.setAside && (inbox.pull === 'merged' || inbox.pull === 'closed');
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
    case 'inspecting':
      return { do: 'inspect', inspection: state.inspection };
    case 'showing-inspection':
      return { do: 'show-inspection', inspected: state.inspected };
    case 'proposed': {
      const { request, proposal } = state;
      if (skipsGate(state)) return { do: 'approve', request, proposal };
      return proposal.base && awaitsBaseline(proposal)
        ? { do: 'check-base', proposal, base: proposal.base }
        : { do: 'rest' };
    }
    case 'working': {
      const { work } = state;
      if (!isComplete(work) || awaitsTester(state, work)) return { do: 'execute', work };
      if (!work.review) return { do: 'review', work };
      // A person's pull request is inspected once the work is delivered.
      return { do: (work.evidence ?? branchOf(state).owner === 'person') ? 'deliver' : 'verify', work };
    }
    default:
      return { do: 'rest' };
  }
}

/** An approval counts only for the head as it is now. */
function acceptance({ stage }: State, { pullHead }: Inbox, { command, actor, authorised, id: cause }: Order): NewEvent {
  if (command.name !== 'accept' || !authorised || command.commit !== pullHead || stage === 'ended')
    return { type: 'ignored', actor, cause };
  return { type: 'accepted', actor, commit: command.commit, text: command.text, cause };
}
