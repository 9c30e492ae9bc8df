// Every agent and every check gets a worktree of its own, which is deleted afterwards. Set-up runs once for a commit,
// in an original that no other job enters, and the jobs get copies. So nothing that a job writes reaches a later one.
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { isManifest, pathsOf } from '../change/files.js';
import type { CommandResult } from '../change/results.js';
import { setupHasExtras } from '../change/terms.js';
import { changesBetween } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import { commitTree, withEntries } from '../git/trees.js';
import { Worktree } from '../git/worktree.js';
import { mutex } from '../async/mutex.js';
import { copyBuilds, copyCaches } from './caches.js';
import { Originals } from './originals.js';
import { runCommand, type Shell } from './shell.js';

export interface Checkout {
  worktree: Worktree;
  /** The untracked files and folders that set-up made. A folder's name ends in a slash. */
  installed: readonly string[];
  failedSetup?: CommandResult;
}

/** How a project's worktrees are prepared. `base` holds no agent's work, so later jobs may use what it leaves. */
export interface Preparation {
  base: string;
  setup?: string;
  shell: Shell;
}

const DEPENDENCIES =
  /(^|\/)(node_modules|\.?venv|vendor|\.bundle|\.yarn|\.husky|__pycache__|[^/]+\.egg-info)\/|(^|\/)\.pnp\.|lock(\.json|\.yaml)?$/;

/** Whether set-up made more than dependencies: perhaps a build, which fits only the commit that it was made from. */
const hasBuilt = ({ installed }: Checkout): boolean => !installed.every((path) => DEPENDENCIES.test(path));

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
  /** The worktree of the base's checks, kept for the caches in its home. */
  private warm?: { key: string; worktree: Worktree };
  private readonly removals: Promise<void>[] = [];

  constructor(
    private readonly repository: Repository,
    private readonly folder: string,
  ) {}

  /**
   * Lends a new worktree at `commit`. It holds what set-up made from `setUpAt`, which is `commit` unless that is given.
   * With `warms`, later worktrees start with the caches that `job` leaves, so it must run only the base's own code.
   */
  async use<T>(
    commit: string,
    preparation: Preparation,
    job: (checkout: Checkout) => Promise<T>,
    { setUpAt = commit, warms = false } = {},
  ): Promise<T> {
    const warm = this.isWarm(preparation) ? this.warm?.worktree : undefined;
    const homeFrom = setUpAt === preparation.base ? warm : undefined;
    const copy = async (original: Checkout): Promise<Checkout | undefined> =>
      this.isTiedToPath ? undefined : this.copy(original, commit, homeFrom);
    const checkout =
      (preparation.setup && !this.isTiedToPath ? await this.withOriginal(setUpAt, preparation, copy) : undefined) ??
      (await this.runSetup(await this.checkOut(commit, preparation), commit, preparation));
    try {
      if (warm) await copyBuilds(warm, checkout.worktree);
      const result = await job(checkout);
      if (warms && !checkout.failedSetup)
        this.warm ??= { key: keyOf(preparation.base, preparation), worktree: checkout.worktree };
      return result;
    } finally {
      if (this.warm?.worktree !== checkout.worktree) this.remove(checkout.worktree);
    }
  }

  /** The commit whose set-up an agent can start from: the base, unless the dependencies have changed since. */
  async setupFor(commit: string, base: string): Promise<string> {
    return pathsOf(await changesBetween(this.repository, base, commit)).some(isManifest) ? commit : base;
  }

  isWarm(preparation: Preparation): boolean {
    return this.warm?.key === keyOf(preparation.base, preparation);
  }

  /** Whether what set-up made from `commit` also fits a commit with other tests. */
  async installsOnly(commit: string, preparation: Preparation): Promise<boolean> {
    if (!preparation.setup || this.isTiedToPath) return true;
    return this.withOriginal(commit, preparation, (original) => Promise.resolve(!hasBuilt(original)));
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
      keyOf(preparation.base, preparation),
      make,
      read,
      preparation.shell.signal,
    );
  }

  private async makeOriginal(commit: string, preparation: Preparation): Promise<Checkout> {
    const { base, shell } = preparation;
    const changes = setupHasExtras(shell.settings) ? await changesBetween(this.repository, base, commit) : [];
    const manifests = changes.filter(({ path }) => isManifest(path));
    if (changes.length === manifests.length)
      return this.runSetup(await this.checkOut(commit, preparation), commit, preparation);

    // Set-up may run any file, so it has the internet and its secrets only on the base with the change's manifests.
    const tree = await withEntries(
      this.repository,
      base,
      manifests.map(({ after }) => after),
    );
    const trusted =
      manifests.length > 0 ? await commitTree(this.repository, tree, [base], 'chore: dependencies\n') : base;
    return this.withOriginal(trusted, preparation, async (original) => {
      const copy = await this.copy(original, commit);
      if (copy.failedSetup) return copy;
      // It then runs on the whole change without them. If that fails, the dependencies from before may be enough.
      const again = await this.runSetup(copy.worktree, commit, preparation, true);
      if (!again.failedSetup || hasBuilt(original)) return again;
      this.remove(again.worktree);
      return this.copy(original, commit);
    });
  }

  private async runSetup(
    worktree: Worktree,
    commit: string,
    { setup, shell }: Preparation,
    withoutExtras = false,
  ): Promise<Checkout> {
    if (!setup) return { worktree, installed: [] };
    const result = await runCommand(shell, worktree, setup, { isSetup: true, withoutExtras });
    await worktree.rememberGit();
    await worktree.restore(commit);
    if (!shell.settings.enabled && result.outcome === 'passed') this.isTiedToPath ||= await worktree.namesOwnPath();
    return {
      worktree,
      installed: await worktree.untracked(),
      failedSetup: result.outcome === 'passed' ? undefined : result,
    };
  }

  private async checkOut(commit: string, preparation: Preparation): Promise<Worktree> {
    const worktree = await this.create(commit);
    const key = keyOf(preparation.base, preparation);
    await worktree.restore(commit);
    if (this.warm?.key === key) await copyCaches(this.warm.worktree, worktree);
    else if (commit !== preparation.base && this.originals.has(key))
      await this.withOriginal(preparation.base, preparation, (original) => copyCaches(original.worktree, worktree));
    return worktree;
  }

  private async copy(original: Checkout, commit: string, homeFrom?: Worktree): Promise<Checkout> {
    const worktree = await this.create(commit);
    await worktree.copyFrom(original.worktree, commit, original.installed, homeFrom);
    return { ...original, worktree };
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
