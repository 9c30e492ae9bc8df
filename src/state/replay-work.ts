import { withSetupInternet, type Terms } from '../change/terms.js';
import type { Attempt } from '../task/attempt.js';
import type { EventOf } from '../task/events.js';
import { ownsChange, type Onto } from '../task/onto.js';
import { withDependents, type Plan, type Subtask } from '../task/plan.js';
import { pendingAttempts, type Progress } from '../task/progress.js';
import type { ChangeRequest, Merge } from '../task/request.js';
import { permissionsOf, progressIn, type Proposal, type Work } from '../task/work.js';
import { present } from './ledger.js';
import { reopenRivals, rivalsOf, takeRival } from './replay-rivals.js';

/** From here on, only the attempts in `keep` count. */
function freshStart({ attempts }: Pick<Progress, 'attempts'>, keep: readonly Attempt[] = []): void {
  for (const attempt of attempts) attempt.counts = keep.includes(attempt);
}

function isSameJob(a: Subtask, b: Subtask, exact = true): boolean {
  const jobOf = ({ title, description, files, acceptance, dependsOn }: Subtask): string =>
    JSON.stringify([title, description, exact && [files, acceptance, dependsOn].map((list) => list.toSorted())]);
  return jobOf(a) === jobOf(b);
}

/** The ids of those that `plan` changes or leaves out, and of all that depend on them. */
function outdated(subtasks: readonly Subtask[], plan: Plan, exact: boolean): Set<string> {
  const changed = subtasks.filter(
    (before) => !plan.subtasks.some((now) => now.id === before.id && isSameJob(before, now, exact)),
  );
  return new Set(changed.flatMap(({ id }) => withDependents(subtasks, id)));
}

/** Of the subtasks done under an earlier revision, those that `plan` keeps, and those that approving it undoes. */
export function carriedOver(earlier: Work | undefined, plan: Plan, exact = true): { kept: string[]; undone: string[] } {
  const done = progressIn(earlier)
    .filter((progress) => progress.done && !progress.done.dropped && !progress.done.explained && !progress.merge)
    .map(({ subtask }) => subtask);
  const undone = outdated(done, plan, exact);
  return { kept: done.map(({ id }) => id).filter((id) => !undone.has(id)), undone: [...undone] };
}

/** Starts on an approved plan. Of `earlier` work it keeps what the plan still holds, so that is not paid for again. */
export function beginWork(
  { request, onto }: Pick<Work, 'request' | 'onto'>,
  proposal: Proposal,
  approved: EventOf<'approved'>,
  earlier: Work | undefined,
): Work {
  const { exact } = approved;
  const kept = earlier?.commits.length ? earlier : undefined;
  if (earlier) redo(earlier, carriedOver(earlier, proposal.plan, exact).undone);
  // A diff that has not landed was made on top of the subtasks that it depends on, as they were then.
  const stale = outdated(exact ? progressIn(earlier).map(({ subtask }) => subtask) : [], proposal.plan, exact);
  const subtasks = proposal.plan.subtasks.map((subtask): [string, Progress] => {
    const before = earlier?.subtasks.get(subtask.id);
    const attempts = before?.attempts ?? [];
    const isLost = before?.done ? before.done.dropped : stale.has(subtask.id);
    const same = before && !isLost && isSameJob(before.subtask, subtask, exact) ? before : undefined;
    const pending = same ? pendingAttempts(same) : [];
    // The new plan may grant what they were waiting for.
    for (const attempt of pending) attempt.outcome = { kind: 'unchecked' };
    freshStart({ attempts }, pending);
    const hasSameRivals = same && same.subtask.rivals?.join() === subtask.rivals?.join();
    const { rivals, contest } = hasSameRivals
      ? same
      : { rivals: pending.length > 0 ? undefined : rivalsOf(subtask), contest: undefined };
    const progress = { subtask, attempts, rivals, contest, done: same?.done, hadExtraTurn: same?.hadExtraTurn };
    if (!progress.done) reopenRivals(progress, false);
    return [subtask.id, progress];
  });
  return {
    request,
    origin: { is: 'plan', proposal },
    onto,
    approver: approved.actor,
    terms: proposal.terms,
    base: kept?.base ?? request.goal?.from?.base ?? approved.base,
    head: kept?.head ?? approved.base,
    pushed: earlier?.pushed,
    subtasks: new Map(subtasks),
    commits: kept?.commits ?? [],
    toRevert: kept?.toRevert ?? [],
    grants: permissionsOf(proposal).map((need) => ({ ...need, actor: approved.actor, exact: false })),
    oldGrants: kept ? [...kept.oldGrants, ...kept.grants] : [],
    unsandboxed: (kept?.unsandboxed ?? false) || !proposal.terms.sandbox.enabled,
    unsigned: kept?.unsigned,
    shared: kept?.shared,
    reported: false,
    remarkers: [],
    troubles: new Map(),
    reruns: new Set(),
    approvers: new Map(),
    repairs: 0,
  };
}

/** The command is the approval, and it grants no permission. */
export function beginFix({ request, terms, base }: EventOf<'fixing'>, onto: Onto): Work {
  return {
    request,
    origin: { is: 'fix', agent: present(request.fixer, 'executor'), tester: request.arguments.tester },
    onto,
    approver: request.actor,
    terms,
    base,
    head: ownsChange(onto) ? base : onto.head,
    pushed: onto.is === 'their-branch' ? onto.head : undefined,
    subtasks: new Map(),
    commits: [],
    toRevert: [],
    grants: [],
    oldGrants: [],
    unsandboxed: !terms.sandbox.enabled,
    reported: false,
    remarkers: [],
    troubles: new Map(),
    reruns: new Set(),
    approvers: new Map(),
    repairs: 0,
  };
}

