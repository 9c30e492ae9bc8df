import type { Event, EventOf } from './events.js';
import { withDependents, type Plan, type Subtask } from './plan.js';
import { pendingAttempt } from './progress.js';
import { present, type Attempt, type Progress, type Proposal, type Work } from './state.js';

const isSameJob = (a: Subtask, b: Subtask): boolean => a.title === b.title && a.description === b.description;

/** Of the subtasks done under an earlier revision, those that `plan` keeps, and those that approving it undoes. */
export function carriedOver(earlier: Work | undefined, plan: Plan): { kept: string[]; undone: string[] } {
  const done = [...(earlier?.subtasks.values() ?? [])]
    .filter((progress) => progress.done)
    .map(({ subtask }) => subtask);
  const changed = done.filter((before) => !plan.subtasks.some((now) => now.id === before.id && isSameJob(before, now)));
  const undone = new Set(changed.flatMap(({ id }) => withDependents(done, id)));
  return { kept: done.map(({ id }) => id).filter((id) => !undone.has(id)), undone: [...undone] };
}

/** Only what the approved plan holds may land, and no finished work that it holds is paid for again. */
export function beginWork(proposal: Proposal, approved: EventOf<'approved'>, earlier: Work | undefined): Work {
  const kept = earlier?.commits.length ? earlier : undefined;
  if (earlier) redo(earlier, carriedOver(earlier, proposal.plan).undone);
  const subtasks = proposal.plan.subtasks.map((subtask): [string, Progress] => {
    const before = earlier?.subtasks.get(subtask.id);
    const attempts = before?.attempts ?? [];
    const same = before && isSameJob(before.subtask, subtask) ? before : undefined;
    const pending = same && pendingAttempt(same);
    if (pending) pending.held = undefined;
    return [subtask.id, { subtask, attempts, forgiven: attempts.length - (pending ? 1 : 0), done: same?.done }];
  });
  return {
    proposal,
    approver: approved.actor,
    terms: proposal.terms,
    base: kept?.base ?? approved.base,
    head: kept?.head ?? approved.base,
    subtasks: new Map(subtasks),
    commits: kept?.commits ?? [],
    toRevert: kept?.toRevert ?? [],
    grants: proposal.plan.permissions.map((need) => ({ ...need, actor: approved.actor, exact: false })),
    oldGrants: kept ? [...kept.oldGrants, ...kept.grants] : [],
    unsandboxed: (kept?.unsandboxed ?? false) || !proposal.terms.sandbox.enabled,
    reported: false,
  };
}

/** A change to the pull request is one more subtask, after all the others. */
export function reviseWork(work: Work, text: string): void {
  const all = [...work.subtasks.values()];
  let number = 1;
  while (work.subtasks.has(`revision-${number}`)) number += 1;
  const subtask = {
    id: `revision-${number}`,
    title: text.trim().split('\n', 1).join(''),
    description: text,
    files: [],
    dependsOn: all.filter(({ done }) => done).map(({ subtask }) => subtask.id),
    agent: present(all.at(-1), 'subtask').subtask.agent,
    kind: 'fix',
    acceptance: [],
  };
  // A revision that was given up on is replaced by this one.
  for (const { subtask, done } of all.slice(work.proposal.plan.subtasks.length)) {
    if (!done) work.subtasks.delete(subtask.id);
  }
  work.subtasks.set(subtask.id, { subtask, attempts: [], forgiven: 0 });
  reopen(work);
}

/** Gives unfinished subtasks fresh attempts, and takes back those in `ids`. Work that awaits its checks is kept. */
export function redo(work: Work, ids: readonly string[]): void {
  const undo = new Set(work.toRevert);
  for (const progress of work.subtasks.values()) {
    const again = ids.includes(progress.subtask.id);
    if (again && progress.done?.commit) undo.add(progress.done.commit);
    if (again) progress.done = undefined;
    if (!progress.done) progress.forgiven = progress.attempts.length - (!again && pendingAttempt(progress) ? 1 : 0);
  }
  work.toRevert = work.commits.filter((commit) => undo.has(commit)).reverse();
  if (ids.length > 0) reopen(work);
}

function reopen(work: Work): void {
  work.reported = false;
  work.review = work.verified = undefined;
}

export function applyToWork(work: Work, event: Event): void {
  const progressOf = (id: string): Progress => present(work.subtasks.get(id), `subtask ${id}`);
  const attemptOf = (id: string): Attempt => present(progressOf(id).attempts.at(-1), `attempt at ${id}`);
  switch (event.type) {
    case 'ran': {
      const { subtask, attempt } = present(event.run.work, 'attempt');
      progressOf(subtask).attempts[attempt - 1] = { number: attempt, run: event.run };
      break;
    }
    case 'rejected':
      attemptOf(event.subtask).rejection = event.rejection;
      break;
    case 'held':
      attemptOf(event.subtask).held = event.needs;
      break;
    case 'granted':
      work.grants.push(...event.needs.map((need) => ({ ...need, actor: event.actor, exact: true })));
      for (const attempt of [...work.subtasks.values()].flatMap(({ attempts }) => attempts)) attempt.held = undefined;
      break;
    case 'withheld':
      attemptOf(event.subtask).withheld = { paths: event.paths, patch: event.patch };
      break;
    case 'integrated':
      progressOf(event.subtask).done = { commit: event.commit, files: event.files };
      if (event.commit) work.commits.push((work.head = event.commit));
      reopen(work);
      break;
    case 'reverted':
      if (event.commit) work.commits.push((work.head = event.commit));
      work.toRevert = [];
      break;
    case 'moved':
      work.base = event.base;
      work.head = event.head ?? event.base;
      work.verified = undefined;
      if (!event.head) startOver(work);
      break;
    case 'reported':
      work.reported = true;
      break;
    case 'reviewed':
      work.review = { commit: event.commit, opinion: event.opinion };
      break;
    case 'verified':
      if (event.evidence.head !== work.head) work.commits.push((work.head = event.evidence.head));
      work.verified = { evidence: event.evidence, journals: event.journals };
      break;
    default:
      break;
  }
}

/** The branch is gone. Each subtask's diff is still in the record, so it is integrated again and not paid for again. */
function startOver(work: Work): void {
  work.commits = [];
  work.toRevert = [];
  for (const progress of work.subtasks.values()) {
    if (progress.done) progress.forgiven = progress.attempts.length - 1;
    progress.done = undefined;
  }
}
