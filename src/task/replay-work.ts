import { withSetupInternet, type Terms } from '../change/terms.js';
import { rejectionOf, type Attempt, type AttemptOutcome } from './attempt.js';
import type { Event, EventOf } from './events.js';
import { withDependents, type Plan, type Subtask } from './plan.js';
import { pendingAttempts, type Progress } from './progress.js';
import type { ChangeRequest } from './request.js';
import { permissionsOf, progressIn, type Work } from './work.js';

/** Throws for an event that cannot follow the ones before it. */
export function present<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The record holds no ${what} at this point.`);
  return value;
}

/** From here on, only the attempts in `keep` count. */
function freshStart({ attempts }: Pick<Progress, 'attempts'>, keep: readonly Attempt[] = []): void {
  for (const attempt of attempts) attempt.counts = keep.includes(attempt);
}

function isSameJob(a: Subtask, b: Subtask, exact = true): boolean {
  const jobOf = ({ title, description, files, acceptance, dependsOn }: Subtask): string =>
    JSON.stringify([title, description, exact && [files, acceptance, dependsOn].map((list) => list.toSorted())]);
  return jobOf(a) === jobOf(b);
}

/** Of the subtasks done under an earlier revision, those that `plan` keeps, and those that approving it undoes. */
export function carriedOver(earlier: Work | undefined, plan: Plan, exact = true): { kept: string[]; undone: string[] } {
  const done = progressIn(earlier)
    .filter((progress) => progress.done && !progress.done.dropped && !progress.done.explained && !progress.merge)
    .map(({ subtask }) => subtask);
  const changed = done.filter(
    (before) => !plan.subtasks.some((now) => now.id === before.id && isSameJob(before, now, exact)),
  );
  const undone = new Set(changed.flatMap(({ id }) => withDependents(done, id)));
  return { kept: done.map(({ id }) => id).filter((id) => !undone.has(id)), undone: [...undone] };
}

/** Starts on an approved plan. Of `earlier` work it keeps what the plan still holds, so that is not paid for again. */
export function beginWork(
  { request, proposal }: Pick<Work, 'request' | 'proposal'>,
  approved: EventOf<'approved'>,
  earlier: Work | undefined,
): Work {
  const exact = approved.exact ?? false;
  const kept = earlier?.commits.length ? earlier : undefined;
  if (earlier) redo(earlier, carriedOver(earlier, proposal.plan, exact).undone);
  const subtasks = proposal.plan.subtasks.map((subtask): [string, Progress] => {
    const before = earlier?.subtasks.get(subtask.id);
    const attempts = before?.attempts ?? [];
    const same = before && !before.done?.dropped && isSameJob(before.subtask, subtask, exact) ? before : undefined;
    const pending = same ? pendingAttempts(same) : [];
    // The new plan may grant what they were waiting for.
    for (const attempt of pending) attempt.outcome = { kind: 'unchecked' };
    freshStart({ attempts }, pending);
    return [subtask.id, { subtask, attempts, done: same?.done, askedForTest: same?.askedForTest }];
  });
  return {
    request,
    proposal,
    approver: approved.actor,
    terms: proposal.terms,
    base: kept?.base ?? approved.base,
    head: kept?.head ?? approved.base,
    pushed: earlier?.pushed,
    subtasks: new Map(subtasks),
    commits: kept?.commits ?? [],
    toRevert: kept?.toRevert ?? [],
    grants: permissionsOf(proposal).map((need) => ({ ...need, actor: approved.actor, exact: false })),
    oldGrants: kept ? [...kept.oldGrants, ...kept.grants] : [],
    unsandboxed: (kept?.unsandboxed ?? false) || !proposal.terms.sandbox.enabled,
    shared: kept?.shared,
    reported: false,
  };
}

/** The command is the approval, and it grants no permission. */
export function beginFix({ request, terms, base }: EventOf<'fixing'>): Work {
  const { pull, title, actor } = request;
  const plan = { summary: title, subtasks: [], permissions: [], fixes: [] };
  return {
    request,
    proposal: { planRevision: 0, hash: '', plan, terms, auto: false },
    approver: actor,
    terms,
    base,
    head: pull?.head ?? base,
    pushed: pull?.fork === false ? pull.head : undefined,
    subtasks: new Map(),
    commits: [],
    toRevert: [],
    grants: [],
    oldGrants: [],
    unsandboxed: !terms.sandbox.enabled,
    reported: false,
  };
}

/** The internet stays open to set-up once a person has granted that, whatever the config says. */
export function setTerms(work: Work, terms: Terms): void {
  work.terms = work.grants.some(({ kind }) => kind === 'setup-internet') ? withSetupInternet(terms) : terms;
}

/** Under new checks, the last diff that the old ones rejected is checked again, and not paid for again. */
function checkAgain(work: Work): void {
  work.evidence = undefined;
  for (const { attempts, done } of progressIn(work)) {
    const last = attempts.at(-1);
    if (done || last?.outcome.kind !== 'rejected' || !rejectionOf(last)?.check) continue;
    last.outcome = { kind: 'unchecked' };
    last.counts = true;
  }
}

/** Adds a subtask that no plan holds, for the agent that worked last. It replaces a merge that was given up on. */
function addSubtask(
  work: Work,
  sort: 'revision' | 'fix' | 'merge',
  given: Pick<Subtask, 'title' | 'description' | 'files' | 'dependsOn'>,
  more: Partial<Progress>,
): void {
  const all = progressIn(work);
  let number = 1;
  while (work.subtasks.has(`${sort}-${number}`)) number += 1;
  const id = `${sort}-${number}`;
  if (sort === 'merge') dropUnfinishedMerge(work);
  const agent = present(all.at(-1)?.subtask.agent ?? work.request.fixer, 'subtask');
  const subtask = { ...given, id, agent, kind: sort === 'merge' ? 'chore' : 'fix', acceptance: [] };
  work.subtasks.set(id, { subtask, attempts: [], ...more });
}

function dropUnfinishedMerge(work: Work): void {
  for (const [id, progress] of work.subtasks) if (progress.merge && !progress.done) work.subtasks.delete(id);
}

/** A change to the pull request is one more subtask, after all the others. */
export function addChangeRequest(work: Work, { text, revision }: EventOf<'feedback'>): void {
  const changeRequest = revision ?? { threads: [], ci: [] };
  const unfinished = progressIn(work).find((progress) => progress.changeRequest && !progress.done);
  if (unfinished) {
    extend(unfinished, text, changeRequest);
    return;
  }
  const isFirst = progressIn(work).every(({ merge }) => merge) && !work.request.pull;
  const title = text.trim().split('\n', 1).join('') || (isFirst ? work.request.title : 'Address the review');
  const dependsOn = progressIn(work)
    .filter(({ done, merge }) => done && !merge)
    .map(({ subtask }) => subtask.id);
  addSubtask(
    work,
    revision?.isFix ? 'fix' : 'revision',
    { title, description: text, files: [], dependsOn },
    { changeRequest },
  );
}

/** Adds to a change request that has not landed yet, perhaps an answer to its executor, and gives it fresh attempts. */
function extend(progress: Progress, text: string, later: ChangeRequest): void {
  const { subtask, changeRequest: earlier } = progress;
  const threads = new Map([...(earlier?.threads ?? []), ...later.threads].map((thread) => [thread.id, thread]));
  progress.changeRequest = { ...later, threads: [...threads.values()], reviewer: later.reviewer ?? earlier?.reviewer };
  progress.subtask = {
    ...subtask,
    description: `${subtask.description}\n\nSaid since, and it comes first where the two differ:\n\n${text}`,
  };
  freshStart(progress);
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
    if (!progress.done) freshStart(progress, again ? [] : pendingAttempts(progress));
  }
  work.toRevert = work.commits.filter((commit) => undo.has(commit)).reverse();
  if (ids.length > 0) reopen(work);
}

/** The branch is about to change, so its report, review and evidence no longer hold. */
function reopen(work: Work): void {
  work.reported = false;
  work.review = work.evidence = work.journals = undefined;
}

export function applyToWork(work: Work, event: Event): void {
  const progressOf = (id: string): Progress => present(work.subtasks.get(id), `subtask ${id}`);
  const attemptOf = ({ subtask, attempt }: { subtask: string; attempt: number }): Attempt =>
    present(progressOf(subtask).attempts[attempt - 1], `attempt ${attempt} at ${subtask}`);
  const push = (commit: string): void => void work.commits.push((work.head = work.pushed = commit));
  switch (event.type) {
    case 'ran': {
      const run = { ...event.run, work: present(event.run.work, 'attempt') };
      const { subtask, attempt: number } = run.work;
      const outcome: AttemptOutcome = run.failure
        ? { kind: 'failed', failure: run.failure.kind }
        : { kind: run.result?.status === 'blocked' ? 'blocked' : 'unchecked' };
      progressOf(subtask).attempts[number - 1] = { subtask, number, run, outcome, counts: true };
      break;
    }
    case 'rejected': {
      const attempt = attemptOf(event);
      attempt.outcome = {
        kind: attempt.outcome.kind === 'blocked' ? 'blocked' : 'rejected',
        rejection: event.rejection,
      };
      break;
    }
    case 'explained':
      attemptOf(event).outcome = { kind: 'landed' };
      progressOf(event.subtask).done = { attempt: attemptOf(event), files: [], explained: true };
      break;
    case 'unproven':
      attemptOf(event).outcome = { kind: 'unproven', proof: event.proof };
      progressOf(event.subtask).askedForTest = true;
      break;
    case 'held':
      attemptOf(event).outcome = { kind: 'needs-permission', needs: event.needs };
      break;
    case 'granted':
      work.grants.push(...event.needs.map((need) => ({ ...need, actor: event.actor, exact: true })));
      setTerms(work, event.terms ?? work.terms);
      if (event.terms) checkAgain(work);
      for (const attempt of progressIn(work).flatMap(pendingAttempts))
        if (attempt.outcome.kind !== 'unproven') attempt.outcome = { kind: 'unchecked' };
      break;
    case 'withheld':
      attemptOf(event).withheld = { paths: event.paths, patch: event.patch };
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
      attemptOf(event).threadsAnswered = true;
      break;
    case 'accepted':
      work.accepted = { actor: event.actor, commit: event.commit };
      break;
    case 'integrated':
      work.base = progressOf(event.subtask).merge?.tip ?? work.base;
      attemptOf(event).outcome = { kind: 'landed' };
      progressOf(event.subtask).done = { attempt: attemptOf(event), commit: event.commit, files: event.files };
      if (event.commit) push(event.commit);
      reopen(work);
      break;
    case 'reverted':
      if (event.commit) push(event.commit);
      work.toRevert = [];
      break;
    case 'moved':
      work.shared ||= event.head !== undefined && !event.ours;
      work.base = event.base;
      work.head = event.head ?? work.request.pull?.head ?? event.base;
      work.evidence = undefined;
      work.pushed = event.head;
      if (!event.head) startOver(work);
      for (const id of event.dropped ?? []) drop(work, progressOf(id));
      break;
    case 'base-replaced':
      work.base = work.head = event.base;
      // A merge would bring the old history back.
      for (const [id, { merge }] of work.subtasks) if (merge) work.subtasks.delete(id);
      startOver(work);
      reopen(work);
      break;
    case 'reported':
      work.reported = true;
      break;
    case 'reviewed':
      work.review = { commit: event.commit, opinion: event.opinion };
      break;
    case 'verified':
      if (event.evidence.head !== work.head) push(event.evidence.head);
      work.evidence = event.evidence;
      work.journals = event.journals;
      break;
    default:
      break;
  }
}

/** It stays settled, so that nothing brings it back but `/retry from` or a new plan. */
function drop(work: Work, progress: Progress): void {
  const { attempt, commit } = present(progress.done, 'finished subtask');
  progress.done = { attempt, files: [], dropped: true };
  work.toRevert = work.toRevert.filter((other) => other !== commit);
  reopen(work);
}

/** The branch is to be built afresh. Each subtask's diff is still in the record, so it is integrated again and not paid for again. */
function startOver(work: Work): void {
  work.commits = [];
  work.journals = undefined;
  work.toRevert = [];
  for (const progress of work.subtasks.values()) {
    if (!progress.done || progress.done.dropped || progress.done.explained) continue;
    progress.done.attempt.outcome = { kind: 'unchecked' };
    freshStart(progress, [progress.done.attempt]);
    progress.done = undefined;
  }
}
