// The moves between the stages of a round.
import type { Event, EventOf } from '../task/events.js';
import { ontoFor } from '../task/onto.js';
import { remarkLine, type TaskRequest } from '../task/request.js';
import { branchName } from '../task/target.js';
import { lastRepair, planOf, progressIn, type Work } from '../task/work.js';
import { countRuns, liftStop, madeItWait } from './effort.js';
import { announce, forgetFailures, forgetUnreadPictures, present } from './ledger.js';
import { applyToWork } from './replay-progress.js';
import { askTesterAgain, isSameAsk } from './replay-tester.js';
import { dropRepair, noteTrouble, takeOverRepairs } from './replay-trouble.js';
import { addChangeRequest, beginFix, beginWork, redo, replaceWinner, setTerms } from './replay-work.js';
import { approvedWork, limitsOf, newRound, roundRuns, type Round, type Stage, type Task } from './task.js';

export function applyToRound(task: Task, event: Event): void {
  const { round } = task;
  const request = (): TaskRequest => present(round.request, 'request');
  const work = (): Work => present(round.work, 'approved plan');
  switch (event.type) {
    case 'requested':
      restart(takeRequest(task, event.request), { stage: 'planning', request: event.request });
      break;
    case 'fixing': {
      const taken = takeRequest(task, event.request);
      if (!event.request.pull || event.request.arguments.tester) task.tester = undefined;
      taken.proposal = undefined;
      restart(taken, { stage: 'working', work: beginFix(event, taken.onto) });
      break;
    }
    case 'feedback':
      takeFeedback(task, event);
      break;
    case 'asked':
      enter(round, { stage: 'asking', request: request() });
      announce(task, { kind: 'questions', asked: event });
      break;
    case 'concluded':
      // Work that has begun is not ended by a planner's word.
      enter(round, round.work ? { stage: 'asking', request: request() } : { stage: 'ended' });
      round.report = event;
      announce(task, { kind: 'report', concluded: event });
      break;
    case 'planned': {
      const { plan, terms, hash, auto, shepherd, planner, base } = event;
      round.report = undefined;
      const proposal = { planRevision: (task.planRevisions += 1), plan, terms, hash, auto, shepherd, planner, base };
      enter(round, { stage: 'reviewing-plan', request: request(), proposal });
      break;
    }
    case 'amended':
      amend(task, event);
      break;
    case 'base-checked': {
      const { baseline } = event;
      const proposal = present(round.proposal, 'plan');
      const comment = round.pendingApproval && task.notices.findLast(({ kind }) => kind === 'plan')?.posted;
      proposal.baseline = baseline;
      if (comment) announce(task, { kind: 'baseline', proposal, baseline, comment });
      break;
    }
    case 'plan-reviewed': {
      const proposal = present(round.proposal, 'plan');
      proposal.opinion = event.opinion;
      proposal.overlaps = event.overlaps;
      proposal.lessons = event.lessons;
      enter(round, { stage: 'proposed', request: request(), proposal });
      round.pendingApproval = announce(task, { kind: 'plan', proposal });
      break;
    }
    case 'approved': {
      const proposal = present(round.proposal, 'plan');
      if (!isSameAsk(proposal.plan, round.work && planOf(round.work))) task.tester = undefined;
      goOn(task, beginWork({ request: request(), onto: round.onto }, proposal, event, round.work));
      break;
    }
    case 'remarked':
      round.feedback.push(...event.remarks.map(remarkLine));
      work().remarkers = [...new Set([...work().remarkers, ...event.remarks.map(({ author }) => author)])];
      break;
    case 'spending':
    case 'ran':
      countRuns(task, round, event);
      if (event.type === 'ran' && event.run.work) applyToWork(work(), event);
      break;
    case 'explained':
      applyToWork(work(), event);
      for (const { done, changeRequest } of progressIn(work()).filter(({ subtask }) => subtask.id === event.subtask))
        if (done && !changeRequest?.thread) announce(task, { kind: 'explanation', attempt: done.attempt });
      break;
    case 'granted':
      applyToWork(work(), event);
      goOn(task, work());
      break;
    case 'integrated':
    case 'reviewed':
      applyToWork(work(), event);
      round.resumes = round.waits = 0;
      if (event.type === 'reviewed') round.tries = [];
      break;
    case 'delivered':
      round.pull = event.pull;
      enter(round, { stage: 'delivered', work: work() });
      if (isNews(work())) announce(task, { kind: 'delivered', repaired: lastRepair(work()) });
      break;
    case 'troubled': {
      const { trouble, response } = event;
      noteTrouble(work(), event);
      if (response === 'repair') restart(round, { stage: 'working', work: work() });
      else if (response !== 'rerun') announce(task, { kind: 'trouble', trouble, why: response, base: request().base });
      break;
    }
    case 'accepted':
    case 'accepted-earlier':
      work().approvers.set(event.actor, event.cause ?? '');
      if (event.type === 'accepted') work().accepted = { actor: event.actor, commit: event.commit };
      if (dropRepair(work())) restart(round, { stage: work().evidence ? 'delivered' : 'working', work: work() });
      break;
    case 'adopted':
      round.pull = event.pull;
      restart(round, { stage: round.ending && work().evidence ? 'delivered' : 'working', work: work() });
      // Reopening a pull request does not ask for unfinished work to go on. That takes a `/retry`.
      if (round.ending && round.stage === 'working') round.stop = { kind: 'cancelled', how: 'command' };
      round.ending = undefined;
      break;
    case 'stopped': {
      const { stop } = event;
      round.stop = stop;
      // When the record could not be written, the comment came first.
      const notice = stop.kind === 'unsaved' || event.isQuiet ? undefined : announce(task, { kind: 'stop', stop });
      if (stop.kind === 'permission') round.pendingApproval = notice;
      break;
    }
    case 'resumed':
      resume(task, event);
      askTesterAgain(task);
      break;
    case 'branch-taken':
      round.leftOver.push(round.onto.name);
      round.onto.name = branchName(task.key, (task.branchNames += 1));
      break;
    case 'base-renamed':
      for (const each of [round.request, round.work?.request]) if (each?.base === event.from) each.base = event.to;
      break;
    // On the terminal, a task could be given the name of a question.
    case 'counselled':
      announce(task, { kind: 'counsel', counsel: event.counsel });
      restart(round, { stage: 'ended' });
      break;
    case 'left-unchanged':
    case 'ended':
      if (event.type === 'ended') round.ending = event;
      restart(round, { stage: 'ended' });
      break;
    default:
      applyToWork(work(), event);
  }
}

