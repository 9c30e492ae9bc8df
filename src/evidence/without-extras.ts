// Set-up may run any file, so it gets what `sandbox.setup` gives only on a trusted commit. Any other must do without.
import type { NotRun } from '../change/results.js';
import { downloadsOf, dropDatabases, hasDatabase, isBuild, madeIn, supply } from './caches.js';
import type { Checkout, Checkouts, Preparation } from './checkouts.js';

export const OWN_SETUP = 'set-up from scratch';
const standIn = (why: string): NotRun => ({ what: OWN_SETUP, why });
const BUILDS_ON_BASE = standIn("it needs what `sandbox.setup` gives only to the base, so it ran on top of the base's");
const BASE_ALONE = standIn("it fails without what `sandbox.setup` gives only to the base, so the base's was used");

const isDisturbed = ({ failedSetup }: Checkout): boolean => failedSetup?.outcome === 'disturbed';

/** `original` was made from `trusted`, with the extras. Only its downloads are used, unless that is not enough. */
export async function setUpWithoutExtras(
  checkouts: Checkouts,
  commit: string,
  preparation: Preparation,
  { trusted, original }: { trusted: string; original: Checkout },
): Promise<Checkout> {
  const downloads = await downloadsOf(original.worktree);
  const fromScratch = async (at: string): Promise<Checkout> => {
    const worktree = await checkouts.bare(at);
    await supply(downloads, worktree);
    return checkouts.setUp(worktree, at, preparation, { withoutExtras: true });
  };
  const wanted = original.failedSetup ? [] : await madeIn(original.worktree, original.installed);
  const isComplete = async ({ worktree, installed, failedSetup }: Checkout): Promise<boolean> => {
    if (failedSetup) return false;
    const made = new Set(await madeIn(worktree, installed));
    return wanted.every((file) => made.has(file));
  };

  const own = await fromScratch(commit);
  if (isDisturbed(own) || (await isComplete(own))) return own;
  if (!original.failedSetup) {
    // Where the trusted commit does without the extras, what is wrong or missing is the change's doing.
    const control = await fromScratch(trusted);
    const needsExtras = own.failedSetup ? control.failedSetup !== undefined : !(await isComplete(control));
    checkouts.remove(control);
    if (!needsExtras) return own;
  }
  checkouts.remove(own);
  const copy = await checkouts.copy(original, commit);
  if (copy.failedSetup) return copy;
  await dropDatabases(copy.worktree);
  const again = await checkouts.setUp(copy.worktree, commit, preparation, { withoutExtras: true });
  if (!again.failedSetup) return { ...again, notRun: BUILDS_ON_BASE };
  if (isDisturbed(again) || original.installed.some(isBuild) || (await hasDatabase(original.worktree))) return again;
  checkouts.remove(again);
  return { ...(await checkouts.copy(original, commit)), notRun: BASE_ALONE };
}
