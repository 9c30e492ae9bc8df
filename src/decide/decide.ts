import type { Question } from '../state/question.js';
import { effortIn, type Worked } from '../state/state.js';
import { isQuestion } from '../task/command.js';
import { compareMoments, isValid, type Inbox, type Order } from '../task/inbox.js';
import { record, type Step } from '../task/step.js';
import { isPauseOver } from '../task/stop.js';
import { carryOn, outrunsRepair, reaction, withdrawal } from './round.js';

const MOST_RESUMES = 3;
const MOST_WAITS = 20;

/** The one next thing to do. People's commands come first, oldest first; then whatever the record leaves unfinished. */
export function decide(state: Worked, inbox: Inbox): Step {
  const step = toPeople(state, inbox);
  if (step) return step;
  if (inbox.closed && stopsOnClose(state)) {
    const stop = { kind: 'cancelled', how: inbox.merged ? 'merged' : 'closed' } as const;
    return record({ type: 'stopped', stop, isQuiet: isUnaskedPlan(state) || undefined });
  }
  const { stop, resumes, waits } = effortIn(state);
  if (!stop) return unfinished(state, inbox);
  if (stop.kind === 'interrupted' && inbox.runCancelled)
    return record({ type: 'stopped', stop: { kind: 'cancelled', how: 'signal' } });
  if (!isPauseOver(stop, inbox.now ?? '')) return { do: 'rest' };
  const mayGoOn = resumes < MOST_RESUMES && waits < MOST_WAITS;
  return record(mayGoOn ? { type: 'resumed' } : { type: 'stopped', stop: { kind: 'keeps-stopping' } });
}

function toPeople(state: Worked, inbox: Inbox): Step | undefined {
  const waiting = inbox.orders.filter(({ id }) => !state.handled.has(id));
  if (state.kind === 'question') return waiting[0] && takeQuestion(waiting[0]);
  if (!state.inspections.current) return withdrawal(state, inbox) ?? reaction(state, inbox, waiting);
  // All other commands wait until an inspection is over.
  const order = waiting.find((each) => each.command.name === 'cancel' && isValid(each));
  const stop = { kind: 'cancelled', how: 'command' } as const;
  return order && record({ type: 'stopped', stop, actor: order.actor, cause: order.id });
}

function takeQuestion(order: Order): Step {
  const { command, actor, id: cause } = order;
  if (!order.authorised || !isQuestion(command)) return record({ type: 'ignored', actor, cause });
  if (order.edited) return record({ type: 'replied', reply: 'edited', actor, cause });
  return { do: 'request-counsel', order, text: command.text };
}

const isUnanswered = (question: Question): question is Question & Required<Pick<Question, 'asked'>> =>
  question.asked !== undefined && !question.answer;

function unfinished(state: Worked, inbox: Inbox): Step {
  if (state.kind === 'question') return isUnanswered(state) ? { do: 'counsel', ...state.asked } : { do: 'rest' };
  const { current } = state.inspections;
  if (!current) return carryOn(state, inbox);
  const { inspection, opinion, result } = current;
  return result ? { do: 'show-inspection', inspected: result } : { do: 'inspect', inspection, opinion };
}

/** A task that has a pull request outlives its issue. */
function stopsOnClose(state: Worked): boolean {
  if (effortIn(state).stop?.kind === 'cancelled') return false;
  if (state.kind === 'question') return isUnanswered(state);
  const { stage, pull } = state.round;
  return !pull && (state.inspections.current !== undefined || !['new', 'delivered', 'ended'].includes(stage));
}

/** A chore's plan that nobody has approved. */
const isUnaskedPlan = (state: Worked): boolean =>
  state.kind === 'task' && state.round.request?.auto !== undefined && !state.round.work;

/** After a record could not be written, nothing is done, and so nothing is paid for, until a person gives a command. */
export function awaitsPerson({ handled }: Worked, { unsaved, orders, closed, pull }: Inbox): boolean {
  if (!unsaved || handled.has(unsaved.id) || (closed && pull !== 'open') || pull === 'merged' || pull === 'closed')
    return false;
  return !orders.some((order) => isValid(order) && compareMoments(order.moment, unsaved.moment) > 0);
}

/** Whether the step that is under way should be ended now. Waiting for the base's checks gives way to any command. */
export function wantsStop(state: Worked, inbox: Inbox): boolean {
  const round = state.kind === 'task' && !state.inspections.current ? state.round : undefined;
  const cancels = (order: Order): boolean =>
    (order.command.name === 'cancel' || round?.stage === 'proposed') && isValid(order) && !state.handled.has(order.id);
  const pullEnded = round !== undefined && (inbox.pull === 'merged' || inbox.pull === 'closed');
  if (state.kind === 'task' && outrunsRepair(state, inbox)) return true;
  return inbox.orders.some(cancels) || pullEnded || (inbox.closed && stopsOnClose(state));
}
