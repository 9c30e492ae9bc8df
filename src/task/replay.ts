import { isGreen } from '../change/results.js';
import { parseEvents, type Event, type EventOf, type Unreadable } from './events.js';
import { applyToWork, beginWork, redo, reviseWork } from './replay-work.js';
import { checkKey, emptyState, present, statusOf, workOf, type Notice, type State } from './state.js';

export function replay(key: string, jsonl: string): State | Unreadable {
  const log = parseEvents(jsonl);
  if (!log.ok) return log;
  const state = emptyState(key);
  for (const [index, event] of log.events.entries()) {
    try {
      apply(state, event);
    } catch (error) {
      const problem = `it does not follow from the entries before it (${String(error)})`;
      return { ok: false, entry: index + 1, newer: false, problem };
    }
  }
  return state;
}

/** Changes `state` in place, so that a long record folds in linear time. */
export function apply(state: State, event: Event): void {
  state.updated = event.at;
  if (event.cause) state.handled.add(event.cause);
  if (event.type === 'resumed' && !event.by) state.resumes += 1;
  else if (['resumed', 'requested', 'feedback', 'approved', 'planned', 'integrated', 'delivered'].includes(event.type))
    state.resumes = 0;
  const id = `${state.uuid.slice(0, 8)}-${state.notices.length + 1}`;
  switch (event.type) {
    case 'opened':
      state.uuid = event.uuid;
      state.opened = event.at;
      break;
    case 'claimed':
      // The last run never let go, so it died.
      if (state.lock && state.lock.id !== event.claim.id && ['planning', 'running'].includes(statusOf(state)))
        state.stop = { kind: 'interrupted' };
      state.lock = event.claim;
      break;
    case 'released':
      state.lock = undefined;
      break;
    case 'ignored':
      break;
    case 'replied':
      state.notices.push({ id, kind: 'reply', replied: event });
      break;
    case 'posted':
      present(
        state.notices.findLast((notice) => notice.id === event.notice),
        'such notice',
      ).posted = event.comment;
      break;
    case 'requested':
      if (state.stage === 'ended') nextRound(state);
      state.request = event.request;
      state.feedback = [];
      state.counsel = event.counsel;
      restart(state, event.counsel ? 'counselling' : 'planning');
      break;
    case 'counselled':
      restart(state, 'ended');
      state.notices.push({ id: `counsel-${id}`, kind: 'counsel', counsel: event.counsel });
      break;
    case 'feedback':
      if (event.about === 'pull') reviseWork(workOf(state), event);
      else state.feedback.push(event.text);
      restart(state, event.about === 'pull' ? 'working' : 'planning');
      break;
    case 'ran':
      state.runs.push(event.run);
      if (event.run.failure?.kind === 'auth' || event.run.failure?.kind === 'credit')
        state.unusable.add(event.run.agent);
      if (event.run.work) applyToWork(workOf(state), event);
      else state.tries.push(event.run);
      break;
    case 'asked':
      advance(state, 'asking');
      state.notices.push({ id, kind: 'questions', asked: event });
      break;
    case 'planned': {
      const { plan, terms, hash, auto, planner } = event;
      state.proposal = { planRevision: (state.planRevisions += 1), plan, terms, hash, auto, planner };
      advance(state, 'reviewing-plan');
      break;
    }
    case 'plan-reviewed': {
      const proposal = present(state.proposal, 'plan');
      proposal.opinion = event.opinion;
      advance(state, 'proposed');
      ask(state, { id, kind: 'plan', proposal });
      break;
    }
    case 'approved': {
      const proposal = present(state.proposal, 'plan');
      if (state.work?.terms.setup !== proposal.terms.setup) state.checked.clear();
      state.work = beginWork(proposal, event, state.work);
      restart(state, 'working');
      break;
    }
    case 'checked':
      state.checked.set(checkKey(event.result.tree, event.result.command), event.result);
      break;
    case 'granted':
      applyToWork(workOf(state), event);
      restart(state, 'working');
      break;
    case 'reviewed':
      applyToWork(workOf(state), event);
      state.tries = [];
      break;
    case 'delivered':
      state.pull = event.pull;
      state.stage = 'delivered';
      if (workOf(state).verified?.evidence.verdict !== 'failing') state.notices.push({ id, kind: 'delivered' });
      break;
    case 'adopted':
      state.pull = event.pull;
      restart(state, state.ending && state.work?.verified ? 'delivered' : 'working');
      // Reopening is no order to spend.
      if (state.ending && state.stage === 'working') state.stop = { kind: 'cancelled', how: 'command' };
      state.ending = undefined;
      break;
    case 'stopped':
      state.stop = event.stop;
      if (event.stop.kind === 'permission') ask(state, { id, kind: 'stop', stop: event.stop });
      else state.notices.push({ id, kind: 'stop', stop: event.stop });
      break;
    case 'resumed':
      resume(state, event);
      break;
    case 'chore-ran':
      state.chore = { at: event.at, runs: (state.chore?.runs ?? 0) + 1, commit: event.commit, output: event.output };
      break;
    case 'chore-opened':
      present(state.chore, 'run of a chore').issue = event.issue;
      break;
    case 'ended':
      state.ending = event;
      restart(state, 'ended');
      break;
    default:
      applyToWork(workOf(state), event);
  }
}

function advance(state: State, stage: State['stage']): void {
  state.stage = stage;
  state.tries = [];
}

/** A person has spoken: whatever stopped the task or was asked of them is past. */
function restart(state: State, stage: State['stage']): void {
  advance(state, stage);
  state.stop = undefined;
  state.pendingApproval = undefined;
  state.unusable.clear();
}

function ask(state: State, notice: Notice): void {
  state.notices.push(notice);
  state.pendingApproval = notice;
}

function nextRound(state: State): void {
  state.round += 1;
  state.roundStart = state.runs.length;
  state.proposal = state.work = state.pull = state.ending = undefined;
}

function resume(state: State, { by }: EventOf<'resumed'>): void {
  const { stage, work, pendingApproval } = state;
  state.rulesWaived ||= state.stop?.kind === 'rules';
  state.stop = undefined;
  if (!by) return;
  restart(state, stage === 'delivered' ? 'working' : stage);
  if (stage === 'proposed') state.pendingApproval = pendingApproval;
  if (!work || state.stage !== 'working') return;
  work.terms = { ...work.terms, limits: by.limits, sandbox: by.sandbox };
  work.unsandboxed ||= !by.sandbox.enabled;
  redo(work, by.redo);
  // What failed may have been the machine's fault, or a setting that the person has since changed.
  for (const [key, result] of state.checked) if (!isGreen(result)) state.checked.delete(key);
  if (work.verified?.evidence.verdict !== 'verified') work.verified = undefined;
}
