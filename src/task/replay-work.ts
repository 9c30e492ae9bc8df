import type { Event, EventOf } from './events.js';
import type { ChangeRequest } from './facts.js';
import { withDependents, type Plan, type Subtask } from './plan.js';
import { pendingAttempt } from './progress.js';
import { present, type Attempt, type Progress, type Proposal, type Work } from './state.js';

const isSameJob = (a: Subtask, b: Subtask): boolean => a.title === b.title && a.description === b.description;

/** Of the subtasks done under an earlier revision, those that `plan` keeps, and those that approving it undoes. */
export function carriedOver(earlier: Work | undefined, plan: Plan): { kept: string[]; undone: string[] } {
  const done = [...(earlier?.subtasks.values() ?? [])]
    .filter((progress) => progress.done && !progress.merge)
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
    shared: kept?.shared,
    reported: false,
  };
}

/** Adds a subtask that no plan holds, for the agent that worked last. It replaces a merge that was given up on. */
function addSubtask(
  work: Work,
  sort: 'revision' | 'merge',
  given: Pick<Subtask, 'title' | 'description' | 'files' | 'dependsOn'>,
  more: Partial<Progress>,
): void {
  const all = [...work.subtasks.values()];
  let number = 1;
  while (work.subtasks.has(`${sort}-${number}`)) number += 1;
  const id = `${sort}-${number}`;
  if (sort === 'merge') dropUnfinishedMerge(work);
  const { agent } = present(all.at(-1), 'subtask').subtask;
  const subtask = { ...given, id, agent, kind: sort === 'merge' ? 'chore' : 'fix', acceptance: [] };
  work.subtasks.set(id, { subtask, attempts: [], forgiven: 0, ...more });
  reopen(work);
}

function dropUnfinishedMerge(work: Work): void {
  for (const [id, progress] of work.subtasks) if (progress.merge && !progress.done) work.subtasks.delete(id);
}

/** A change to the pull request is one more subtask, after all the others. */
export function reviseWork(work: Work, { text, revision = { threads: [], ci: [] } }: EventOf<'feedback'>): void {
  const unfinished = [...work.subtasks.values()].find((progress) => progress.revision && !progress.done);
  if (unfinished) {
    extend(unfinished, text, revision);
    return;
  }
  const title = text.trim().split('\n', 1).join('') || 'Address the review';
  const dependsOn = [...work.subtasks.values()]
    .filter(({ done, merge }) => done && !merge)
    .map(({ subtask }) => subtask.id);
  addSubtask(work, 'revision', { title, description: text, files: [], dependsOn }, { revision });
}

/** A revision that has not landed keeps its request and its diffs, and gets fresh attempts. The new words may answer its question. */
function extend(progress: Progress, text: string, later: ChangeRequest): void {
  const { subtask, revision: earlier, attempts } = progress;
  const threads = new Map([...(earlier?.threads ?? []), ...later.threads].map((thread) => [thread.id, thread]));
  progress.revision = { ...later, threads: [...threads.values()], reviewer: later.reviewer ?? earlier?.reviewer };
  progress.subtask = {
    ...subtask,
    description: `${subtask.description}\n\nSaid since, and it comes first where the two differ:\n\n${text}`,
  };
  progress.forgiven = attempts.length;
}

const RESOLVE = `The base has been merged in, and these files hold conflict markers or were changed on one side and deleted on the other. Keep what both sides meant to do, remove every marker, and change nothing else.`;

/** Gives unfinished subtasks fresh attempts, and takes back those in `ids`. Work that awaits its checks is kept. */
export function redo(work: Work, ids: readonly string[]): void {
  const undo = new Set(work.toRevert);
  for (const progress of work.subtasks.values()) {
    // Undoing a merge would take the base's own changes out again.
    const again = ids.includes(progress.subtask.id) && !(progress.merge && progress.done);
    if (again && progress.done?.commit) undo.add(progress.done.commit);
    if (again) progress.done = undefined;
    if (!progress.done) progress.forgiven = progress.attempts.length - (!again && pendingAttempt(progress) ? 1 : 0);
  }
  work.toRevert = work.commits.filter((commit) => undo.has(commit)).reverse();
  if (ids.length > 0) reopen(work);
}

function reopen(work: Work): void {
  work.reported = false;
  work.review = work.verified = work.journals = undefined;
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
    case 'merging':
      if (!event.merge) dropUnfinishedMerge(work);
      else
        addSubtask(
          work,
          'merge',
          { title: 'Merge the base', description: RESOLVE, files: event.merge.files, dependsOn: [] },
          { merge: event.merge },
        );
      break;
    case 'answered':
      attemptOf(event.subtask).answered = true;
      break;
    case 'accepted':
      work.accepted = { actor: event.actor, commit: event.commit };
      break;
    case 'integrated':
      work.base = progressOf(event.subtask).merge?.tip ?? work.base;
      progressOf(event.subtask).done = { commit: event.commit, files: event.files };
      if (event.commit) work.commits.push((work.head = event.commit));
      reopen(work);
      break;
    case 'reverted':
      if (event.commit) work.commits.push((work.head = event.commit));
      work.toRevert = [];
      break;
    case 'moved':
      work.shared ||= event.head !== undefined && !event.ours;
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
      work.verified = { evidence: event.evidence };
      work.journals = event.journals;
      break;
    default:
      break;
  }
}

/** The branch is gone. Each subtask's diff is still in the record, so it is integrated again and not paid for again. */
function startOver(work: Work): void {
  work.commits = [];
  work.journals = undefined;
  work.toRevert = [];
  for (const progress of work.subtasks.values()) {
    if (progress.done) progress.forgiven = progress.attempts.length - 1;
    progress.done = undefined;
  }
}
