// Evidence for a change that we did not make, and so have not checked step by step.
import type { Change } from '../change/change.js';
import { termsFor, type Terms } from '../change/terms.js';
import type { Config } from '../config/schema.js';
import { mergeOf } from '../git/merge.js';
import { branchRef } from '../git/ref-name.js';
import type { Git } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import { commitTree } from '../git/trees.js';
import { termsAt } from './terms.js';

/** A head, and the tip of the branch that it is aimed at. */
export type Pull = Pick<Change, 'head' | 'terms' | 'grants'> & { tip: string };

/**
 * What would be merged, as a change to the tip. Where the two conflict there is no such thing, so the head is only read
 * from where it parted. Enough of their history must be here.
 */
export async function mergeInto(repository: Repository, { tip, head, terms, grants }: Pull): Promise<Change> {
  const change = { base: tip, head, terms, grants, mustFix: [], expectedFiles: ['**'] };
  const parted = await repository.text(['merge-base', tip, head]);
  if (parted === tip) return change;
  const { tree, conflicts } = await mergeOf(repository, tip, head);
  if (conflicts.length > 0)
    return { ...change, base: parted, conflicts, terms: { ...terms, setup: undefined, checks: [] } };
  return { ...change, head: await commitTree(repository, tree, [tip, head], 'Merge the change\n'), mergedFrom: head };
}

/** A pull request has no say in how it is checked: the commands are those of the default branch. */
export async function termsForPull(
  { repository, remote }: Git,
  config: Config,
  { defaultBranch, holdsFork }: { defaultBranch: string; holdsFork: boolean },
): Promise<Terms> {
  const tip = await remote.fetchOnce(branchRef(defaultBranch));
  if (!tip) throw new Error(`The default branch, ${defaultBranch}, is gone.`);
  return termsFor(await termsAt(repository, config, tip), { holdsFork });
}

/** Fetches the tip of the branch `onto`, with enough history to merge `head` into it. */
export async function fetchTip(
  { repository, remote }: Git,
  onto: string,
  head: string,
): Promise<{ tip: string; parted: string }> {
  const tip = await remote.fetch(branchRef(onto));
  if (!tip) throw new Error(`The pull request's base, ${onto}, is gone.`);
  await remote.connect(tip, head);
  const parted = await repository.text(['merge-base', tip, head], { alsoFine: 1 });
  if (!parted) throw new Error(`The pull request shares no history with ${onto}.`);
  repository.branches.set(onto, tip);
  return { tip, parted };
}

/** Fetches a pull request's head, and gives its base's tip and the commit at which the two parted. */
export async function fetchPull(
  git: Git,
  pull: { number: number; head: string; base: string },
): ReturnType<typeof fetchTip> {
  await git.remote.fetch(`refs/pull/${pull.number}/head`);
  // That ref may lag behind a push, or be ahead of the commit that was asked about.
  await git.remote.ensure(pull.head);
  return fetchTip(git, pull.base, pull.head);
}
