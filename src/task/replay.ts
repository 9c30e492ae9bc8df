import { checkKey } from '../change/results.js';
import { dayOf } from './budget.js';
import { parseEvents, type Event, type Unreadable } from './events.js';
import { forgetFailures } from './replay-checks.js';
import { applyToInspection, stopInspection } from './replay-inspection.js';
import { applyToWork } from './replay-progress.js';
import { amend, ask, enter, nextRound, restart, resume } from './replay-stages.js';
import { askTesterAgain, hasTriesLeft, isSameAsk } from './replay-tester.js';
import { addChangeRequest, beginFix, beginWork, present } from './replay-work.js';
import type { TaskRequest } from './request.js';
import { isShutOut, type Run } from './run.js';
import { latestAfter } from './standing.js';
import { emptyState, statusOf, type State } from './state.js';
import { branchOf } from './target.js';
import { billedOf, NO_USAGE } from './usage.js';
import { progressIn, type Work } from './work.js';

export type Loaded = { ok: true; state: State } | (Unreadable & { key: string });

/** A task's state from the text of its events.jsonl, which is undefined when the task has no record. */
export function replay(key: string, jsonl: string | undefined): Loaded {
  const state = emptyState(key);
  if (jsonl === undefined) return { ok: true, state };
  const log = parseEvents(jsonl);
  if (!log.ok) return { ...log, key };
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

/** Changes `state` in place, so that a long record is replayed in linear time. */
export function apply(state: State, event: Event): void {
  const request = (): TaskRequest => present(state.request, 'request');
  const work = (): Work => present(state.work, 'approved plan');
  state.updated = event.at;
  state.latest = latestAfter(event, state);
  if (event.cause) state.handled.add(event.cause);
  if (event.type === 'resumed' && !event.by) state[state.stop?.kind === 'waiting' ? 'waits' : 'resumes'] += 1;
  else if (
    ['resumed', 'requested', 'feedback', 'fixing', 'approved', 'planned', 'integrated', 'delivered'].includes(
      event.type,
    )
  )
    state.resumes = state.waits = 0;
  // After a new command, what could not be downloaded is tried again.
  if (['requested', 'feedback', 'fixing'].includes(event.type))
    for (const { url, file } of state.pictures.values()) if (!file) state.pictures.delete(url);
  const id = `${state.uuid.slice(0, 8)}-${state.notices.length + 1}`;
  switch (event.type) {
    case 'opened':
      state.uuid = event.uuid;
      state.opened = event.at;
      break;
    case 'claimed':
      // The last run never released its lock, so it died.
      if (state.lock && state.lock.id !== event.claim.id && ['planning', 'running'].includes(statusOf(state)))
        state.stop = { kind: 'interrupted' };
      state.lock = event.claim;
      forgetFailures(state);
      state.hearing = event.hearing ?? state.hearing;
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

      state.feedback = [];
      state.counsel = event.counsel;
      restart(
        state,
        event.counsel
          ? { stage: 'counselling', request: event.request, counsel: event.counsel }
          : { stage: 'planning', request: event.request },
      );
      break;
    case 'downloaded':
      for (const picture of event.pictures) state.pictures.set(picture.url, picture);
      break;
    case 'unsigned':
      work().unsigned = event.reason;
      break;
    case 'counselled':
      restart(state, { stage: 'ended' });
      state.notices.push({ id: `counsel-${id}`, kind: 'counsel', counsel: event.counsel });
      break;
    case 'fixing':
      // On someone else's pull request each fix stands alone, with a budget of its own.
      if (state.stage === 'ended' || (event.request.pull && state.work)) nextRound(state);
      state.feedback = [];
      state.request = event.request;
      if (!event.request.pull || event.request.arguments.tester) state.tester = undefined;
      restart(state, { stage: 'working', work: beginFix(event) });
      state.proposal = work().proposal;
      break;
    case 'explained':
      applyToWork(work(), event);
      for (const { done, changeRequest } of progressIn(work()).filter(({ subtask }) => subtask.id === event.subtask))
        if (done && !changeRequest?.thread) state.notices.push({ id, kind: 'explanation', attempt: done.attempt });
      break;
    case 'tested':
      state.tester = { ...event.tester, cutShort: hasTriesLeft(state) };
      state.tries = [];
      break;
    case 'left-unchanged':
      restart(state, { stage: 'ended' });
      break;
    case 'inspecting':
    case 'inspected':
    case 'inspection-shown':
      applyToInspection(state, event);
      break;
    case 'feedback':
      Object.assign(request(), event.layout);
      if (event.revision?.tests) {
        present(state.tester, 'tests of a tester').handedOver = true;
        work().evidence = undefined;
      }
      if (event.about === 'pull') addChangeRequest(work(), event);
      else state.feedback.push(event.text);
      restart(
        state,
        event.about === 'pull' ? { stage: 'working', work: work() } : { stage: 'planning', request: request() },
      );
      break;
    case 'spending':
      for (const run of event.runs) {
        bill(state, run, event.at);
        state.unfinished.set(run.number, run);
      }
      break;
    case 'ran':
      bill(state, event.run, event.at);
      state.unfinished.delete(event.run.number);
      state.runs.push(event.run);
      if (isShutOut(event.run.failure?.kind)) state.unusable.add(event.run.agent);
      if (event.run.failure?.until) state.busy.set(event.run.agent, event.run.failure.until);
      if (event.run.work) applyToWork(work(), event);
      else state.tries.push(event.run);
      break;
    case 'asked':
      enter(state, { stage: 'asking', request: request() });
      state.notices.push({ id, kind: 'questions', asked: event });
      break;
    case 'planned': {
      const { plan, terms, hash, auto, planner, base } = event;
      const proposal = { planRevision: (state.planRevisions += 1), plan, terms, hash, auto, planner, base };
      enter(state, { stage: 'reviewing-plan', request: request(), proposal });
      break;
    }
    case 'amended':
      amend(state, event, id);
      break;
    case 'base-checked': {
      const { baseline } = event;
      const proposal = present(state.proposal, 'plan');
      const comment = state.pendingApproval?.posted;
      proposal.baseline = baseline;
      if (comment) state.notices.push({ id, kind: 'baseline', proposal, baseline, comment });
      break;
    }
    case 'plan-reviewed': {
      const proposal = present(state.proposal, 'plan');
      proposal.opinion = event.opinion;
      enter(state, { stage: 'proposed', request: request(), proposal });
      ask(state, { id, kind: 'plan', proposal });
      break;
    }
    case 'approved': {
      const proposal = present(state.proposal, 'plan');
      if (!isSameAsk(proposal.plan, state.work?.proposal.plan)) state.tester = undefined;
      restart(state, { stage: 'working', work: beginWork({ request: request(), proposal }, event, state.work) });
      break;
    }
    case 'checked':
      state.checked.set(checkKey(event.result), event.result);
      break;
    case 'granted':
      applyToWork(work(), event);
      restart(state, { stage: 'working', work: work() });
      break;
    case 'reviewed':
      applyToWork(work(), event);
      state.tries = [];
      break;
    case 'delivered':
      state.pull = event.pull;
      enter(state, { stage: 'delivered', work: work() });
      if (isNews(work())) state.notices.push({ id, kind: 'delivered' });
      break;
    case 'adopted':
      state.pull = event.pull;
      restart(state, { stage: state.ending && work().evidence ? 'delivered' : 'working', work: work() });
      // Reopening a pull request does not ask for unfinished work to go on. That takes a `/retry`.
      if (state.ending && state.stage === 'working') state.stop = { kind: 'cancelled', how: 'command' };
      state.ending = undefined;
      break;
    case 'stopped':
      if (state.setAside) {
        stopInspection(state, event.stop, id);
        break;
      }
      state.stop = event.stop;
      if (event.stop.kind === 'permission') ask(state, { id, kind: 'stop', stop: event.stop });
      // When the record could not be written, the comment came first.
      else if (event.stop.kind !== 'unsaved') state.notices.push({ id, kind: 'stop', stop: event.stop });
      break;
    case 'resumed':
      resume(state, event);
      break;
    case 'status-set':
      state.statuses.set(event.status.pull, event.status);
      break;
    case 'branch-taken':
      state.leftOver.push(branchOf(state).name);
      state.namesSkipped += 1;
      break;
    case 'base-renamed':
      for (const each of [state.request, state.work?.request]) if (each?.base === event.from) each.base = event.to;
      break;
    case 'chore-ran':
      state.chore = { at: event.at, runs: (state.chore?.runs ?? 0) + 1, commit: event.commit, output: event.output };
      break;
    case 'chore-opened':
      present(state.chore, 'run of a chore').issue = event.issue;
      break;
    case 'ended':
      state.ending = event;
      restart(state, { stage: 'ended' });
      break;
    default:
      applyToWork(work(), event);
  }
  if (['resumed', 'granted', 'feedback', 'approved'].includes(event.type)) askTesterAgain(state);
}

/** A failing result has a stop that speaks for it, an answer in words has spoken, and a person's pull request has its one comment. */
const isNews = (work: Work): boolean =>
  work.evidence !== undefined && work.evidence.verdict !== 'failing' && !progressIn(work).at(-1)?.done?.explained;

/** Adds to the day of `at` what the run has spent since the record last spoke of it. */
function bill({ billed, unfinished }: State, run: Run, at: string): void {
  const more = billedOf(run.usage) - billedOf(unfinished.get(run.number)?.usage ?? NO_USAGE);
  if (more > 0) billed.set(dayOf(at), (billed.get(dayOf(at)) ?? 0) + more);
}