function enter(round: Round, stage: Stage): void {
  Object.assign(round, stage);
  round.tries = [];
  round.resumes = round.waits = 0;
}

/** Enters a stage, and forgets whatever had stopped the round or was being asked of a person. */
function restart(round: Round, stage: Stage): void {
  enter(round, stage);
  round.stop = round.pendingApproval = undefined;
  round.unusable.clear();
  round.busy.clear();
}

function goOn(task: Task, work: Work): void {
  restart(task.round, { stage: 'working', work });
  askTesterAgain(task);
}

/** Gives the round that the request belongs to. On someone else's pull request each fix has one, and so a budget, of its own. */
function takeRequest(task: Task, request: TaskRequest): Round {
  const { key, round: last } = task;
  if (last.stage === 'ended' || (last.work && request.pull)) {
    if (last.work) task.branchNames += 1;
    task.pastRounds.push({ pull: last.pull, ending: last.ending, runs: roundRuns(task) });
    task.round = newRound(last.number + 1, task, branchName(key, task.branchNames));
  }
  const { round } = task;
  round.request = request;
  round.onto = ontoFor(branchName(key, task.branchNames), request);
  round.feedback = [];
  forgetUnreadPictures(task);
  return round;
}

function takeFeedback(task: Task, event: EventOf<'feedback'>): void {
  const { round } = task;
  const request = Object.assign(present(round.request, 'request'), event.layout);
  forgetUnreadPictures(task);
  if (event.about === 'plan') {
    round.feedback.push(event.text);
    restart(round, { stage: 'planning', request });
    return;
  }
  const work = present(round.work, 'approved plan');
  if (event.revision?.tests) {
    present(task.tester, 'tests of a tester').handedOver = true;
    work.evidence = undefined;
  }
  // Approvals are read first, so this review may be the older. One person's reviews have rising ids.
  const { reviewer = '' } = event.revision ?? {};
  if ((work.approvers.get(reviewer) ?? '').localeCompare(event.cause ?? '', 'en', { numeric: true }) < 0)
    work.approvers.delete(reviewer);
  takeOverRepairs(work);
  addChangeRequest(work, event);
  goOn(task, work);
}

/** Once a plan has been put to a person, other terms make a new revision, which needs an approval of its own. */
function amend(task: Task, { terms, hash, base, hosts }: EventOf<'amended'>): void {
  const { round } = task;
  const before = present(round.proposal, 'plan');
  // The failure stays, as the reason for asking.
  const proposal = { ...before, terms, hash, base, hosts, baseline: hosts && before.baseline };
  round.proposal = proposal;
  forgetFailures(task);
  if (round.stage !== 'proposed') return;
  proposal.planRevision = task.planRevisions += 1;
  proposal.amended = true;
  round.pendingApproval = announce(task, { kind: 'plan', proposal });
}

function resume(task: Task, { by }: EventOf<'resumed'>): void {
  const { round } = task;
  const { stage, stop, pendingApproval } = round;
  if (stop?.kind === 'rules') task.waivedBranch = round.onto.name;
  if (stop?.kind === 'waiting')
    for (const { attempts } of progressIn(round.work).flatMap((each) => [each, ...(each.rivals ?? [])]))
      for (const attempt of attempts) if (madeItWait(attempt.run)) attempt.counts = false;
  liftStop(round);
  if (!by) return;
  round.budget = by.budget ?? round.budget;
  const work = approvedWork(round);
  restart(round, work ? { stage: 'working', work } : round);
  if (stage === 'proposed') round.pendingApproval = pendingApproval;
  if (!work) return;
  setTerms(work, { ...work.terms, limits: limitsOf(round, by.limits), sandbox: by.sandbox });
  takeOverRepairs(work);
  work.unsandboxed ||= !by.sandbox.enabled;
  if (by.take) replaceWinner(work, by.redo, by.take);
  else redo(work, by.redo);
  forgetFailures(task);
  if (work.evidence?.verdict !== 'verified') work.evidence = undefined;
}

/** A failing result has a stop that speaks for it, an answer in words has spoken, and a person's pull request has its one comment. */
const isNews = (work: Work): boolean =>
  work.evidence !== undefined && work.evidence.verdict !== 'failing' && !progressIn(work).at(-1)?.done?.explained;
