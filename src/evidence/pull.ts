// Evidence for a change that we did not make, and so have not checked step by step.
import type { Change } from '../change/change.js';
import type { CheckResult } from '../change/results.js';
import { termsFor, type Terms } from '../change/terms.js';
import type { Config } from '../config/schema.js';
import { branchRef } from '../git/ref-name.js';
import type { Git } from '../git/remote.js';
import type { CheckRunner } from './check-runner.js';
import { examine, type Examination } from './examine.js';
import { termsAt } from './terms.js';

export const examinePull = (
  runner: CheckRunner,
  pull: Pick<Change, 'base' | 'head' | 'terms' | 'grants'>,
  baseline: Promise<readonly CheckResult[]>,
): Promise<Examination> => examine(runner, { ...pull, mustFix: [], expectedFiles: ['**'] }, baseline);

/** A pull request has no say in how it is checked: the commands are those of the default branch. */
export async function termsForPull(
  { repository, remote }: Git,
  config: Config,
  { defaultBranch, holdsFork }: { defaultBranch: string; holdsFork: boolean },
): Promise<Terms> {
  const tip = await remote.fetchOnce(branchRef(defaultBranch));
  if (!tip) throw new Error(`The default branch, ${defaultBranch}, is gone.`);
  return termsFor(await termsAt(repository, config, tip), { holdsFork });
}

/** Fetches a pull request's head, and gives the commit at which it leaves its base. */
export async function fetchPull(
  { repository, remote }: Git,
  pull: { number: number; head: string; base: string },
): Promise<string> {
  await remote.fetch(`refs/pull/${pull.number}/head`);
  // That ref may lag behind a push, or be ahead of the commit that was asked about.
  await remote.ensure(pull.head);
  const tip = await remote.fetch(branchRef(pull.base));
  if (!tip) throw new Error(`The pull request's base, ${pull.base}, is gone.`);
  await remote.connect(tip, pull.head);
  const base = await repository.text(['merge-base', tip, pull.head], { alsoFine: 1 });
  if (!base) throw new Error(`The pull request shares no history with ${pull.base}.`);
  // A check that compares with the base branch must see this change alone.
  repository.branches.set(pull.base, base);
  return base;
}
