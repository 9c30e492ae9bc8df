// Every agent and every check gets a worktree of its own, which is deleted afterwards. Set-up runs once for a commit,
// in an original that no other job enters, and the jobs get copies. So nothing that a job writes reaches a later one.
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { isManifest, pathsOf } from '../change/files.js';
import type { CommandResult, NotRun } from '../change/results.js';
import { changesBetween } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import { commitTree, withEntries } from '../git/trees.js';
import { Worktree } from '../git/worktree.js';
import { mutex } from '../async/mutex.js';
import {
  downloadsOf,
  dropDatabases,
  hasBuildInHome,
  hasDatabase,
  isBuild,
  madeIn,
  namesOwnPath,
  supply,
  type Supply,
} from './caches.js';
import { Originals } from './originals.js';
import { prebuild, stepsFor, supplyPrebuilt, type Prebuilt } from './prebuilt.js';
import { runCommand, type Shell } from './shell.js';

export interface Checkout {
  worktree: Worktree;
  /** The untracked files and folders that set-up made. A folder's name ends in a slash. */
  installed: readonly string[];
  failedSetup?: CommandResult;
  /** What is not as in CI: a version that is missing, or what set-up made from the base in place of the commit's own. */
  notRun?: NotRun;
}

/** How a project's worktrees are prepared. `base` holds no agent's work, so later jobs may use what it downloads. */
export interface Preparation {
  base: string;
  setup?: string;
  /** The commands that will run there. What they need of the dependencies is compiled once for all worktrees. */
  checks?: readonly string[];
  shell: Shell;
  /** The base's own, if this one is by the change's terms. Only that gets what `sandbox.setup` gives. */
  ofBase?: Preparation | undefined;
}

const standIn = (why: string): NotRun => ({ what: 'set-up from scratch', why });
const BUILDS_ON_BASE = standIn("it needs what `sandbox.setup` gives only to the base, so it ran on top of the base's");
const BASE_ALONE = standIn("it fails without what `sandbox.setup` gives only to the base, so the base's was used");

const asOne = ([first, ...others]: readonly NotRun[]): NotRun | undefined =>
  first && { ...first, why: [first.why, ...others.map(({ what, why }) => `${what} ${why}`)].join('. ') };

const isDisturbed = ({ failedSetup }: Checkout): boolean => failedSetup?.outcome === 'disturbed';

export class Worktrees {
  /** For jobs that cannot run side by side. */
  readonly inTurn = mutex();
  private readonly originals = new Originals<Checkout>(
    // A failure may have been the network's, so the next job tries again.
    ({ failedSetup }) => !failedSetup,
    (made) => this.removals.push(made.then(({ worktree }) => worktree.remove()).catch(() => undefined)),
  );
  /** Without the sandbox a copy is seen at another path. If what set-up made names its own path, every job needs its own set-up. */
  private isTiedToPath = false;
  /** The worktree of the base's checks, kept for the downloads in its home. */
  private warm?: { key: string; worktree: Worktree; downloads: Supply };
  private readonly prebuilt = new Originals<Prebuilt | undefined>(
    () => true,
    (made) => this.removals.push(made.then((each) => each?.worktree.remove()).catch(() => undefined)),
  );
  private lastPrebuilt?: string;
  private readonly removals: Promise<void>[] = [];

  constructor(
    private readonly repository: Repository,
    private readonly folder: string,
  ) {}

  /**
   * Lends a new worktree at `commit`. It holds what set-up made from `setUpAt`, which is `commit` unless that is given.
   * With `warms`, later worktrees start with the downloads that `job` leaves, so it must run only the base's own code.
   */
  async use<T>(
    commit: string,
    preparation: Preparation,
    job: (checkout: Checkout) => Promise<T>,
    { setUpAt = commit, warms = false } = {},
  ): Promise<T> {
    const copy = async (original: Checkout): Promise<Checkout | undefined> => {
      if (this.isTiedToPath) return undefined;
      const copied = await this.copy(original, commit);
      await this.addWarm(copied.worktree, preparation);
      return copied;
    };
    const checkout =
      (preparation.setup && !this.isTiedToPath ? await this.withOriginal(setUpAt, preparation, copy) : undefined) ??
      (await this.runSetup(await this.checkOut(commit, preparation), commit, preparation));
    try {
      const { worktree, failedSetup } = checkout;
      if (!failedSetup) await this.addPrebuilt(worktree, preparation);
      const { sandbox, signal } = preparation.shell;
      const notRun = asOne([checkout.notRun ?? [], await sandbox.shortfalls(signal)].flat());
      const result = await job({ ...checkout, notRun });
      if (warms && isLikeBase(preparation) && !failedSetup && !this.warm) {
        const downloads = await downloadsOf(worktree);
        this.warm ??= { key: baseKeyOf(preparation), worktree, downloads };
      }
      return result;
    } finally {
      if (this.warm?.worktree !== checkout.worktree) this.remove(checkout.worktree);
    }
  }

  /** The commit whose set-up an agent can start from: the base, unless the dependencies have changed since. */
  async setupFor(commit: string, base: string): Promise<string> {
    return pathsOf(await changesBetween(this.repository, base, commit)).some(isManifest) ? commit : base;
  }

  /** Whether what set-up made from `commit` also fits a commit with other tests. */
  async installsOnly(commit: string, preparation: Preparation): Promise<boolean> {
    if (!preparation.setup || this.isTiedToPath) return true;
    return this.withOriginal(
      commit,
      preparation,
      async ({ worktree, installed }) => !installed.some(isBuild) && !(await hasBuildInHome(worktree)),
    );
  }

