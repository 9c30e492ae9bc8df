import { changesBetween, patchBetween } from './diffs.js';
import type { Git } from './remote.js';
import type { Repository } from './repository.js';
import { commitTree, withPatches } from './trees.js';

/** Also of a commit at the end of a shallow history, whose parents need not be here. */
export async function parentsOf(repository: Repository, commit: string): Promise<string[]> {
  const [header = ''] = (await repository.text(['cat-file', 'commit', commit])).split('\n\n', 1);
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}

/** Both commits must be here. It fetches as much of their history as the answer needs. */
export async function isAncestor({ repository, remote }: Git, commit: string, of: string): Promise<boolean> {
  if (commit === of) return true;
  await remote.connect(commit, of);
  return (await repository.text(['rev-list', '--max-count=1', commit, `^${of}`])) === '';
}

/**
 * Those of `commits`, oldest first, whose whole change `head` lacks. A commit that was rebased, squashed or amended is
 * gone from the history too, but then its change cannot be made again in every file.
 */
export async function droppedFrom(git: Git, head: string, commits: readonly string[]): Promise<string[]> {
  const { repository, remote } = git;
  const dropped: string[] = [];
  let restored = head;
  for (const commit of commits) {
    await remote.ensure(commit);
    await remote.connect(commit, head);
    const lacking = await repository.text(['rev-list', '--cherry-pick', '--right-only', `${head}...${commit}`]);
    if (!lacking.includes(commit)) continue;
    const again = await withPatches(repository, restored, [await patchBetween(repository, `${commit}^`, commit)]);
    if (!again.ok) continue;
    const [now, then] = await Promise.all([
      changesBetween(repository, restored, again.tree),
      changesBetween(repository, `${commit}^`, commit),
    ]);
    if (now.length < then.length) continue;
    dropped.push(commit);
    restored = await commitTree(repository, again.tree, [restored], 'chore: restored\n');
  }
  // Commits that undo each other leave no trace once they are squashed.
  return dropped.length > 0 && (await changesBetween(repository, head, restored)).length > 0 ? dropped : [];
}
