import type { Change } from '../change/change.js';
import { checkKey, isGreen, type CheckResult, type Compared } from '../change/results.js';
import type { Check, Terms } from '../change/terms.js';
import type { Repository } from '../git/repository.js';
import { treeOf } from '../git/trees.js';
import { runCommand, shellFor, type ShellMaker } from './shell.js';
import type { Freshness, WorktreePool } from './worktree-pool.js';

interface CheckRequest {
  /** Names these checks in the log. */
  label: string;
  commit: string;
  checks: readonly Check[];
  freshness: Freshness;
  /** Whether a failure is worth a second run, to tell a flaky check from a broken one. */
  shouldRerun(failure: CheckResult): boolean | Promise<boolean>;
  /** Whether a failure makes the remaining checks pointless. */
  failsFast?(failure: CheckResult): boolean | Promise<boolean>;
}

/** What running checks needs of the machine, and where their results are kept. */
export interface CheckRunner extends ShellMaker {
  repository: Repository;
  worktrees: WorktreePool;

  /** By `checkKey`. */
  known: ReadonlyMap<string, CheckResult>;
  remember(result: CheckResult): void;
  log(label: string, line: string): void;
}

/** A check that fails on the base is run once more too, because a flaky failure there would excuse a real one later. */
export const checkBase = (runner: CheckRunner, { base, terms }: Change): Promise<CheckResult[]> =>
  runChecks(runner, terms, {
    label: 'base',
    commit: base,
    checks: terms.checks,
    freshness: 'clean',
    shouldRerun: () => true,
  });

/** Pairs a result on the head with the same check's result on the base. */
export function compare(baseline: readonly CheckResult[], head: CheckResult, mustFix: readonly string[]): Compared {
  const base = baseline.find(({ name }) => name === head.name);
  if (!base) throw new Error(`The check ${head.name} has not run on the base.`);
  return { base, head, mustFix: mustFix.includes(head.name) };
}

/** Runs a commit's checks in order, unless its tree has been checked before. */
export async function runChecks(runner: CheckRunner, terms: Terms, request: CheckRequest): Promise<CheckResult[]> {
  const { commit, checks, freshness } = request;
  if (checks.length === 0) return [];
  const tree = await treeOf(runner.repository, commit);

  const inOrder = async (
    get: (check: Check) => Promise<CheckResult | undefined>,
  ): Promise<CheckResult[] | undefined> => {
    const results: CheckResult[] = [];
    for (const check of checks) {
      const result = await get(check);
      if (!result) return undefined;
      results.push(result);
      if (!isGreen(result) && (await request.failsFast?.(result))) break;
    }
    return results;
  };

  // All or nothing, because a check may need what the one before it built.
  const known = await inOrder((check) => {
    const result = runner.known.get(checkKey(tree, check.command));
    return Promise.resolve(
      result && (result.clean || freshness !== 'clean') ? { ...result, ...check, commit } : undefined,
    );
  });
  if (known) return known;

  const shell = shellFor(runner, terms);
  const ran = await runner.worktrees.use(
    commit,
    { setup: terms.setup, shell, freshness },
    ({ worktree, failedSetup, clean, stale }) =>
      inOrder(async (check) => {
        const run = async (again: boolean): Promise<CheckResult> => {
          // A formatter that rewrites files must not help what runs after it.
          if (again || check !== checks[0]) await worktree.restore(commit);
          const outcome = failedSetup
            ? { ...failedSetup, outcome: 'no-setup' as const }
            : await runCommand(shell, worktree, check.command);
          return { ...check, ...outcome, commit, tree, clean };
        };
        let result = await run(false);
        if (result.outcome === 'failed' && (await request.shouldRerun(result))) {
          if (stale) return undefined;
          if (isGreen(await run(true))) result = { ...result, outcome: 'flaky' };
        }
        if (result.outcome === 'passed') result.output = result.output.split('\n').slice(-10).join('\n');
        runner.log(request.label, `${check.name}: ${result.outcome}`);
        runner.remember(result);
        return result;
      }),
  );
  // A build that set-up made from another commit may have caused the failure, so the checks run again without it.
  return ran ?? runChecks(runner, terms, { ...request, freshness: 'clean' });
}
