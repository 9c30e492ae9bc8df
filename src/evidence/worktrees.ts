// Every agent and every check gets a worktree of its own, which is deleted afterwards. Set-up runs once for a commit,
// in an original that no other job enters, and the jobs get copies. So nothing that a job writes reaches a later one.
import { mkdtemp, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { isManifest, pathsOf } from '../change/files.js';
import type { NotRun } from '../change/results.js';
import { changesBetween } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import { commitTree, treeOf, withEntries } from '../git/trees.js';
import type { Worktree } from '../git/worktree.js';
import { mutex } from '../async/mutex.js';
import { downloadsOf, hasBuildInHome, isBuild, supply, type Supply } from './caches.js';
import { baseKeyOf, Checkouts, isLikeBase, keyOf, type Checkout, type Preparation } from './checkouts.js';
import type { KeptCaches } from './kept-caches.js';
import { Originals } from './originals.js';
import { isDoneIn, prebuild, stepsFor, supplyPrebuilt, type Prebuilt } from './prebuilt.js';
import { differenceToWatch, watchReads, type Difference } from './unread.js';
import { setUpWithoutExtras } from './without-extras.js';

const asOne = ([first, ...others]: readonly NotRun[]): NotRun | undefined =>
  first && { ...first, why: [first.why, ...others.map(({ what, why }) => `${what} ${why}`)].join('. ') };

/** Holds the worktree of one trial for the next. */
export interface Spare {
  held?: { key: string; checkout: Checkout } | undefined;
}

export class Worktrees {
  /** For jobs that cannot run side by side. */
  readonly inTurn = mutex();
  private readonly checkouts: Checkouts;
  private readonly originals: Originals<Checkout>;
  /** The worktree of the base's checks, kept for the downloads in its home. */
  private warm?: { key: string; worktree: Worktree; downloads: Supply };
  private readonly prebuilt: Originals<Prebuilt | undefined>;
  private lastPrebuilt?: string;
  private readonly readingCode = new Set<string>();
  private readonly held = new WeakSet<Worktree>();

  constructor(
    private readonly repository: Repository,
    private readonly folder: string,
    private readonly caches?: KeptCaches,
  ) {
    this.checkouts = new Checkouts(repository, folder);
    const remove = this.checkouts.remove.bind(this.checkouts);
    // A failure may have been the network's, so the next job tries again.
    this.originals = new Originals<Checkout>(({ failedSetup }) => !failedSetup, remove);
    this.prebuilt = new Originals<Prebuilt | undefined>(() => true, remove);
  }

  /**
   * Lends a new worktree at `commit`. It holds what set-up made from `setUpAt`, which is `commit` unless that is given.
   * With `warms`, later worktrees start with the downloads that `job` leaves, so it must run only the base's own code.
   * With `isAlone`, no other job is expected to want that set-up, so no original is made for it.
   */
  async use<T>(
    commit: string,
    preparation: Preparation,
    job: (checkout: Checkout) => Promise<T>,
    { setUpAt = commit, warms = false, isAlone = false } = {},
  ): Promise<T> {
    const { checkouts } = this;
    const copy = async (original: Checkout): Promise<Checkout | undefined> => {
      if (checkouts.isTiedToPath) return undefined;
      const copied = await checkouts.copy(original, commit);
      await this.addWarm(copied.worktree, preparation);
      return copied;
    };
    const { sandbox, signal } = preparation.shell;
    const isShared = !isAlone || sandbox.setupHasExtras || this.originals.has(keyOf(setUpAt, preparation));
    const hasOriginal = Boolean(preparation.setup) && isShared && !checkouts.isTiedToPath;
    const checkout =
      (hasOriginal ? await this.withOriginal(setUpAt, preparation, copy) : undefined) ??
      (await this.setUp(commit, preparation));
    try {
      const { worktree, failedSetup } = checkout;
      if (!failedSetup) await this.addPrebuilt(checkout, preparation, isAlone);
      const notRun = asOne([checkout.notRun ?? [], await sandbox.shortfalls(signal)].flat());
      const result = await job({ ...checkout, notRun });
      if (warms && isLikeBase(preparation) && !failedSetup && !this.warm) {
        const downloads = await downloadsOf(worktree);
        this.warm ??= { key: baseKeyOf(preparation), worktree, downloads };
        await this.cachesFor(preparation)?.keep(worktree, true);
      } else if (isAlone) await this.cachesFor(preparation)?.keep(worktree, false);
      return result;
    } finally {
      if (this.warm?.worktree !== checkout.worktree && !this.held.has(checkout.worktree)) checkouts.remove(checkout);
    }
  }

  /** As `use`, but in the worktree that `spare` holds if that has the same set-up. Its ignored files stay, such as a build. */
  async reuse<T>(
    spare: Spare,
    commit: string,
    preparation: Preparation,
    job: (checkout: Checkout) => Promise<T>,
    setUpAt: string,
  ): Promise<T> {
    const key = keyOf(await treeOf(this.repository, this.checkouts.isTiedToPath ? commit : setUpAt), preparation);
    if (spare.held?.key !== key) this.release(spare);
    const { checkout } = spare.held ?? {};
    if (checkout) await checkout.worktree.moveTo(commit, checkout.installed);
    const hold = (made: Checkout): Promise<T> => {
      this.held.add(made.worktree);
      spare.held = { key, checkout: made };
      return job(made);
    };
    return checkout ? job(checkout) : this.use(commit, preparation, hold, { setUpAt });
  }

  release(spare: Spare): void {
    if (spare.held) this.checkouts.remove(spare.held.checkout);
    spare.held = undefined;
  }

  /** It is removed with the worktrees. */
  async emptyFolder(): Promise<string> {
    return realpath(await mkdtemp(join(this.folder, 'marks-')));
  }

  /** The commit whose set-up an agent can start from: the base, unless the dependencies have changed since. */
  async setupFor(commit: string, base: string): Promise<string> {
    return pathsOf(await changesBetween(this.repository, base, commit)).some(isManifest) ? commit : base;
  }

  /** Whether what set-up made from `commit` also fits a commit with other tests. */
  async installsOnly(commit: string, preparation: Preparation): Promise<boolean> {
    if (!preparation.setup || this.checkouts.isTiedToPath) return true;
    return this.withOriginal(commit, preparation, hasNoBuild);
  }

  /** Whether what set-up made from `commit` also fits other versions of the code that it changes. */
  async leavesCodeUnread(commit: string, preparation: Preparation): Promise<boolean> {
    if (!preparation.setup || this.checkouts.isTiedToPath) return true;
    // The original may be gone by the next time that this is asked.
    const key = keyOf(commit, preparation);
    if (!this.readingCode.has(key) && (await this.withOriginal(commit, preparation, hasReadCode)))
      this.readingCode.add(key);
    return !this.readingCode.has(key);
  }

  /** Whether what set-up makes from `head` also fits the base, and any mixture of the two. */
  async fitsBothSides(head: string, preparation: Preparation): Promise<boolean> {
    if (this.checkouts.isTiedToPath || this.originals.has(baseKeyOf(preparation))) return false;
    const changes = await this.changesToWatch(head, preparation);
    if (!changes) return false;
    // A build may depend on which files there are.
    return this.withOriginal(
      head,
      preparation,
      async (made) => Boolean(made.isAsOnBase) && (!changes.hasOtherFiles || hasNoBuild(made)),
    );
  }

  close(): Promise<void> {
    return this.checkouts.close();
  }

  private withOriginal<T>(
    commit: string,
    preparation: Preparation,
    read: (original: Checkout) => Promise<T>,
  ): Promise<T> {
    const make = (): Promise<Checkout> => this.makeOriginal(commit, preparation);
    const { signal } = preparation.shell;
    return this.originals.read(keyOf(commit, preparation), baseKeyOf(preparation), make, read, signal);
  }

  private async makeOriginal(commit: string, preparation: Preparation): Promise<Checkout> {
    const { base, shell, ofBase = preparation } = preparation;
    const { setupHasExtras } = shell.sandbox;
    const changes = setupHasExtras ? await changesBetween(this.repository, base, commit) : [];
    const manifests = changes.flatMap(({ path, after }) => (isManifest(path) ? after : []));
    if (!setupHasExtras || (changes.length === manifests.length && isLikeBase(preparation)))
      return this.setUp(commit, preparation);

    // Set-up may run any file, so it has the internet and its secrets only on the base with the change's manifests.
    const tree = await withEntries(this.repository, base, manifests);
    const trusted =
      manifests.length > 0 ? await commitTree(this.repository, tree, [base], 'chore: dependencies\n') : base;
    return this.withOriginal(trusted, ofBase, (original) =>
      setUpWithoutExtras(this.checkouts, commit, preparation, { trusted, original }),
    );
  }

  /** How `commit` differs from the base, if set-up may turn out to do the same on both. */
  private async changesToWatch(commit: string, preparation: Preparation): Promise<Difference | undefined> {
    const { base, setup, shell } = preparation;
    if (!setup || shell.sandbox.setupHasExtras || !isLikeBase(preparation)) return undefined;
    return differenceToWatch(this.repository, base, commit);
  }

  /** In a new worktree, which starts with the base's downloads. */
  private async setUp(commit: string, preparation: Preparation): Promise<Checkout> {
    const worktree = await this.withKeptCaches(commit, preparation);
    const isWarm = await this.addWarm(worktree, preparation);
    if (!isWarm && commit !== preparation.base) await this.addDownloadsOfSetup(worktree, preparation);
    const changes = await this.changesToWatch(commit, preparation);
    const hasReadChange = changes && (await watchReads(worktree.folders.tree, changes));
    const checkout = await this.checkouts.setUp(worktree, commit, preparation, { hasReadChange });
    const isTrusted = checkout.isAsOnBase === true || keyOf(commit, preparation) === baseKeyOf(preparation);
    if (preparation.setup && !checkout.failedSetup) await this.cachesFor(preparation)?.keep(worktree, isTrusted);
    return checkout;
  }

  /** What was downloaded with a secret stays in its run. */
  private cachesFor({ shell: { settings } }: Preparation): KeptCaches | undefined {
    return settings.env.length + (settings.setup?.env.length ?? 0) === 0 ? this.caches : undefined;
  }

  private async withKeptCaches(commit: string, preparation: Preparation): Promise<Worktree> {
    const worktree = await this.checkouts.bare(commit);
    await this.cachesFor(preparation)?.supply(worktree);
    return worktree;
  }

  private async addWarm(worktree: Worktree, preparation: Preparation): Promise<boolean> {
    if (this.warm?.key !== baseKeyOf(preparation)) return false;
    await supply(this.warm.downloads, worktree);
    return true;
  }

  private async addDownloadsOfSetup(worktree: Worktree, preparation: Preparation): Promise<void> {
    if (!this.originals.has(baseKeyOf(preparation))) return;
    await this.withOriginal(preparation.base, preparation.ofBase ?? preparation, async (original) =>
      supply(await downloadsOf(original.worktree), worktree),
    );
  }

  /** A job that names no checks gets what has been built, and waits for no build. One that is alone builds only what can be kept. */
  private async addPrebuilt(to: Checkout, preparation: Preparation, isAlone: boolean): Promise<void> {
    const { base, checks, shell } = preparation;
    const key = keyOf(base, preparation);
    if (!checks && this.lastPrebuilt !== key) return;
    const steps = await stepsFor(this.repository, base, checks ?? [], shell);
    const wanted = isAlone ? steps.filter(({ mark }) => mark && this.cachesFor(preparation)) : steps;
    const done = await Promise.all(wanted.map((step) => isDoneIn(to.worktree, step)));
    if (checks && done.every(Boolean)) return;
    const make = async (): Promise<Prebuilt | undefined> => {
      if (steps.length === 0) return undefined;
      const worktree = await this.withKeptCaches(base, preparation);
      if (to.isAsOnBase) await supply(await downloadsOf(to.worktree), worktree);
      else await this.addDownloadsOfSetup(worktree, preparation);
      return prebuild(worktree, base, steps, shell, this.cachesFor(preparation));
    };
    await this.prebuilt.read(key, key, make, async (made) => made && supplyPrebuilt(made, to.worktree), shell.signal);
    this.lastPrebuilt = key;
  }
}

const hasReadCode = (made: Checkout): Promise<boolean> => Promise.resolve(made.hasReadCode !== false);

const hasNoBuild = async ({ worktree, installed }: Checkout): Promise<boolean> =>
  !installed.some(isBuild) && !(await hasBuildInHome(worktree));
