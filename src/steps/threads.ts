import { changesBetween, hunksOf } from '../git/diffs.js';
import { threadReply } from '../messages/threads.js';
import { idOf } from '../task/attempt.js';
import { hasFailed, leadingAttempt, subtaskStatus, type Progress } from '../task/progress.js';
import type { ReviewThread } from '../task/request.js';
import { progressIn, type Work } from '../task/work.js';
import type { Uses } from './parts.js';

type ThreadParts = Uses<'record' | 'branch' | 'repository' | 'conversation' | 'server'>;

/** Tells each thread of a review what became of it, once its change request has landed or been given up on. */
export async function answerThreads(parts: ThreadParts, work: Work, ownPull: number | undefined): Promise<void> {
  const { record, server, conversation } = parts;
  if (!server) return;
  for (const progress of progressIn(work)) {
    const { changeRequest, done } = progress;
    const attempt = leadingAttempt(progress);
    const isOver = done ?? hasFailed(subtaskStatus(work, progress));
    const pull = changeRequest?.pull ?? ownPull;
    if (!pull || !changeRequest || !attempt || attempt.threadsAnswered || !isOver) continue;
    const replies = [];
    for (const thread of changeRequest.threads) {
      const said = attempt.run.work.threads?.find(({ id }) => id === thread.id);
      // A commit in a pull request of ours settles nothing in the fork's.
      const isThere = work.onto.is !== 'copy-of-fork' || pull === ownPull;
      const resolve = isThere && (await wasAddressed(parts, progress, thread, said?.addressed));
      const body = threadReply(conversation.links(record.head), {
        attempt,
        commit: done?.commit,
        files: done?.files ?? [],
        resolve,
        said,
      });
      replies.push({
        id: `thread-${thread.id}-${attempt.subtask}-${attempt.number}`,
        thread: thread.id,
        body,
        resolve,
      });
    }
    await server.reply(pull, replies);
    if (done?.commit && changeRequest.reviewer) await server.requestReview(pull, changeRequest.reviewer);
    record.note({ type: 'answered', ...idOf(attempt) });
  }
}

/**
 * What the agent says is never enough to resolve a thread. If it says yes, the commit must change that file. If it
 * says nothing, the commit must change that very line. If it says no, the thread stays open.
 */
async function wasAddressed(
  { repository, branch }: ThreadParts,
  { done }: Progress,
  { path, line }: ReviewThread,
  agentSays: boolean | undefined,
): Promise<boolean> {
  if (!done?.commit || agentSays === false) return false;
  await branch.remote.ensure(done.commit);
  const change = (await changesBetween(repository, `${done.commit}^`, done.commit)).find(
    (one) => (one.from ?? one.path) === path,
  );
  if (!change) return false;
  if (agentSays === true || change.status === 'deleted') return true;
  // A pure insertion has no old lines, and counts for the lines on both sides of it.
  return (await hunksOf(repository, change, 0)).some(
    ({ old: [from, to] }) => line !== undefined && from <= line && line <= (to < from ? from + 1 : to),
  );
}
