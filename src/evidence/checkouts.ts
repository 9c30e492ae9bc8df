// Makes, sets up, copies and removes worktrees.
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { CommandResult, NotRun } from '../change/results.js';
import type { Repository } from '../git/repository.js';
import { Worktree } from '../git/worktree.js';
import { namesOwnPath } from './caches.js';
import { runCommand, type Shell } from './shell.js';
import { codeToWatch, watchReads } from './unread.js';

export interface Checkout {
  worktree: Worktree;
  /** The untracked files and folders that set-up made. A folder's name ends in a slash. */
  installed: readonly string[];
  failedSetup?: CommandResult;
  /** What is not as in CI: a version that is missing, or what set-up made from the base in place of the commit's own. */
  notRun?: NotRun;
  /** Set-up has read nothing in which the commit differs from the base, and so has done what it would do there. */
  isAsOnBase?: boolean;
  /** Whether it has read any source in which the commit differs from the base, and so may have made a copy of that. */
  hasReadCode?: boolean;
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

export const keyOf = (commit: string, { setup, shell }: Preparation): string =>
  JSON.stringify([commit, setup, shell.settings]);

export const baseKeyOf = (preparation: Preparation): string =>
  keyOf(preparation.base, preparation.ofBase ?? preparation);

export const isLikeBase = (each: Preparation): boolean => keyOf(each.base, each) === baseKeyOf(each);

export class Checkouts {
  /** Without the sandbox a copy is seen at another path. If what set-up made names its own path, every job needs its own set-up. */
  isTiedToPath = false;
  private readonly removals: Promise<unknown>[] = [];

  constructor(
    readonly repository: Repository,
    private readonly folder: string,
  ) {}

  async bare(commit: string): Promise<Worktree> {
    const worktree = await this.create(commit);
    await worktree.restore(commit);
    return worktree;
  }

  /** `hasReadChange` is asked as soon as the command has ended. */
  async setUp(
    worktree: Worktree,
    commit: string,
    { base, setup, shell }: Preparation,
    { withoutExtras = false, hasReadChange = (): Promise<boolean> => Promise.resolve(true) } = {},
  ): Promise<Checkout> {
    if (!setup) return { worktree, installed: [] };
    const hasRead = await watchReads(worktree.folders.tree, await codeToWatch(this.repository, base, commit));
    const result = await runCommand(shell, worktree, setup, { isSetup: true, withoutExtras });
    if (result.outcome === 'disturbed') {
      // What it left is of no use, and may be what fills the disk.
      await worktree.remove();
      return { worktree: await this.bare(commit), installed: [], failedSetup: result };
    }
    const passed = result.outcome === 'passed';
    const isAsOnBase = passed && !(await hasReadChange());
    const hasReadCode = await hasRead();
    await worktree.rememberGit();
    await worktree.restore(commit);
    if (!shell.settings.enabled && passed) this.isTiedToPath ||= await namesOwnPath(worktree);
    return {
      worktree,
      installed: await worktree.untracked(),
      failedSetup: passed ? undefined : result,
      isAsOnBase,
      hasReadCode,
    };
  }

  async copy(original: Checkout, commit: string): Promise<Checkout> {
    const worktree = await this.create(commit);
    await worktree.copyFrom(original.worktree, commit, original.installed);
    return { ...original, worktree };
  }

  /** That goes on in the background. */
  remove(made: Pick<Checkout, 'worktree'> | Promise<Pick<Checkout, 'worktree'> | undefined>): void {
    const removal = Promise.resolve(made).then((each) => each?.worktree.remove());
    this.removals.push(removal.catch(() => undefined));
  }

  async close(): Promise<void> {
    await Promise.all(this.removals);
  }

  private async create(commit: string): Promise<Worktree> {
    return Worktree.create(this.repository, await mkdtemp(join(this.folder, 'w')), commit);
  }
}
