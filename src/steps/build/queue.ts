// Finished attempts are checked together, and taken apart only if that fails, as in a merge queue.
import { setTimeout as sleep } from 'node:timers/promises';
import { mutex } from '../../async/mutex.js';
import { missingGrants } from '../../change/permissions.js';
import type { Stop } from '../../task/stop.js';
import { attemptChangeOf } from '../../task/work.js';
import { assess } from './assess.js';
import { land, setAside } from './land.js';
import type { Finished, SharedWork } from './shared.js';
import { stage, type Staged } from './stage.js';

const LOOK_MS = 25;
const LONGEST_WAIT_MS = 60_000;

export class Queue {
  private readonly waiting: Finished[] = [];
  private readonly inTurn = mutex();

  /** `active` holds the subtasks that are being worked on, those in the queue included. */
  constructor(
    private readonly shared: SharedWork,
    private readonly active: ReadonlySet<string>,
  ) {}

  /** Resolves once the attempt has been put on the branch or set aside, or the branch has moved under it. */
  join(finished: Finished): Promise<Stop | undefined> {
    const { signal } = this.shared.checks;
    const until = Date.now() + this.patience();
    this.waiting.push(finished);
    return this.inTurn(async () => {
      if (!this.waiting.includes(finished)) return undefined;
      while (this.waiting.length < this.active.size && Date.now() < until && !signal.aborted) await sleep(LOOK_MS);
      signal.throwIfAborted();
      return integrate(this.shared, this.waiting.splice(0));
    });
  }

  /** How long to wait for company: a second, and half of what a run of the checks takes. */
  private patience(): number {
    const { work, baseChecker } = this.shared;
    if (work.terms.checks.length === 0) return 0;
    const checks = baseChecker.finished(attemptChangeOf(work, work.head))?.checks ?? [];
    return Math.min(1_000 + checks.reduce((sum, { ms }) => sum + ms, 0) / 2, LONGEST_WAIT_MS);
  }
}

async function integrate(shared: SharedWork, batch: readonly Finished[]): Promise<Stop | undefined> {
  const stack: Staged[] = [];
  for (const finished of batch.length > 1 ? batch : []) {
    const staged = await stage(shared, finished, stack);
    if (staged.kind !== 'staged' || staged.forbidden.length > 0 || finished.attempt.run.work.whyTestsWeakened) continue;
    if (missingGrants(staged.needs, shared.work.grants).missing.length === 0) stack.push(staged);
  }
  const together = stack.length > 1 ? await assess(shared, stack) : undefined;
  if (together?.kind === 'passed') await land(shared, stack, together.needs);

  for (const finished of batch.filter(({ progress }) => !progress.done)) {
    const stop = await integrateAlone(shared, finished);
    if (stop) return stop;
  }
  return undefined;
}

async function integrateAlone(shared: SharedWork, finished: Finished): Promise<Stop | undefined> {
  const staged = await stage(shared, finished, []);
  if (staged.kind !== 'staged') return setAside(shared, finished.attempt, staged);
  const outcome = await assess(shared, [staged]);
  // A review may have approved the pull request while the checks ran.
  if (finished.progress.repairs) await shared.giveWay();
  return outcome.kind === 'passed'
    ? land(shared, [staged], outcome.needs)
    : setAside(shared, finished.attempt, outcome);
}
