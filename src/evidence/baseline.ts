import { unlessAborted } from '../async/abort.js';
import { CommandResult, type Baseline } from '../change/results.js';
import { conditionsOf, preparationFor, type CheckRunner, type Ground } from './check-runner.js';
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
    checks: terms.checks,
    isWorthRepeating: ({ result }) => result.outcome === 'failed',
  });
  const checks = outcomes.map(({ result }) => result);
  const notRun = checks.find(({ outcome }) => outcome === 'no-setup');
  return { failedSetup: notRun && CommandResult.parse({ ...notRun, outcome: 'failed' }), checks };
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
    const started: Started = { key, stop, result: checkBase({ ...runner, signal: stop.signal }, ground) };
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
