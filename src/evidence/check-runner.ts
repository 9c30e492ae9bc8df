import { isGreen, type CheckResult } from '../change/results.js';
import type { Check } from '../change/terms.js';
import type { Repository } from '../git/repository.js';
import { treeOf } from '../git/trees.js';
import { checkKey } from '../task/state.js';
import { runCommand, type Freshness, type Shell, type WorktreePool } from './worktree-pool.js';

export interface CheckRequest {
  commit: string;
  checks: readonly Check[];
  freshness: Freshness;
  /** Whether a failure is worth a second run, to tell a flaky check from a broken one. */
  shouldRerun(failure: CheckResult): boolean | Promise<boolean>;
  /** Whether a failure makes the remaining checks pointless. */
  failsFast?(failure: CheckResult): boolean | Promise<boolean>;
  log(line: string): void;
}

interface Setting {
  repository: Repository;
  workbench: WorktreePool;
  shell: Shell;
  setup?: string;
  known: ReadonlyMap<string, CheckResult>;
  remember(result: CheckResult): void;
}

/** Runs a commit's checks in order, unless its tree has been checked before. */
export async function runChecks(setting: Setting, request: CheckRequest): Promise<CheckResult[]> {
  const { commit, checks, freshness } = request;
  if (checks.length === 0) return [];
  const tree = await treeOf(setting.repository, commit);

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
    const result = setting.known.get(checkKey(tree, check.command));
    return Promise.resolve(
      result && (result.clean || freshness !== 'clean') ? { ...result, ...check, commit } : undefined,
    );
  });
  if (known) return known;

  const { shell, setup } = setting;
  const ran = await setting.workbench.use(
    commit,
    { setup, shell, freshness },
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
        request.log(`${check.name}: ${result.outcome}`);
        setting.remember(result);
        return result;
      }),
  );
  // Nobody is blamed for a failure that an old build may have caused.
  return ran ?? runChecks(setting, { ...request, freshness: 'clean' });
}
