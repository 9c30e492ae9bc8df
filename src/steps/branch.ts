import { mergeOf } from '../git/merge.js';
import type { PushResult } from '../git/remote.js';
import { commitTree } from '../git/trees.js';
import { commitMessage } from '../messages/commits.js';
import type { NewEvent } from '../task/events.js';
import type { Stop } from '../task/facts.js';
import { branchOf, present, workOf, type Progress } from '../task/state.js';
import type { Context } from './parts.js';

const refOf = ({ task }: Context): string => `refs/heads/${branchOf(task.state)}`;

/** On the terminal the base may be a detached HEAD, which no branch can be called. */
export const baseRef = (base: string): string => (base === 'HEAD' ? base : `refs/heads/${base}`);

/** The base's tip, with enough history to merge it or to find where the branch left it. */
export const fetchBase = ({ remote, task }: Context): Promise<string | undefined> =>
  remote.fetch(baseRef(present(task.state.request, 'request').base), { whole: true });

/** What a subtask's diff is measured from: `head`, or for a merge the merged tree with its conflict markers. */
export async function originOf(context: Context, { merge }: Progress, head: string): Promise<string> {
  if (!merge) return head;
  const { tree } = await mergeOf(context.repository, head, merge.tip);
  return commitOn(context, [head, merge.tip], tree, { subject: 'chore: merge the base, with conflicts' });
}

/** Fetches the branch, and takes in whatever other people have done to it. */
export async function syncBranch(context: Context): Promise<void> {
  const { task, remote, repository } = context;
  const work = workOf(task.state);
  const head = await remote.fetch(refOf(context));
  await remote.ensure(work.base);
  if ((head ?? work.base) === work.head) return;

  // They may have merged the base in, or rebased. What came from the base is not part of our change.
  const tip = head && (await fetchBase(context));
  const base = head && tip ? await repository.text(['merge-base', tip, head]).catch(() => work.base) : work.base;
  context.log.info(
    head
      ? `The branch has moved to ${head.slice(0, 7)}. Building on that.`
      : 'The branch is gone. Rebuilding it from the record.',
  );
  await task.append({ type: 'moved', head, base });
}

export function commitOn(
  context: Context,
  parents: string | string[],
  tree: string,
  message: { subject: string; body?: string; agent?: string },
): Promise<string> {
  const { repository, config } = context;
  return commitTree(
    repository,
    tree,
    [parents].flat(),
    commitMessage({ ...message, signOff: config.signOff ? repository.identity : undefined }),
  );
}

/** After 'moved', the branch has been fetched again, and the caller can start over from its new head. */
export async function pushBranch(context: Context, commit: string, happening: NewEvent): Promise<PushResult> {
  const { head } = workOf(context.task.state);
  const result = await context.task.appendWith({ ref: refOf(context), from: head, to: commit }, happening);
  if (result.outcome === 'moved') await syncBranch(context);
  return result;
}

/**
 * What to do about a push that did not land. GitHub also refuses a branch for its workflow files when it is merely
 * behind a base whose workflows have changed. Then the base is taken in, and the caller starts over from the new head.
 */
export async function afterPush(context: Context, result: PushResult): Promise<Stop | undefined> {
  if (!('detail' in result)) return undefined;
  const refused = { kind: 'push', detail: result.detail } as const;
  if (result.outcome !== 'workflows') return refused;
  const { task, repository } = context;
  const { base, head } = workOf(task.state);
  const tip = await fetchBase(context);
  if (!tip || tip === base) return refused;
  if (head === base) return task.append({ type: 'moved', base: tip }).then(() => undefined);
  const merged = await mergeOf(repository, head, tip);
  // `/retry` has an executor resolve these.
  if (merged.conflicts.length > 0) return refused;
  const commit = await commitOn(context, [head, tip], merged.tree, { subject: 'chore: merge the base' });
  const again = await pushBranch(context, commit, { type: 'moved', head: commit, base: tip, ours: true });
  return 'detail' in again ? refused : undefined;
}
