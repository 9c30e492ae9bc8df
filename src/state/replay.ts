import { parseEvents, type Event, type Unreadable } from '../task/events.js';
import { applyToChore } from './chore.js';
import { applyToInspection, beginInspection } from './inspections.js';
import { applyToLedger } from './ledger.js';
import { applyToQuestion } from './question.js';
import { applyToRound } from './replay-round.js';
import { keepTesterWork } from './replay-tester.js';
import { latestAfter } from './standing.js';
import { asKind, effortIn, emptyState, statusOf, type Kind, type State } from './state.js';
import type { Task } from './task.js';

/** `head` is the record's commit, if it was fetched for this. */
export type Loaded<S extends State = State> = { ok: true; state: S; head?: string } | (Unreadable & { key: string });

function kindShownBy(event: Event): Kind[] {
  if (event.type === 'chore-ran') return ['chore'];
  if (event.type === 'requested') return [event.counsel ? 'question' : 'task'];
  return event.type === 'fixing' || event.type === 'inspecting' ? ['task'] : [];
}

/** A state from the text of events.jsonl, which is undefined when there is no record. It is of the kind `expected` until an event shows another. */
export function replay(key: string, jsonl: string | undefined, expected: Kind = 'task'): Loaded {
  const log = jsonl === undefined ? { ok: true as const, events: [] } : parseEvents(jsonl);
  if (!log.ok) return { ...log, key };
  const kind = log.events.flatMap(kindShownBy).at(-1) ?? expected;
  const state = emptyState(kind, key);
  for (const [index, event] of log.events.entries()) {
    try {
      apply(state, event);
    } catch (error) {
      const problem = `it does not follow from the entries before it (${String(error)})`;
      return { ok: false, key, entry: index + 1, newer: false, problem };
    }
  }
  return { ok: true, state };
}

export const asTask = (loaded: Loaded): Loaded<Task> =>
  loaded.ok ? { ...loaded, state: asKind(loaded.state, 'task') } : loaded;

/** Changes `state` in place, so that a long record is replayed in linear time. */
export function apply(state: State, event: Event): void {
  // The last run never released its lock, so it died.
  const hasDied = event.type === 'claimed' && state.lock !== undefined && state.lock.id !== event.claim.id;
  if (hasDied && state.kind !== 'chore' && ['planning', 'running'].includes(statusOf(state)))
    effortIn(state).stop = { kind: 'interrupted' };
  if (applyToLedger(state, event)) {
    // What an approver saw may not have been the plan, so only an approval that follows our word on that counts.
    if (event.type === 'replied' && event.reply === 'plan-edited' && state.kind === 'task')
      state.round.pendingApproval &&= state.notices.at(-1);
    return;
  }
  if (state.kind === 'task') applyToTask(state, event);
  else if (state.kind === 'question') applyToQuestion(state, event);
  else applyToChore(state, event);
}

function applyToTask(task: Task, event: Event): void {
  const { inspections } = task;
  task.latest = latestAfter(event, task);
  if (event.type === 'status-set') inspections.statuses.set(event.status.pull, event.status);
  else if (event.type === 'tested') keepTesterWork(task, event.tester);
  else if (event.type === 'inspecting') {
    if (event.inspection.tester) task.tester = undefined;
    beginInspection(task, inspections, event.inspection);
  } else if (!applyToInspection(task, inspections, event)) applyToRound(task, event);
}
