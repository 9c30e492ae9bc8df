// Runs checks with no task and no record.
import { allDone } from '../async/all-done.js';
import type { Acceptance } from '../change/acceptance.js';
import type { Judgement } from '../change/judge/judge.js';
import { checkKey, type CheckResult, type Evidence } from '../change/results.js';
import type { Terms } from '../change/terms.js';
import { examineAccepted, type Consent } from '../evidence/accepted.js';
import type { CheckRunner } from '../evidence/check-runner.js';
import type { Examination } from '../evidence/examine.js';
import { mergeInto, type Pull } from '../evidence/pull.js';
import { shelfInMemory } from '../evidence/reports.js';
import { shellFor } from '../evidence/shell.js';
import { Worktrees } from '../evidence/worktrees.js';
import type { Host } from '../engine/host.js';
import { preflight } from '../steps/preflight.js';

export type Machine = Pick<
  Host,
  'config' | 'repository' | 'folder' | 'roster' | 'sandbox' | 'redactor' | 'signal' | 'store' | 'caches'
> &
  Pick<CheckRunner, 'log' | 'code' | 'toolchains'>;

/** What this machine lacks for running under these terms. */
export async function missingFor(machine: Machine, terms: Terms): Promise<string[]> {
  const stop = await preflight({ ...machine, sandbox: shellFor(machine, terms).sandbox, configProblems: [] }, terms);
  return stop?.kind === 'not-ready' ? stop.problems : [];
}

export function withRunner<T>(machine: Machine, job: (runner: CheckRunner) => Promise<T>): Promise<T> {
  const worktrees = new Worktrees(machine.repository, machine.folder, machine.caches);
  const known = new Map<string, CheckResult>();
  const remember = (result: CheckResult): void => void known.set(checkKey(result), result);
  return job({ ...machine, worktrees, known, remember, failedBefore: new Map(), shelf: shelfInMemory() }).finally(() =>
    worktrees.close(),
  );
}

export interface Verified {
  evidence: Evidence;
  judgement: Judgement;
  examination: Examination;
  accepted: Acceptance[];
}

export async function verifyWith(
  machine: Machine,
  runner: CheckRunner,
  pull: Pull,
  consents: readonly Consent[] = [],
): Promise<Verified> {
  // The sandbox is probed meanwhile.
  const [change] = await allDone([mergeInto(machine, pull), shellFor(machine, pull.terms).sandbox.problem()]);
  const missing = await missingFor(machine, change.terms);
  if (missing.length > 0) throw new Error(`Nothing was run. ${missing.join(' ')}`);
  const { examination, accepted } = await examineAccepted(runner, change, consents);
  const judgement = examination.judge();
  return { evidence: examination.evidenceOf(judgement), judgement, examination, accepted };
}

export const verifyOnce = (machine: Machine, pull: Pull): Promise<Verified> =>
  withRunner(machine, (runner) => verifyWith(machine, runner, pull));
