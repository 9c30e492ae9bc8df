import { join } from 'node:path';
import { changesBetween } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import { Worktree } from '../git/worktree.js';
import type { Sandbox } from '../sandbox/job.js';
import type { CheckResult } from '../task/evidence.js';
import { isManifest, pathsOf } from '../task/policy.js';
import { Excerpt } from './excerpt.js';

export type Outcome = Pick<CheckResult, 'outcome' | 'ms' | 'output' | 'refusedHosts'>;

/** How commands run: where, for how long at most, and until told to stop. */
export interface Shell {
  sandbox: Sandbox;
  timeoutMs: number;
  signal: AbortSignal;
  redact: (text: string) => Promise<string>;
}

export interface Bench {
  worktree: Worktree;
  /** What set-up left. It outlives a checkout, and is never part of a diff. */
  installed: readonly string[];
  /** The worktree holds the commit, what set-up made from that very commit, and nothing else. */
  clean: boolean;
  failedSetup?: Outcome;
}

interface Slot {
  worktree: Worktree;
  used: boolean;
  setUp?: { command: string; commit: string; installed: string[] };
}

export async function runCommand(shell: Shell, worktree: Worktree, command: string): Promise<Outcome> {
  const excerpt = new Excerpt();
  const { ended, code, ms, refusedHosts } = await shell.sandbox.run({
    place: worktree.place,
    writable: true,
    // A script of several lines fails when any of them does.
    launch: () => ({ command: ['sh', '-ec', command] }),
    timeoutMs: shell.timeoutMs,
    signal: shell.signal,
    onLine: (line) => {
      excerpt.add(line);
    },
  });
  // A command that we cut short has no result, and must not be remembered as a failure.
  shell.signal.throwIfAborted();
  const missing = ended === 'missing' || code === 127;
  const outcome = ended === 'timeout' ? 'timeout' : missing ? 'missing' : code === 0 ? 'passed' : 'failed';
  const { redact } = shell;
  return { outcome, ms, refusedHosts: await Promise.all(refusedHosts.map(redact)), output: await excerpt.text(redact) };
}

/** A pool of worktrees. Each has its own dependencies, which it keeps until a manifest or lockfile changes. */
export class Workbench {
  private readonly idle: Slot[] = [];
  private made = 0;

  constructor(
    private readonly repository: Repository,
    private readonly folder: string,
  ) {}

  /** Lends a worktree at `commit`. With `clean`, nothing of its earlier use is left, its home folder included. */
  async use<T>(
    commit: string,
    { setup, shell, clean = false }: { setup?: string; shell: Shell; clean?: boolean },
    job: (bench: Bench) => Promise<T>,
  ): Promise<T> {
    const slot = await this.take(commit, setup !== undefined && !clean);
    const reusable = !clean && slot.setUp !== undefined && (await this.stillFits(slot.setUp, setup, commit));
    if (!reusable) slot.setUp = undefined;
    await slot.worktree.checkOut(commit, slot.setUp?.installed ?? []);
    // Between set-ups the home folder is a download cache worth keeping.
    const emptied = !slot.used || clean || !setup;
    if (slot.used && emptied) await slot.worktree.emptyHome();
    slot.used = true;

    let failedSetup: Outcome | undefined;
    if (setup && !reusable) {
      const result = await runCommand(shell, slot.worktree, setup);
      await slot.worktree.restore(commit);
      if (result.outcome === 'passed')
        slot.setUp = { command: setup, commit, installed: await slot.worktree.untracked() };
      else failedSetup = result;
    }
    const installed = slot.setUp?.installed ?? [];
    // A worktree whose job threw is in an unknown state, and is not lent again.
    const result = await job({ worktree: slot.worktree, installed, clean: emptied, failedSetup });
    this.idle.push(slot);
    return result;
  }

  private async take(commit: string, wantsInstalled: boolean): Promise<Slot> {
    const best = this.idle.findLastIndex(({ setUp }) => (setUp !== undefined) === wantsInstalled);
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
