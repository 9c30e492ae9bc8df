import type { Change } from '../change/change.js';
import { isJournal } from '../change/files.js';
import { checkKey, isGreen, type CheckResult } from '../change/results.js';
import { commandsOf, SandboxTerms, type Check, type Terms } from '../change/terms.js';
import { bothTries } from '../change/test-difference.js';
import type { TestReport } from '../change/test-report.js';
import type { Repository } from '../git/repository.js';
import { treeOf } from '../git/trees.js';
import { hashOf } from '../text/hash.js';
import { keepReport, reportsOf, type Shelf } from './reports.js';
import { runCommand, runWithReport, shellFor, type Shell, type ShellMaker } from './shell.js';
import type { Checkout, Preparation, Worktrees } from './worktrees.js';

interface CheckRequest {
  /** Names these checks in the log. */
  label: string;
  commit: string;
  /** The commit to run set-up on, if another one's will do. */
  setUpAt?: string;
  checks: readonly Check[];
  /** Whether this result is a failure that is worth a second run, to tell a flaky check from a broken one. */
  shouldRerun(result: CheckResult): boolean | Promise<boolean>;
  /** Whether this result makes the remaining checks pointless. */
  endsChecks?(result: CheckResult): boolean | Promise<boolean>;
}

/** What running checks needs of the machine, and where their results are kept. */
export interface CheckRunner extends ShellMaker {
  repository: Repository;
  worktrees: Worktrees;
  /** By `checkKey`. */
  known: ReadonlyMap<string, CheckResult>;
  /** Failures that are no longer `known`, because a person asked for another try. */
  failedBefore: ReadonlyMap<string, CheckResult>;
  remember(result: CheckResult): void;
  shelf: Shelf;
  log(label: string, line: string): void;
}

/** The base and the terms of a change. */
export type Ground = Pick<Change, 'base' | 'reviewed' | 'terms'>;

const MOST_REWRITTEN = 200;

/** The settings go through their schema, which puts their keys in one order. */
export const conditionsOf = (terms: Terms): string =>
  hashOf(commandsOf(terms) + JSON.stringify([SandboxTerms.parse(terms.sandbox), terms.testReports])).slice(0, 12);

export const preparationFor = (runner: ShellMaker, { base, reviewed = base, terms }: Ground): Preparation => ({
  base: reviewed,
  setup: terms.setup,
  shell: shellFor(runner, terms),
});

/** Whether later checks may need what this one leaves behind. */
export const mayBuild = ({ name, kind }: Check): boolean =>
  kind ? kind === 'build' : /build|compile/i.test(name) || !/lint|format|fmt|style|vet|type|test/i.test(name);

/** Runs that share a database, or the machine's ports, would disturb each other, and so take turns. */
export const sharesPorts = ({ sandbox }: Terms): boolean => !sandbox.enabled || sandbox.ports.length > 0;

/** Runs a commit's checks in order, unless its tree has been checked before. */
export async function runChecks(runner: CheckRunner, ground: Ground, request: CheckRequest): Promise<CheckResult[]> {
  const { commit, checks, setUpAt } = request;
  const facts = {
    commit,
    tree: await treeOf(runner.repository, commit),
    conditions: conditionsOf(ground.terms),
    clean: true,
  };
  const preparation = preparationFor(runner, ground);
  const results: CheckResult[] = [];
  /** The next check's first try, if that failed. */
  let firstTry: CheckResult | undefined;
  const withoutHooks: WithoutHooks = new Map();
  let ended = checks.length === 0;
  const accept = async (result: CheckResult): Promise<void> => {
    results.push(result);
    ended = results.length === checks.length || Boolean(await request.endsChecks?.(result));
  };

  const inOneWorktree = async (checkout: Checkout): Promise<void> => {
    const run = checkerIn(checkout, preparation.shell, runner.shelf, withoutHooks);
    for (const earlier of checks.slice(0, results.length).filter(mayBuild)) await run(earlier);
    for (const check of checks.slice(results.length)) {
      const ran = await run(check);
      if (!ran) return;
      let result: CheckResult = { name: check.name, command: check.command, ...facts, ...ran };
      if (!firstTry && ['passed', 'failed'].includes(result.outcome) && (await request.shouldRerun(result))) {
        firstTry = result;
        return;
      }
      for (const earlier of [firstTry, runner.failedBefore.get(checkKey(result))])
        if (earlier) result = await afterFailure(runner.shelf, earlier, result);
      firstTry = undefined;
      if (result.outcome === 'passed' && !result.tests?.failed)
        result.output = result.output.split('\n').slice(-10).join('\n');
      runner.log(request.label, `${check.name}: ${result.outcome}`);
      runner.remember(result);
      await accept(result);
      if (ended) return;
    }
  };

  const isOver = (): boolean => ended;
  for (const { name, command } of checks) {
    const known = runner.known.get(checkKey({ ...facts, command }));
    if (!known || isOver()) break;
    await accept({ ...known, name, commit });
  }
  // A second try has a new worktree, so that nothing which the first one wrote can help it.
  const run = (): Promise<void> =>
    runner.worktrees.use(commit, preparation, inOneWorktree, { setUpAt, warms: commit === preparation.base });
  while (!isOver()) await (sharesPorts(ground.terms) ? runner.worktrees.inTurn(run) : run());
  return results;
}

/** A check that passes after it has failed on the same files is flaky, and keeps the output of its failure. */
async function afterFailure(shelf: Shelf, failure: CheckResult, result: CheckResult): Promise<CheckResult> {
  const [first, second] = await reportsOf(shelf, [failure, result]);
  const report = first && second && bothTries(first, second);
  const hasRecovered =
    failure.outcome !== 'passed' ||
    (report && (report.tests.length > first.tests.length || report.tests.some(({ flaky }) => flaky)));
  const judged =
    isGreen(result) && hasRecovered ? { ...result, outcome: 'flaky' as const, output: failure.output } : result;
  return report ? { ...judged, tests: keepReport(shelf, report) } : judged;
}

/** The commands that may have failed because of the hooks that report tests, each with the tests that it reported then. */
type WithoutHooks = Map<string, TestReport | undefined>;

type Ran = Pick<CheckResult, 'outcome' | 'ms' | 'output' | 'refusedHosts' | 'rewrote' | 'tests'>;

/**
 * Runs one check after another in a worktree, and notes the tracked files that each is the first to change. A check has
 * no result if it must run again without the hooks.
 */
function checkerIn({ worktree, failedSetup }: Checkout, shell: Shell, shelf: Shelf, withoutHooks: WithoutHooks) {
  const rewritten = new Set<string>();
  return async ({ command }: Check): Promise<Ran | undefined> => {
    if (failedSetup) return { ...failedSetup, outcome: 'no-setup' };
    const { result, report, mayBeOurFault } = withoutHooks.has(command)
      ? { result: await runCommand(shell, worktree, command), report: withoutHooks.get(command) }
      : await runWithReport(shell, worktree, command);
    if (mayBeOurFault) {
      withoutHooks.set(command, report);
      return undefined;
    }
    const rewrote = (await worktree.rewritten()).filter((path) => !rewritten.has(path) && !isJournal(path));
    for (const path of rewrote) rewritten.add(path);
    return {
      ...result,
      rewrote: rewrote.length > 0 ? rewrote.slice(0, MOST_REWRITTEN) : undefined,
      tests: report && keepReport(shelf, report),
    };
  };
}
