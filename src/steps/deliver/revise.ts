import { asData } from '../../briefing/request.js';
import { mergeOf } from '../../git/merge.js';
import type { ReviewThread } from '../../task/facts.js';
import type { Order } from '../../task/inbox.js';
import { isComplete } from '../../task/progress.js';
import { mergeDue, present, workOf } from '../../task/state.js';
import { clip } from '../../text/escape.js';
import { visibleText } from '../../text/visible.js';
import { fetchBase, syncBranch } from '../branch.js';
import type { Context } from '../parts.js';

const MOST_THREADS = 200;
const THREAD_CHARACTERS = 8_000;
const HUNK_LINES = 8;

/** Freezes a request for changes to the pull request, with all that its executor will be told. */
export async function revise(context: Context, order: Order, text: string): Promise<void> {
  const { task, server } = context;
  await syncBranch(context);
  const { number } = present(task.state.pull, 'pull request');
  const [threads, ci] = await Promise.all([
    threadsFor(context, number, order),
    server?.failedJobs(workOf(task.state).head),
  ]);
  const revision = { threads, ci: ci ?? [], reviewer: order.review ? order.actor : undefined };
  await noteConflicts(context);
  task.note({ type: 'feedback', about: 'pull', actor: order.actor, text, revision, cause: order.id });
}

/** `/retry` takes up the config's current limits, the branch as it is now, a conflict with the base, and failed CI. */
export async function resume(context: Context, order: Order, redo: string[]): Promise<void> {
  const { task, config, server } = context;
  const { actor, id: cause } = order;
  task.note({ type: 'resumed', cause, by: { actor, limits: config.limits, sandbox: config.sandbox, redo } });
  const { stage, pull } = task.state;
  if (stage === 'proposed' || stage === 'asking')
    task.note({ type: 'replied', reply: 'awaiting-approval', actor, cause });
  if (stage !== 'working') return;
  await syncBranch(context);
  const work = workOf(task.state);
  const ci = pull && isComplete(work) ? await server?.failedJobs(work.head) : undefined;
  await noteConflicts(context);
  if (ci?.length)
    task.note({
      type: 'feedback',
      about: 'pull',
      actor,
      text: 'Make the failed CI jobs pass',
      revision: { threads: [], ci },
      cause,
    });
}

async function noteConflicts(context: Context): Promise<void> {
  const { task, repository } = context;
  const work = workOf(task.state);
  const tip = work.commits.length > 0 ? await fetchBase(context) : undefined;
  const files = tip && tip !== work.base ? (await mergeOf(repository, work.head, tip)).conflicts : [];
  const due = mergeDue(work)?.merge;
  if (tip && files.length > 0) {
    if (due?.tip !== tip) task.note({ type: 'merging', merge: { tip, files } });
  } else if (due) task.note({ type: 'merging' });
}

async function threadsFor({ server, redactor }: Context, pull: number, order: Order): Promise<ReviewThread[]> {
  const threads = (await server?.openThreads(pull, order)) ?? [];
  const frozen = threads.slice(0, MOST_THREADS).map(async ({ id, path, line, hunk, remarks }) => {
    const said = await Promise.all(
      remarks.map(async ({ author, writer, text }) => {
        const words = clip(
          await redactor.prose(visibleText(text).trim()),
          THREAD_CHARACTERS / Math.min(remarks.length, 8),
        );
        return writer ? `${author}: ${words}` : asData(words, `${author}, who has no write access`);
      }),
    );
    // A hunk ends at the line that was commented on.
    const near = clip(await redactor.prose(hunk.split('\n').slice(-HUNK_LINES).join('\n')), 1_000);
    return { id, path, line, hunk: near, text: said.slice(-8).join('\n\n') };
  });
  return Promise.all(frozen);
}
