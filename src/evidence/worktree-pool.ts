import { join } from 'node:path';
import { isManifest, pathsOf } from '../change/permissions.js';
import type { CheckResult } from '../change/results.js';
import { changesBetween } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import { Worktree } from '../git/worktree.js';
import type { Sandbox } from '../sandbox/job.js';
import { Excerpt } from '../text/excerpt.js';

export type CommandResult = Pick<CheckResult, 'outcome' | 'ms' | 'output' | 'refusedHosts'>;

/** How commands run: where, for how long at most, and until told to stop. */
export interface Shell {
  sandbox: Sandbox;
  timeoutMs: number;
  signal: AbortSignal;
  redact: (text: string) => Promise<string>;
}

export interface Checkout {
  worktree: Worktree;
  /** The tree that an agent's work makes. Of what lies in set-up's own folders, it takes only new files that `isMeant`. */
  snapshot(isMeant: (path: string) => boolean): Promise<string>;
  /** The worktree holds the commit, what set-up made from that very commit, and nothing else. */
  clean: boolean;
  /** Set-up ran on another commit, and made more than dependencies: perhaps a build of other code. */
  stale: boolean;
  failedSetup?: CommandResult;
}

/**
 * 'pooled' may be stale. 'current' is not, and no agent has had its hands on the dependencies. 'clean' keeps nothing of
 * earlier use, not even its home folder.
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

export async function runCommand(shell: Shell, worktree: Worktree, command: string): Promise<CommandResult> {
  const excerpt = new Excerpt();
  const { ended, code, ms, refusedHosts } = await shell.sandbox.run({
    folders: worktree.folders,
    writable: true,
    // A script of several lines fails when any of them does.
    launch: () => ({ command: ['sh', '-ec', command] }),
    timeoutMs: shell.timeoutMs,
    signal: shell.signal,
    onLine: (line) => {
      excerpt.add(line.replaceAll(`${worktree.folders.tree}/`, '').replace(/file:\/\/(?!\/)/g, ''));
    },
  });
  // A command that we cut short has no result, and must not be remembered as a failure.
  shell.signal.throwIfAborted();
  const missing = ended === 'missing' || code === 127;
  const outcome = ended === 'timeout' ? 'timeout' : missing ? 'missing' : code === 0 ? 'passed' : 'failed';
  const { redact } = shell;
  return { outcome, ms, refusedHosts: await Promise.all(refusedHosts.map(redact)), output: await excerpt.text(redact) };
}

/** What set-up left outlives a checkout, and so does what a check put among it. Neither is ever part of a diff. */
async function snapshotOf(slot: Slot, forAgent: boolean): Promise<Checkout['snapshot']> {
  const { worktree, setUp: { installed = [] } = {} } = slot;
  const before = new Set(forAgent && installed.length > 0 ? await worktree.unignored() : []);
  return (isMeant) =>
    worktree.snapshot((path) => {
      if (!installed.some((other) => path === other || (other.endsWith('/') && path.startsWith(other)))) return false;
      if (before.has(path) || !isMeant(path)) return true;
      // The file would stay behind, and pass for set-up's own next time.
      slot.setUp = undefined;
      return false;
    });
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
    job: (bench: Checkout) => Promise<T>,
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
    await (slot.used ? slot.worktree.checkOut(commit, slot.setUp?.installed ?? []) : slot.worktree.restore(commit));
    // Between set-ups the home folder is a download cache worth keeping.
    const emptied = !slot.used || clean || !setup;
    if (slot.used && emptied) await slot.worktree.emptyHome();
    slot.used = true;

    let failedSetup: CommandResult | undefined;
    if (setup && !reusable) {
      const result = await runCommand(shell, slot.worktree, setup);
      await slot.worktree.restore(commit);
      if (result.outcome === 'passed')
        slot.setUp = { command: setup, commit, installed: await slot.worktree.untracked() };
      else failedSetup = result;
    }
    if (slot.setUp && forAgent) slot.setUp.agentHadIt = true;
    // A worktree whose job threw is in an unknown state, and is not lent again.
    const result = await job({
      worktree: slot.worktree,
      snapshot: await snapshotOf(slot, forAgent),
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