/** The internet stays open to set-up once a person has granted that, whatever the config says. */
export function setTerms(work: Work, terms: Terms): void {
  work.terms = work.grants.some(({ kind }) => kind === 'setup-internet') ? withSetupInternet(terms) : terms;
}

/** Empty unless the command named its executor or its rivals. */
function executorsOf(request: ChangeRequest | undefined): { agent?: string; rivals?: string[] } {
  const agents = request?.agents ?? [];
  const [agent] = agents;
  return agent ? { agent, rivals: agents.length > 1 ? agents : undefined } : {};
}

/** Adds a subtask that no plan holds, for the agent that worked last. It replaces a merge that was given up on. */
export function addSubtask(
  work: Work,
  sort: 'revision' | 'fix' | 'merge' | 'repair',
  given: Pick<Subtask, 'title' | 'description' | 'files' | 'dependsOn'>,
  more: Partial<Progress>,
): void {
  const { origin } = work;
  const all = progressIn(work);
  let number = 1;
  while (work.subtasks.has(`${sort}-${number}`)) number += 1;
  const id = `${sort}-${number}`;
  if (sort === 'merge') dropUnfinishedMerge(work);
  const agent = present(all.at(-1)?.subtask.agent ?? (origin.is === 'fix' ? origin.agent : undefined), 'subtask');
  const kind = sort === 'merge' ? 'chore' : 'fix';
  const subtask = { ...given, id, agent, ...executorsOf(more.changeRequest), kind, acceptance: [] };
  work.subtasks.set(id, { subtask, attempts: [], rivals: rivalsOf(subtask, more), ...more });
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
  const isFirst = progressIn(work).every(({ merge }) => merge) && ownsChange(work.onto);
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
  progress.changeRequest = {
    ...later,
    threads: [...threads.values()],
    // A `/fix` with text does not look at CI.
    ...(later.isFix && text && { ci: earlier?.ci ?? [], mendsChecks: earlier?.mendsChecks }),
    orders: [...(earlier?.orders ?? []), ...(later.orders ?? [])],
    reviewer: later.reviewer ?? earlier?.reviewer,
    tests: later.tests ?? earlier?.tests,
  };
  progress.subtask = {
    ...subtask,
    ...executorsOf(later),
    description: `${subtask.description}\n\nSaid since, and it comes first where the two differ:\n\n${text}`,
  };
  freshStart(progress);
  progress.rivals = rivalsOf(progress.subtask, { changeRequest: progress.changeRequest });
  progress.contest = undefined;
}

const RESOLVE = `The base has been merged in, and these files hold conflict markers or were changed on one side and deleted on the other. Keep what both sides meant to do, remove every marker, and change nothing else.`;

/** Without `merge`, the conflict that was waiting is gone. */
export function addMerge(work: Work, merge: Merge | undefined, more: Partial<Progress> = {}): void {
  if (!merge) dropUnfinishedMerge(work);
  else
    addSubtask(
      work,
      'merge',
      { title: 'Merge the base', description: RESOLVE, files: merge.files, dependsOn: [] },
      { ...more, merge },
    );
}

/** Gives unfinished subtasks fresh attempts, and takes back those in `ids`. Work that awaits its checks is kept. */
export function redo(work: Work, ids: readonly string[]): void {
  const undo = new Set(work.toRevert);
  for (const progress of work.subtasks.values()) {
    // Undoing a merge would take the base's own changes out again.
    const again = ids.includes(progress.subtask.id) && !(progress.merge && progress.done);
    if (again && progress.done?.commit) undo.add(progress.done.commit);
    if (again) progress.done = undefined;
    if (progress.done) continue;
    freshStart(progress, again ? [] : pendingAttempts(progress));
    reopenRivals(progress, again);
  }
  work.toRevert = work.commits.filter((commit) => undo.has(commit)).reverse();
  if (ids.length > 0) reopen(work);
}

/** Takes back the first of `ids` for a rival's diff. The others, which depend on it, are put on top again from their own. */
export function replaceWinner(work: Work, ids: readonly string[], rival: number): void {
  const all = ids.map((id) => present(work.subtasks.get(id), `subtask ${id}`));
  const undo = new Set([...work.toRevert, ...all.map(({ done }) => done?.commit)]);
  work.toRevert = work.commits.filter((commit) => undo.has(commit)).reverse();
  const [first, ...dependents] = all;
  for (const progress of dependents) landAgain(progress);
  const replaced = present(first, 'subtask');
  freshStart(replaced);
  takeRival(replaced, rival);
  Object.assign(replaced, { done: undefined, hadExtraTurn: true });
  present(replaced.contest, 'rivals').taken = rival;
  work.skipsReview = true;
  reopen(work);
}

/** The branch is about to change, so its report, review and evidence no longer hold. */
export function reopen(work: Work): void {
  work.reported = false;
  work.review = work.evidence = work.journals = undefined;
}

/** Its diff goes through the checks and onto the branch once more. */
export function landAgain(progress: Progress): void {
  if (!progress.done || progress.done.dropped || progress.done.explained) return;
  progress.done.attempt.outcome = { kind: 'unchecked' };
  freshStart(progress, [progress.done.attempt]);
  progress.done = undefined;
}
