import { isJournal } from '../change/files.js';
import { checkKey, isGreen, type CheckResult } from '../change/results.js';
import { commandsOf, SandboxTerms, type Check, type Terms } from '../change/terms.js';
import type { Repository } from '../git/repository.js';
import { treeOf } from '../git/trees.js';
import { hashOf } from '../text/hash.js';
import { runCommand, shellFor, type Shell, type ShellMaker } from './shell.js';
import type { Checkout, Preparation, Worktrees } from './worktrees.js';

interface CheckRequest {
  /** Names these checks in the log. */
  label: string;
  commit: string;
  /** The commit to run set-up on, if another one's will do. */
  setUpAt?: string;
  checks: readonly Check[];
  /** Whether a failure is worth a second run, to tell a flaky check from a broken one. */
  shouldRerun(failure: CheckResult): boolean | Promise<boolean>;
  /** Whether this result makes the remaining checks pointless. */
  endsChecks?(result: CheckResult): boolean | Promise<boolean>;
}

/** What running checks needs of the machine, and where their results are kept. */
export interface CheckRunner extends ShellMaker {
  repository: Repository;
  worktrees: Worktrees;
  /** By `checkKey`. */
  known: ReadonlyMap<string, CheckResult>;
  remember(result: CheckResult): void;
  log(label: string, line: string): void;
}

/** The base and the terms of a change. */
export interface Ground {
  base: string;
  terms: Terms;
}

const MOST_REWRITTEN = 200;

/** The settings go through their schema, which puts their keys in one order. */
export const conditionsOf = (terms: Terms): string =>
  hashOf(commandsOf(terms) + JSON.stringify(SandboxTerms.parse(terms.sandbox))).slice(0, 12);

export const preparationFor = (runner: ShellMaker, { base, terms }: Ground): Preparation => ({
  base,
  setup: terms.setup,
  shell: shellFor(runner, terms),
});

/** Whether later checks may need what this one leaves behind. */
export const mayBuild = ({ name, kind }: Check): boolean =>
  kind ? kind === 'build' : /build|compile/i.test(name) || !/lint|format|fmt|style|vet|type|test/i.test(name);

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
  /** The failure of the next check's first try. */
  let failure: CheckResult | undefined;
  let ended = false;
  const accept = async (result: CheckResult): Promise<void> => {
    results.push(result);
    ended = results.length === checks.length || Boolean(await request.endsChecks?.(result));
  };

  const inOneWorktree = async (checkout: Checkout): Promise<void> => {
    const run = checkerIn(checkout, preparation.shell);
    for (const earlier of checks.slice(0, results.length).filter(mayBuild)) await run(earlier);
    for (const check of checks.slice(results.length)) {
      let result: CheckResult = { name: check.name, command: check.command, ...facts, ...(await run(check)) };
      if (failure) result = isGreen(result) ? { ...failure, outcome: 'flaky', rewrote: result.rewrote } : failure;
      else if (result.outcome === 'failed' && (await request.shouldRerun(result))) {
        failure = result;
        return;
      }
      failure = undefined;
      if (result.outcome === 'passed') result.output = result.output.split('\n').slice(-10).join('\n');
      runner.log(request.label, `${check.name}: ${result.outcome}`);
      runner.remember(result);
      await accept(result);
      if (ended) return;
    }
  };

  const isOver = (): boolean => ended || checks.length === 0;
  for (const { name, command } of checks) {
    const known = runner.known.get(checkKey({ ...facts, command }));
    if (!known || isOver()) break;
    await accept({ ...known, name, commit });
  }
  // A second try has a new worktree, so that nothing which the first one wrote can help it.
  while (!isOver())
    await runner.worktrees.use(commit, preparation, inOneWorktree, { setUpAt, warms: commit === ground.base });
  return results;
}

/** Runs one check after another in a worktree, and notes the tracked files that each is the first to change. */
function checkerIn({ worktree, failedSetup }: Checkout, shell: Shell) {
  const rewritten = new Set<string>();
  return async ({
    command,
  }: Check): Promise<Pick<CheckResult, 'outcome' | 'ms' | 'output' | 'refusedHosts' | 'rewrote'>> => {
    if (failedSetup) return { ...failedSetup, outcome: 'no-setup' };
    const result = await runCommand(shell, worktree, command);
    const rewrote = (await worktree.rewritten()).filter((path) => !rewritten.has(path) && !isJournal(path));
    for (const path of rewrote) rewritten.add(path);
    return rewrote.length > 0 ? { ...result, rewrote: rewrote.slice(0, MOST_REWRITTEN) } : result;
  };
}
