import { unlessAborted } from '../async/abort.js';
import { checkKey, CommandResult, type Baseline, type CheckResult } from '../change/results.js';
import type { Check } from '../change/terms.js';
import { treeOf } from '../git/trees.js';
import { conditionsOf, preparationFor, type CheckRunner, type Ground } from './check-runner.js';
import { storedResults, storeResults } from './stored.js';
import { runTrial } from './trial.js';

/** Runs set-up and the checks on the base. A failure gets a second try, because a flaky one would excuse a real one later. */
export async function checkBase(runner: CheckRunner, given: Ground): Promise<Baseline> {
  const { base, baseTerms: terms = given.terms } = given;
  const ground = { ...given, terms };
  if (terms.checks.length === 0 && terms.setup)
    return runner.worktrees.use(base, preparationFor(runner, ground), ({ failedSetup }) =>
      Promise.resolve({ failedSetup, checks: [] }),
    );
  const { outcomes } = await runTrial(runner, ground, {
    label: 'base',
    commit: base,
    hasOwnSetup: true,
    checks: terms.checks,
    isWorthRepeating: ({ result }) => result.outcome === 'failed',
  });
  await storeResults(runner, base, terms, outcomes);
  const checks = outcomes.map(({ result }) => result);
  const notRun = checks.find(({ outcome }) => outcome === 'no-setup');
  return { failedSetup: notRun && CommandResult.parse({ ...notRun, outcome: 'failed' }), checks };
}

/** Stored results, unless a run of this job or this task knows better. */
export async function fromStore(
  runner: CheckRunner,
  { base, terms: own, baseTerms: terms = own }: Ground,
  needed: readonly Check[],
): Promise<CheckResult[] | undefined> {
  const facts = { tree: await treeOf(runner.repository, base), conditions: conditionsOf(terms) };
  const keys = needed.map(({ command }) => checkKey({ ...facts, command }));
  const hasRun = keys.some((key) => runner.known.has(key) || runner.failedBefore.has(key));
  return hasRun || needed.length === 0 ? undefined : storedResults(runner, base, terms, needed);
}

async function storedOrChecked(runner: CheckRunner, ground: Ground): Promise<Baseline> {
  const checks = await fromStore(runner, ground, (ground.baseTerms ?? ground.terms).checks);
  return checks ? { checks } : checkBase(runner, ground);
}

interface Started {
  key: string;
  stop: AbortController;
  result: Promise<Baseline>;
  finished?: Baseline;
}

const keyOf = ({ base, terms, baseTerms = terms }: Ground): string => `${base} ${conditionsOf(baseTerms)}`;

/** Checks the base in the background, so that this goes on from one step to the next. */
export class BaseChecker {
  private current?: Started;
  private readonly all: Promise<unknown>[] = [];

  /** Joins the run that is under way for this base. After a run has ended, the runner's `known` results save the work. */
  start(runner: CheckRunner, ground: Ground): Promise<Baseline> {
    const key = keyOf(ground);
    if (this.current?.key === key && !this.current.finished) return this.current.result;
    this.current?.stop.abort();
    const stop = new AbortController();
    const started: Started = { key, stop, result: storedOrChecked({ ...runner, signal: stop.signal }, ground) };
    const ending = started.result.then(
      (baseline) => (started.finished = baseline),
      () => (started.key = ''),
    );
    this.all.push(ending);
    this.current = started;
    return started.result;
  }

  /** The runner's signal ends the waiting, and not the run. */
  async wait(runner: CheckRunner, ground: Ground): Promise<Baseline> {
    runner.signal.throwIfAborted();
    return unlessAborted(this.start(runner, ground), runner.signal);
  }

  finished(ground: Ground): Baseline | undefined {
    return this.current?.key === keyOf(ground) ? this.current.finished : undefined;
  }

  /** Ends the run that is under way, and forgets the last result. */
  async close(): Promise<void> {
    this.current?.stop.abort();
    this.current = undefined;
    await Promise.all(this.all);
  }
}
