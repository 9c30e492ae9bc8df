import { leftOutText, MAX_CHANGED_MB, type LeftOut } from '../../change/left-out.js';
import { fixedPart, matcher } from '../../change/paths.js';
import type { Terms } from '../../change/terms.js';
import type { Checkout } from '../../evidence/checkouts.js';
import { changesBetween, patchBetween, undoing } from '../../git/diffs.js';
import { withEntries } from '../../git/trees.js';
import { needFilters, tooLarge, whyNotStore } from './inspect.js';
import type { Uses } from '../parts.js';

const MOST_NAMED = 20;

type Collecting = Uses<'repository' | 'redactor'> & { work: { terms: Terms } };

interface Collected {
  patch?: Buffer;
  tree?: string;
  /** Why the diff may not be used. */
  refusal?: string;
  leftOut?: LeftOut[];
}

/**
 * Call this before an agent runs, and the function that it gives afterwards. The diff leaves out what set-up made.
 * Inside the folders that set-up made, it takes only new files that the plan names.
 */
export async function diffCollector(
  shared: Collecting,
  checkout: Checkout,
): Promise<(parent: string, planned: readonly string[]) => Promise<Collected>> {
  const { worktree, installed } = checkout;
  const before = new Set(installed.length > 0 ? await worktree.unignored() : []);
  const started = Date.now();
  const isInstalled = (path: string): boolean =>
    installed.some((other) => path === other || (other.endsWith('/') && path.startsWith(other)));

  return async (parent, planned) => {
    const isPlanned = matcher(planned);
    const places = planned.flatMap(fixedPart);
    const skips = (path: string): boolean => isInstalled(path) && (before.has(path) || !isPlanned(path));
    const left: LeftOut[] = [];
    let tree: string;
    try {
      const holdsPlanned = (path: string): boolean =>
        places.some((place) => `${place}/`.startsWith(path.replace(/\/?$/, '/')));
      for (const path of await worktree.makeRoom(holdsPlanned, MAX_CHANGED_MB * 2 ** 20))
        left.push({ path, why: 'too-large' });
      const ignored: string[] = [];
      for (const { path, amongTracked, changedAt } of await worktree.ignored(places)) {
        if (isInstalled(path) && changedAt <= started) continue;
        if (!isInstalled(path) && isPlanned(path) && (amongTracked || places.includes(path))) ignored.push(path);
        else left.push({ path, why: 'ignored' });
      }
      tree = await worktree.snapshot(skips, { ignored, leftOut: (file) => left.push(file) });
    } catch (error) {
      // Whatever the agent left there, its run must still be recorded.
      return { refusal: `Git could not read the changed files: ${shared.redactor.line(String(error))}` };
    }

    const { leftOut: large, ...diff } = await diffOf(shared, checkout, parent, tree);
    left.push(...large);
    if (left.length === 0) return diff;
    // The subtask cannot be done as it was planned, whatever the checks would say of the rest.
    const needed = left.filter(
      ({ path, why }) => why === 'submodule' && places.some((place) => isAimedAt(place, path, worktree.submodules)),
    );
    const leftOut = [...new Set([...needed, ...left])]
      .slice(0, MOST_NAMED)
      .map(({ path, why }) => ({ path: shared.redactor.line(path), why }));
    const refused = needed.length > 0 || !diff.patch;
    return {
      ...diff,
      leftOut,
      refusal: diff.refusal ?? (refused ? `Not committed: ${leftOutText(leftOut)}` : undefined),
    };
  };
}

/** Whether a place in the plan lies in the same submodule as `path`. */
const isAimedAt = (place: string, path: string, submodules: readonly string[]): boolean =>
  submodules.some((folder) => `${place}/`.startsWith(folder) && path.startsWith(folder));

async function diffOf(
  { repository, redactor, work }: Collecting,
  { worktree }: Checkout,
  parent: string,
  tree: string,
): Promise<Collected & { leftOut: LeftOut[] }> {
  const changes = await changesBetween(repository, parent, tree);
  if (changes.length === 0) return { leftOut: [] };

  const [filtered, large] = await Promise.all([
    needFilters(repository, worktree, changes),
    tooLarge(repository, changes),
  ]);
  const leftOut = large.map(({ path }) => ({ path, why: 'too-large' as const }));
  const reasons = filtered.slice(0, MOST_NAMED).map(({ reason }) => redactor.line(reason));
  const refusal = reasons.length > 0 ? reasons.join(' ') : undefined;
  // A filter may be there to encrypt the file, so its plain text does not go into the record either.
  const undone = undoing([...filtered, ...large]);
  const kept = undone.length > 0 ? await withEntries(repository, tree, undone) : tree;
  const rest = await changesBetween(repository, parent, kept);
  const unfit = await whyNotStore(repository, rest, { redactor, fixtures: work.terms.policy.secretFixtures });
  if (unfit ?? rest.length === 0) return { leftOut, refusal: unfit ?? refusal };
  return { patch: await patchBetween(repository, parent, kept), tree: kept, leftOut, refusal };
}
