// Evidence for a change that we did not make, and so have not checked step by step.
import type { Change } from '../change/change.js';
import { changesToChecks, namedLike, type Followed } from '../change/sides.js';
import { termsFor, type Terms } from '../change/terms.js';
import type { Config } from '../config/schema.js';
import { isAncestor, parentsOf } from '../git/ancestry.js';
import { mergeOf } from '../git/merge.js';
import { branchRef } from '../git/ref-name.js';
import type { Git } from '../git/remote.js';
import { commitTree } from '../git/trees.js';
import type { CheckRunner } from './check-runner.js';
import { followed } from './commands-run.js';
import { commandsAt, termsAt } from './terms.js';

/** A head, and the tip of the branch that it is aimed at. */
export type Pull = Pick<Change, 'head' | 'terms' | 'grants'> & { tip: string };

type Reader = Pick<CheckRunner, 'repository' | 'config' | 'toolchains'>;

/**
 * What would be merged, as a change to the tip. Where the two conflict there is no such thing, so the head is only read
 * from where it parted. Enough of their history must be here.
 */
export async function mergeInto(reader: Reader, pull: Pull): Promise<Change> {
  const { repository } = reader;
  const { tip, head, terms, grants } = pull;
  const change = { base: tip, head, grants, mustFix: [], expectedFiles: ['**'], isTheirs: true as const };
  const parted = await repository.text(['merge-base', tip, head]);
  if (parted === tip) return { ...change, ...(await termsOfSides(reader, terms, change)) };
  const { tree, conflicts } = await mergeOf(repository, tip, head);
  if (conflicts.length > 0)
    return { ...change, base: parted, conflicts, terms: { ...terms, setup: undefined, checks: [] } };
  const merge = { ...change, head: await commitTree(repository, tree, [tip, head], 'Merge the change\n') };
  return { ...merge, mergedFrom: head, ...(await termsOfSides(reader, terms, merge)) };
}

/** Each side runs what its own CI says, under the rules of the `given` terms. */
async function termsOfSides(
  { repository, config, toolchains }: Reader,
  given: Terms,
  { base, head }: Pick<Change, 'base' | 'head'>,
): Promise<Pick<Change, 'terms' | 'baseTerms' | 'toChecks'>> {
  const { crossRuns, policy, limits, sandbox, testReports, mcp } = given;
  const at = async (commit: string): Promise<Omit<Terms, 'checks'> & { checks: Followed[] }> => {
    const commands = { ...(await commandsAt(repository, config, commit)) };
    if (toolchains) commands.toolchains = { ...commands.toolchains, ...toolchains };
    const checks = await followed(repository, commit, commands.checks);
    return { ...commands, checks, crossRuns, policy, limits, sandbox, testReports, mcp };
  };
  const [old, terms] = await Promise.all([at(base), at(head)]);
  const baseTerms = { ...old, checks: namedLike(old.checks, terms.checks) };
  return { terms, baseTerms, toChecks: changesToChecks(baseTerms, terms) };
}

/** A pull request has no say in the config, or in what our agents run on it: those are the default branch's. */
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

/**
 * The base as it was when a run began, which all of its jobs agree on: the first parent of the server's own `merge`, or
 * else the commit that the event `named`. If the branch no longer holds that, it is the tip.
 */
export async function tipAtStart(
  git: Git,
  { tip, parted, head }: { tip: string; parted: string; head: string },
  { merge, named }: { merge: string | undefined; named: string | undefined },
): Promise<string> {
  const { repository, remote } = git;
  const here = async (commit: string | undefined): Promise<string | undefined> =>
    commit &&
    remote.ensure(commit).then(
      () => commit,
      () => undefined,
    );
  const merged = await here(merge);
  const [first, second] = merged ? await parentsOf(repository, merged) : [];
  const then = await here(second === head ? first : named);
  if (!then || !(await isAncestor(git, then, tip))) return tip;
  // What the head has merged of its base since is not the pull request's doing.
  const base = (await isAncestor(git, parted, then)) ? then : parted;
  await remote.connect(base, head);
  return base;
}
