import { matcher } from '../../change/paths.js';
import type { Checkout } from '../../evidence/worktree-pool.js';
import { changesBetween, patchBetween } from '../../git/diffs.js';
import { whyNotStore } from './inspect.js';
import type { SharedWork } from './shared.js';

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

interface Collected {
  patch?: Buffer;
  tree?: string;
  /** Why the diff may not be used. */
  refusal?: string;
}

/**
 * Call this before an agent runs, and the function that it gives afterwards. The diff leaves out what set-up made.
 * Inside the folders that set-up made, it takes only new files that the plan names.
 */
export async function diffCollector(
  shared: SharedWork,
  checkout: Checkout,
): Promise<(parent: string, planned: readonly string[]) => Promise<Collected>> {
  const { worktree, installed } = checkout;
  const before = new Set(installed.length > 0 ? await worktree.unignored() : []);
  return async (parent, planned) => {
    const isPlanned = matcher(planned);
    const isLeftOut = (path: string): boolean => {
      if (!installed.some((other) => path === other || (other.endsWith('/') && path.startsWith(other)))) return false;
      if (before.has(path) || !isPlanned(path)) return true;
      // The agent's file would stay in this worktree and be taken for one of set-up's.
      checkout.forgetSetup();
      return false;
    };
    let tree: string;
    try {
      tree = await worktree.snapshot(isLeftOut);
    } catch (error) {
      // Whatever the agent left there, its run must still be recorded.
      return { refusal: `Git could not read the changed files: ${shared.redactor.line(String(error))}` };
    }
    return diffOf(shared, checkout, parent, tree);
  };
}

async function diffOf(
  { repository, redactor, work }: SharedWork,
  checkout: Checkout,
  parent: string,
  tree: string,
): Promise<Collected> {
  const changes = await changesBetween(repository, parent, tree);
  if (changes.length === 0) return {};

  const refusal = await whyNotStore(repository, changes, { redactor, fixtures: work.terms.policy.secretFixtures });
  if (refusal) return { refusal };

  const written = changes.filter(({ after }) => after.blob);
  const [patch, lfs] = await Promise.all([
    patchBetween(repository, parent, tree),
    checkout.worktree
      .filtersOf(written.map(({ path }) => path))
      .then((all) => [...all.keys()].filter((path) => all.get(path) === 'lfs')),
  ]);
  const contents = await repository.blobs(lfs.map((path) => `${tree}:${path}`));
  const raw = lfs.filter((_, at) => !contents[at]?.subarray(0, 100).toString().startsWith(LFS_POINTER));
  return {
    patch,
    tree,
    refusal:
      raw.length > 0 ? `${raw.join(', ')} belongs in Git LFS, where nothing can be uploaded from here.` : undefined,
  };
}