  async close(): Promise<void> {
    await Promise.all(this.removals);
  }

  private withOriginal<T>(
    commit: string,
    preparation: Preparation,
    read: (original: Checkout) => Promise<T>,
  ): Promise<T> {
    const make = (): Promise<Checkout> => this.makeOriginal(commit, preparation);
    return this.originals.read(
      keyOf(commit, preparation),
      baseKeyOf(preparation),
      make,
      read,
      preparation.shell.signal,
    );
  }

  private async makeOriginal(commit: string, preparation: Preparation): Promise<Checkout> {
    const { base, shell, ofBase = preparation } = preparation;
    const { setupHasExtras } = shell.sandbox;
    const changes = setupHasExtras ? await changesBetween(this.repository, base, commit) : [];
    const manifests = changes.filter(({ path }) => isManifest(path));
    if (!setupHasExtras || (changes.length === manifests.length && isLikeBase(preparation)))
      return this.runSetup(await this.checkOut(commit, preparation), commit, preparation);

    // Set-up may run any file, so it has the internet and its secrets only on the base with the change's manifests.
    const tree = await withEntries(
      this.repository,
      base,
      manifests.map(({ after }) => after),
    );
    const trusted =
      manifests.length > 0 ? await commitTree(this.repository, tree, [base], 'chore: dependencies\n') : base;
    return this.withOriginal(trusted, ofBase, (original) =>
      this.setUpWithoutExtras(commit, preparation, trusted, original),
    );
  }

  /** `original` was made from `trusted`, with the extras. Only its downloads are used, unless that is not enough. */
  private async setUpWithoutExtras(
    commit: string,
    preparation: Preparation,
    trusted: string,
    original: Checkout,
  ): Promise<Checkout> {
    const downloads = await downloadsOf(original.worktree);
    const fromScratch = async (at: string): Promise<Checkout> => {
      const worktree = await this.bare(at);
      await supply(downloads, worktree);
      return this.runSetup(worktree, at, preparation, true);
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
      this.remove(control.worktree);
      if (!needsExtras) return own;
    }
    this.remove(own.worktree);
    const copy = await this.copy(original, commit);
    if (copy.failedSetup) return copy;
    await dropDatabases(copy.worktree);
    const again = await this.runSetup(copy.worktree, commit, preparation, true);
    if (!again.failedSetup) return { ...again, notRun: BUILDS_ON_BASE };
    if (isDisturbed(again) || original.installed.some(isBuild) || (await hasDatabase(original.worktree))) return again;
    this.remove(again.worktree);
    return { ...(await this.copy(original, commit)), notRun: BASE_ALONE };
  }

  private async runSetup(
    worktree: Worktree,
    commit: string,
    { setup, shell }: Preparation,
    withoutExtras = false,
  ): Promise<Checkout> {
    if (!setup) return { worktree, installed: [] };
    const result = await runCommand(shell, worktree, setup, { isSetup: true, withoutExtras });
    if (result.outcome === 'disturbed') {
      // What it left is of no use, and may be what fills the disk.
      await worktree.remove();
      return { worktree: await this.bare(commit), installed: [], failedSetup: result };
    }
    await worktree.rememberGit();
    await worktree.restore(commit);
    if (!shell.settings.enabled && result.outcome === 'passed') this.isTiedToPath ||= await namesOwnPath(worktree);
    return {
      worktree,
      installed: await worktree.untracked(),
      failedSetup: result.outcome === 'passed' ? undefined : result,
    };
  }

  /** A worktree with the base's downloads. */
  private async checkOut(commit: string, preparation: Preparation): Promise<Worktree> {
    const worktree = await this.bare(commit);
    const isWarm = await this.addWarm(worktree, preparation);
    if (!isWarm && commit !== preparation.base) await this.addDownloadsOfSetup(worktree, preparation);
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

  /** A job that names no checks gets what has been built, and waits for no build. */
  private async addPrebuilt(to: Worktree, preparation: Preparation): Promise<void> {
    const { base, checks, shell } = preparation;
    const key = keyOf(base, preparation);
    if (!checks && this.lastPrebuilt !== key) return;
    const make = async (): Promise<Prebuilt | undefined> => {
      const steps = await stepsFor(this.repository, base, checks ?? [], shell.settings.enabled);
      if (steps.length === 0) return undefined;
      const worktree = await this.bare(base);
      await this.addDownloadsOfSetup(worktree, preparation);
      return prebuild(worktree, base, steps, shell);
    };
    await this.prebuilt.read(key, key, make, async (made) => made && supplyPrebuilt(made, to), shell.signal);
    this.lastPrebuilt = key;
  }

  private async copy(original: Checkout, commit: string): Promise<Checkout> {
    const worktree = await this.create(commit);
    await worktree.copyFrom(original.worktree, commit, original.installed);
    return { ...original, worktree };
  }

  private async bare(commit: string): Promise<Worktree> {
    const worktree = await this.create(commit);
    await worktree.restore(commit);
    return worktree;
  }

  private async create(commit: string): Promise<Worktree> {
    return Worktree.create(this.repository, await mkdtemp(join(this.folder, 'w')), commit);
  }

  private remove(worktree: Worktree): void {
    this.removals.push(worktree.remove().catch(() => undefined));
  }
}

const keyOf = (commit: string, { setup, shell }: Preparation): string =>
  JSON.stringify([commit, setup, shell.settings]);

const baseKeyOf = (preparation: Preparation): string => keyOf(preparation.base, preparation.ofBase ?? preparation);

const isLikeBase = (each: Preparation): boolean => keyOf(each.base, each) === baseKeyOf(each);
