// GitHub sends no event for a conflict, so a merge of ours and each sweep look for them.
import { isUnsettled, workInReview } from '../decide/shepherd.js';
import { mergeOf } from '../git/merge.js';
import { branchRef } from '../git/ref-name.js';
import type { Git } from '../git/remote.js';
import { commitTree, treeOf } from '../git/trees.js';
import { loadOpen } from '../record/load.js';
import { OPEN_TASKS } from '../record/store.js';
import type { Task } from '../state/task.js';

/**
 * The keys of the tasks whose pull request conflicts with its base. `known` names pairs of commits that merge cleanly,
 * and so does `clean`, for the next time.
 */
export async function conflicting(
  git: Git,
  tasks: readonly Task[],
  known: readonly string[] = [],
): Promise<{ keys: string[]; clean: string[] }> {
  const waiting = tasks.flatMap((task) => {
    const work = workInReview(task);
    return work && isUnsettled(work, 'conflict') ? { key: task.key, ref: branchRef(work.request.base), work } : [];
  });
  const found = { keys: new Array<string>(), clean: new Array<string>() };
  if (waiting.length === 0) return found;
  const tips = await git.remote.tips([...new Set(waiting.map(({ ref }) => ref))], ['--heads']);
  for (const { key, ref, work } of waiting) {
    const tip = tips.get(ref);
    if (!tip || tip === work.base) continue;
    const pair = `${work.head} ${tip}`;
    if (known.includes(pair) || !(await conflicts(git, work.base, [work.head, tip]))) found.clean.push(pair);
    else found.keys.push(key);
  }
  return found;
}

export async function conflictingNow(git: Git, warn: (line: string) => void): Promise<string[]> {
  const open = await loadOpen(git, await git.remote.tips([`${OPEN_TASKS}*`]), warn);
  return (
    await conflicting(
      git,
      open.filter((state) => state.kind === 'task'),
    )
  ).keys;
}

/** This job has no checkout, so it fetches the three commits without their history, and makes one up for them. */
async function conflicts({ repository, remote }: Git, base: string, sides: readonly string[]): Promise<boolean> {
  await remote.fetchSnapshots([base, ...sides]);
  const copy = async (commit: string, parents: string[]): Promise<string> =>
    commitTree(repository, await treeOf(repository, commit), parents, commit);
  const root = await copy(base, []);
  const [ours = root, theirs = root] = await Promise.all(sides.map((side) => copy(side, [root])));
  return (await mergeOf(repository, ours, theirs)).conflicts.length > 0;
}
