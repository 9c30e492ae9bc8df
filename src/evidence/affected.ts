// A check that picks what is affected asks git what has changed. On the base that is nothing, and in a mixture only a part. So
// each tree is shown on top of a base that differs from it in the files of the change, and all trials make one selection.
import { PULL_BASE } from '../change/affected.js';
import { pathsOf } from '../change/files.js';
import { changesBetween, undoing } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import { commitTree, treeOf, withEntries } from '../git/trees.js';

/** Without these, Turborepo and Nx take the base to be `main`. */
export const BASE_VARIABLES = { TURBO_SCM_BASE: PULL_BASE, NX_BASE: PULL_BASE };

/** A commit with the files of `commit`, whose jobs see its first parent as the base. `against` is that parent's tree. */
export async function asTheChange(
  repository: Repository,
  { base, head = base }: { base: string; head?: string | undefined },
  commit: string,
): Promise<{ commit: string; against: string }> {
  const [whole, own] = [await changesBetween(repository, base, head), await changesBetween(repository, base, commit)];
  const [inChange, inTrial] = [new Set(pathsOf(whole)), new Set(pathsOf(own))];
  const ofHead = whole.flatMap(({ from, after }) => (from ? [{ path: from }, after] : [after]));
  // The test files that a trial leaves out are no change. Those that it brings, such as a tester's, are.
  const leftOut = new Set(own.flatMap(({ from, path, after }) => from ?? (after.blob ? [] : path)));
  const against = await withEntries(repository, commit, [
    ...undoing(own).filter(({ path }) => inChange.has(path) || !leftOut.has(path)),
    ...ofHead.filter(({ path }) => !inTrial.has(path)),
  ]);
  const isBase = against === (await treeOf(repository, base));
  const parent = isBase ? base : await commitTree(repository, against, [base], 'Stand in for the base\n');
  // As in the merge that CI checks out, HEAD^1 is the base.
  const parents = commit === head && head !== base ? [parent, head] : [parent];
  const shown = await commitTree(repository, await treeOf(repository, commit), parents, 'Merge the change\n');
  repository.basesOf.set(shown, parent);
  return { commit: shown, against };
}
