import { join } from 'node:path';
import { isManifest, pathsOf } from '../change/files.js';
import { changesBetween } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import { Worktree } from '../git/worktree.js';
import { runCommand, type CommandResult, type Shell } from './shell.js';

export interface Checkout {
  worktree: Worktree;
  /** The untracked files and folders that set-up made. A folder's name ends in a slash. */
  installed: readonly string[];
  /** Makes set-up run again before this worktree is next lent. */
  forgetSetup(): void;
  /** The worktree holds the commit, what set-up made from that very commit, and nothing else. */
  clean: boolean;
  /** Set-up ran on another commit, and made more than dependencies: perhaps a build of other code. */
  stale: boolean;
  failedSetup?: CommandResult;
}

/**
 * How much a worktree may keep from earlier use. 'pooled': all that set-up made. 'current': only dependencies that no
 * agent could have changed. 'clean': nothing, not even its home folder.
 */
export type Freshness = 'pooled' | 'current' | 'clean';

const DEPENDENCIES =
  /(^|\/)(node_modules|\.?venv|vendor|\.bundle|\.yarn|__pycache__|[^/]+\.egg-info)\/|(^|\/)\.pnp\.|lock(\.json|\.yaml)?$/;

const isStale = ({ setUp }: Slot, commit: string): boolean =>
  setUp !== undefined && setUp.commit !== commit && !setUp.installed.every((path) => DEPENDENCIES.test(path));

interface Slot {
  worktree: Worktree;
  used: boolean;
  setUp?: { command: string; commit: string; installed: string[]; agentHadIt?: boolean };
}

/** A pool of worktrees. Each has its own dependencies, which it keeps until a manifest or lockfile changes. */
export class WorktreePool {
  private readonly idle: Slot[] = [];
  private made = 0;

  constructor(
    private readonly repository: Repository,
    private readonly folder: string,
  ) {}

  /** Lends a worktree at `commit`. */
  async use<T>(
    commit: string,
    {
      setup,
      shell,
      freshness = 'pooled',
      forAgent = false,
    }: { setup?: string; shell: Shell; freshness?: Freshness; forAgent?: boolean },
    job: (checkout: Checkout) => Promise<T>,
  ): Promise<T> {
    const clean = freshness === 'clean';
    const slot = await this.take(commit, ({ setUp }) => {
      if (!setup || clean) return setUp ? 0 : 1;
      if (!setUp) return 0;
      return (setUp.agentHadIt ?? false) === (freshness === 'current') ? 1 : 2;
    });
    const tooOld = clean || (freshness === 'current' && (isStale(slot, commit) || slot.setUp?.agentHadIt));
    const reusable = !tooOld && slot.setUp !== undefined && (await this.stillFits(slot.setUp, setup, commit));
    if (!reusable) slot.setUp = undefined;
    if (!reusable) await slot.worktree.forgetGit();
    await (slot.used ? slot.worktree.checkOut(commit, slot.setUp?.installed ?? []) : slot.worktree.restore(commit));
    // Between set-ups the home folder is a download cache worth keeping.
    const emptied = !slot.used || clean || !setup;
    if (slot.used && emptied) await slot.worktree.emptyHome();
    slot.used = true;

    let failedSetup: CommandResult | undefined;
    if (setup && !reusable) {
      const result = await runCommand(shell, slot.worktree, setup);
      await slot.worktree.rememberGit();
      await slot.worktree.restore(commit);
      if (result.outcome === 'passed')
        slot.setUp = { command: setup, commit, installed: await slot.worktree.untracked() };
      else failedSetup = result;
    }
    if (slot.setUp && forAgent) slot.setUp.agentHadIt = true;
    // A worktree whose job threw is in an unknown state, and is not lent again.
    const result = await job({
      worktree: slot.worktree,
      installed: slot.setUp?.installed ?? [],
      forgetSetup: () => (slot.setUp = undefined),
      clean: emptied,
      stale: isStale(slot, commit),
      failedSetup,
    });
    this.idle.push(slot);
    return result;
  }

  private async take(commit: string, suits: (slot: Slot) => number): Promise<Slot> {
    const scores = this.idle.map(suits);
    const best = scores.lastIndexOf(Math.max(...scores));
    const [slot] = this.idle.splice(best, 1);
    const folder = (): string => join(this.folder, `w${(this.made += 1)}`);
    return slot ?? { worktree: await Worktree.create(this.repository, folder(), commit), used: false };
  }

  private async stillFits(
    setUp: NonNullable<Slot['setUp']>,
    command: string | undefined,
    commit: string,
  ): Promise<boolean> {
    if (setUp.command !== command) return false;
    return (
      setUp.commit === commit || !pathsOf(await changesBetween(this.repository, setUp.commit, commit)).some(isManifest)
    );
  }
}
