// Runs one trial after another within a time limit. Those of only some tests share a worktree, and so what was built there.
// No result is used again.
import type { Change } from '../change/change.js';
import { timeOf, type Mixed, type Outcome } from '../change/outcome.js';
import type { CheckRunner } from './check-runner.js';
import { shelfInMemory } from './reports.js';
import { runTrial, type Trial } from './trial.js';
import type { Spare } from './worktrees.js';

export const OUT_OF_TIME = 'the time limit was reached';

const LEAST_MS = 60_000;
const MOST_MS = 600_000;

export class Repeater {
  /** A trial that is given this leaves its worktree to the next. There is none where that would hand on a database. */
  spare: Spare | undefined;
  /** Some trial did not run, or did not end, for lack of time. */
  isOutOfTime = false;
  private msLeft: number;

  /** The usual limit is a minute more than the checks took on the `head`. */
  constructor(
    readonly runner: CheckRunner,
    private readonly change: Change,
    head: readonly Outcome[],
    limitMs?: number,
  ) {
    this.spare = change.terms.services?.length ? undefined : {};
    this.msLeft = limitMs ?? Math.min(timeOf(head) + LEAST_MS, MOST_MS, change.terms.limits.checkMinutes * 60_000);
  }

  /** Undefined if the time is up, or will not do for a trial that is expected to take `ms`. */
  async run(trial: Trial, ms = 0): Promise<Mixed | undefined> {
    const began = Date.now();
    const limit = AbortSignal.timeout(Math.max(0, Math.ceil(this.msLeft)));
    const signal = AbortSignal.any([this.runner.signal, limit]);
    const forgetful = { known: new Map(), failedBefore: new Map(), remember: () => undefined, shelf: shelfInMemory() };
    const spare = trial.only ? this.spare : undefined;
    try {
      if (ms < this.msLeft)
        return await runTrial({ ...this.runner, ...forgetful, signal }, this.change, { ...trial, spare });
    } catch (error) {
      if (!limit.aborted || this.runner.signal.aborted) throw error;
    } finally {
      this.msLeft -= Date.now() - began;
    }
    this.isOutOfTime = true;
    return undefined;
  }

  /** Any later trial gets a new worktree. */
  close(): void {
    if (this.spare) this.runner.worktrees.release(this.spare);
    this.spare = undefined;
  }
}
