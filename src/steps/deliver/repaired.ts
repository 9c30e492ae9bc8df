// Whether a `/fix` has taken someone else's pull request from red to green. Only our own runs can say so.
import { checkKey, hasRun, type Repaired } from '../../change/results.js';
import { treeOf } from '../../git/trees.js';
import { ownsChange } from '../../task/onto.js';
import { progressIn, type Work } from '../../task/work.js';
import type { Uses } from '../parts.js';

/** The checks that failed just before the fix and passed just after it, with the same command under the same terms. */
export async function repairedBy(
  { record: { state }, repository, branch }: Uses<'record' | 'repository' | 'branch'>,
  work: Work,
): Promise<Repaired | undefined> {
  const done = progressIn(work).findLast(({ done, merge }) => done?.commit && !done.dropped && !merge)?.done;
  if (ownsChange(work.onto) || !done?.commit) return undefined;
  const from = done.attempt.run.work.parent;
  for (const commit of [from, done.commit]) await branch.remote.ensure(commit);
  const [before, after] = await Promise.all([treeOf(repository, from), treeOf(repository, done.commit)]);
  const mended = [...state.checked.values()].filter((result) => {
    const key = checkKey({ ...result, tree: before });
    const then = state.checked.get(key) ?? state.failedBefore.get(key);
    return result.tree === after && result.outcome === 'passed' && then?.outcome === 'failed' && hasRun(then);
  });
  return mended.length > 0 ? { from, checks: [...new Set(mended.map(({ name }) => name))] } : undefined;
}
