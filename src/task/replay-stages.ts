// The moves between a task's stages.
import type { EventOf } from './events.js';
import { forgetFailures } from './replay-checks.js';
import { present, redo, replaceWinner, setTerms } from './replay-work.js';
import { isBusy, type Run } from './run.js';
import { approvedWork, type Notice, type Stage, type State } from './state.js';
import { progressIn } from './work.js';

export function enter(state: State, stage: Stage): void {
  Object.assign(state, stage);
  state.tries = [];
}

/** Enters a stage, and forgets whatever had stopped the task or was being asked of a person. */
export function restart(state: State, stage: Stage): void {
  enter(state, stage);
  state.stop = undefined;
  state.pendingApproval = undefined;
  state.unusable.clear();
  state.busy.clear();
}

export function ask(state: State, notice: Notice): void {
  state.notices.push(notice);
  state.pendingApproval = notice;
}

/** Once a plan has been put to a person, other terms make a new revision, which needs an approval of its own. */
export function amend(state: State, { terms, hash, base, hosts }: EventOf<'amended'>, id: string): void {
  const before = present(state.proposal, 'plan');
  // The failure stays, as the reason for asking.
  const proposal = { ...before, terms, hash, base, hosts, baseline: hosts && before.baseline };
  state.proposal = proposal;
  forgetFailures(state);
  if (state.stage !== 'proposed') return;
  Object.assign(proposal, { planRevision: (state.planRevisions += 1), amended: true });
  ask(state, { id, kind: 'plan', proposal });
}

export function nextRound(state: State): void {
  state.round += 1;
  state.roundStart = state.runs.length;
  state.unfinished.clear();
  state.leftOver = [];
  state.proposal = state.work = state.pull = state.ending = undefined;
}

/** What the task was waiting for must not make it wait again at once. */
function forgetWait(state: State): void {
  const madeItWait = ({ failure }: Run): boolean => isBusy(failure?.kind) || failure?.kind === 'budget';
  state.busy.clear();
  state.tries = state.tries.filter((run) => !madeItWait(run));
  for (const attempt of progressIn(state.work).flatMap((each) =>
    [each, ...(each.rivals ?? [])].flatMap(({ attempts }) => attempts),
  ))
    if (madeItWait(attempt.run)) attempt.counts = false;
}

export function resume(state: State, { by }: EventOf<'resumed'>): void {
  const { stage, pendingApproval } = state;
  const work = approvedWork(state);
  state.rulesWaived ||= state.stop?.kind === 'rules';
  if (state.stop?.kind === 'waiting') forgetWait(state);
  state.stop = undefined;
  if (!by) return;
  restart(state, work ? { stage: 'working', work } : state);
  if (stage === 'proposed') state.pendingApproval = pendingApproval;
  if (!work) return;
  setTerms(work, { ...work.terms, limits: by.limits, sandbox: by.sandbox });
  work.unsandboxed ||= !by.sandbox.enabled;
  if (by.take) replaceWinner(work, by.redo, by.take);
  else redo(work, by.redo);
  forgetFailures(state);
  if (work.evidence?.verdict !== 'verified') work.evidence = undefined;
}
