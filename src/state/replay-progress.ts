// What each event does to approved work.
import type { Attempt, AttemptOutcome } from '../task/attempt.js';
import type { Event } from '../task/events.js';
import { pendingAttempts, type Progress } from '../task/progress.js';
import { progressIn, startOf, type Work } from '../task/work.js';
import { present } from './ledger.js';
import { settleRivals } from './replay-rivals.js';
import { addMerge, landAgain, reopen, setTerms } from './replay-work.js';

export function applyToWork(work: Work, event: Event): void {
  const progressOf = (id: string): Progress => present(work.subtasks.get(id), `subtask ${id}`);
  const attemptsOf = ({ subtask, rival }: { subtask: string; rival?: number }): Attempt[] =>
    (rival ? present(progressOf(subtask).rivals?.[rival - 1], `rival ${rival}`) : progressOf(subtask)).attempts;
  const attemptOf = (id: { subtask: string; attempt: number; rival?: number }): Attempt =>
    present(attemptsOf(id)[id.attempt - 1], `attempt ${id.attempt} at ${id.subtask}`);
  const push = (commit: string): void => void work.commits.push((work.head = work.pushed = commit));
  switch (event.type) {
    case 'ran': {
      const run = { ...event.run, work: present(event.run.work, 'attempt') };
      const { subtask, attempt: number, rival } = run.work;
      const outcome: AttemptOutcome = run.failure
        ? { kind: 'failed', failure: run.failure.kind }
        : { kind: run.result?.status === 'blocked' ? 'blocked' : 'unchecked' };
      attemptsOf(run.work)[number - 1] = { subtask, number, rival, run, outcome, counts: true };
      break;
    }
    case 'compared':
      settleRivals(progressOf(event.subtask), event);
      break;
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
      attemptOf(event).outcome = { kind: 'unproven', proof: event.proof, gaps: event.gaps, onlyGaps: event.onlyGaps };
      progressOf(event.subtask).hadExtraTurn = true;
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
      addMerge(work, event.merge);
      break;
    case 'answered':
      attemptOf(event).threadsAnswered = true;
      break;
    case 'integrated': {
      const { review } = work;
      work.base = progressOf(event.subtask).merge?.tip ?? work.base;
      attemptOf(event).outcome = { kind: 'landed' };
      progressOf(event.subtask).done = { attempt: attemptOf(event), commit: event.commit, files: event.files };
      if (event.commit) push(event.commit);
      reopen(work);
      // No agent is paid to review a repair. The review that there is names its commit.
      if (progressOf(event.subtask).repairs) work.review = review;
      break;
    }
    case 'reverted':
      if (event.commit) push(event.commit);
      work.toRevert = [];
      break;
    case 'moved':
      work.shared ||= event.head !== undefined && !event.ours;
      work.base = event.base;
      work.head = event.head ?? startOf(work) ?? event.base;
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
    case 'unsigned':
      work.unsigned = event.reason;
      break;
    case 'reported':
      work.reported = true;
      break;
    case 'reviewed':
      work.skipsReview = false;
      work.review = { commit: event.commit, opinion: event.opinion };
      break;
    case 'verified':
      if (event.evidence.head !== work.head) push(event.evidence.head);
      work.evidence = event.evidence;
      work.journals = event.journals;
      break;
    default:
      throw new Error(`Work has no event ${event.type}.`);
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
  for (const progress of work.subtasks.values()) landAgain(progress);
}

/** Under new checks, each executor's last diff that the old ones rejected is checked again, and not paid for again. */
function checkAgain(work: Work): void {
  work.evidence = undefined;
  for (const progress of progressIn(work).filter(({ done }) => !done)) {
    const own = progress.attempts.slice(-1).filter(failedCheck);
    const rivals = progress.contest?.winner ? undefined : progress.rivals;
    // A rival's diff is still unchecked if it passed, and the checks rejected the winner only on its way to the branch.
    const again =
      rivals
        ?.flatMap(({ attempts }) => attempts.slice(-1))
        .filter((last) => failedCheck(last) || (own.length > 0 && last.outcome.kind === 'unchecked')) ?? own;
    if (rivals && again.length > 0) {
      progress.contest = undefined;
      for (const attempt of progress.attempts) attempt.counts = false;
    }
    for (const attempt of again) {
      attempt.outcome = { kind: 'unchecked' };
      attempt.counts = true;
    }
  }
}

const failedCheck = ({ outcome }: Attempt): boolean =>
  outcome.kind === 'rejected' && outcome.rejection.check !== undefined;
