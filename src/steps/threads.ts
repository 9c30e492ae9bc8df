import { changesBetween, hunksOf } from '../git/diffs.js';
import { threadReply } from '../messages/threads.js';
import type { ReviewThread } from '../task/facts.js';
import { subtaskStatus } from '../task/progress.js';
import { workOf, type Progress } from '../task/state.js';
import { viewOf, type Context } from './parts.js';

/** Tells each thread what became of it, once its revision has landed or been given up on. */
export async function answerThreads(context: Context, pull: number | undefined): Promise<void> {
  const { task, server } = context;
  if (!server || !pull) return;
  const work = workOf(task.state);
  for (const progress of work.subtasks.values()) {
    const { revision, attempts, done, subtask } = progress;
    const last = attempts.at(-1);
    if (!revision || !last || last.answered || !['done', 'failed', 'blocked'].includes(subtaskStatus(work, progress)))
      continue;
    const replies = [];
    for (const thread of revision.threads) {
      const claim = last.run.work?.threads?.find(({ id }) => id === thread.id);
      const resolve = await wasAddressed(context, progress, thread, claim?.addressed);
      const body = threadReply(viewOf(context).links, {
        attempt: last,
        commit: done?.commit,
        resolve,
        words: claim?.reply,
      });
      replies.push({ id: `thread-${thread.id}-${subtask.id}-${last.number}`, thread: thread.id, body, resolve });
    }
    await server.reply(pull, replies);
    if (done && revision.reviewer) await server.requestReview(pull, revision.reviewer);
    task.note({ type: 'answered', subtask: subtask.id, attempt: last.number });
  }
}

/** The agent's word can keep a thread open, but never resolve one: for that the commit must change the file, or without its word the very line. */
async function wasAddressed(
  { repository, remote }: Context,
  { done }: Progress,
  { path, line }: ReviewThread,
  claimed: boolean | undefined,
): Promise<boolean> {
  if (!done?.commit || claimed === false) return false;
  await remote.ensure(done.commit);
  const change = (await changesBetween(repository, `${done.commit}^`, done.commit)).find(
    (one) => (one.from ?? one.path) === path,
  );
  if (!change) return false;
  if (claimed === true || change.status === 'deleted') return true;
  // A pure insertion has no old lines, and counts for the lines on both sides of it.
  return (await hunksOf(repository, change, 0)).some(
    ({ old: [from, to] }) => line !== undefined && from <= line && line <= (to < from ? from + 1 : to),
  );
}
