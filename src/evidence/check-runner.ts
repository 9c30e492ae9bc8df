import { picksAffected } from '../change/affected.js';
import type { Change } from '../change/change.js';
import { isJournal } from '../change/files.js';
import { outcomeOf, reportIn, type Outcome, type Outcomes } from '../change/outcome.js';
import { checkKey, type CheckResult, type CommandResult } from '../change/results.js';
import { commandsOf, SandboxTerms, type Check, type Terms } from '../change/terms.js';
import { bothTries } from '../change/test-difference.js';
import type { TestReport } from '../change/test-report.js';
import type { Config } from '../config/schema.js';
import type { Repository } from '../git/repository.js';
import { treeOf } from '../git/trees.js';
import { kindOf } from '../languages/kinds.js';
import { hashOf } from '../text/hash.js';
import { asTheChange, BASE_VARIABLES } from './affected.js';
import type { Checkout, Preparation } from './checkouts.js';
import { keepReport, outcomeOfKept, type Shelf } from './reports.js';
import { runCommand, runWithReport, shellFor, type Shell, type ShellMaker } from './shell.js';
import type { Store } from './store.js';
import { watchReads, type Difference } from './unread.js';
import type { Spare, Worktrees } from './worktrees.js';

export interface CheckRequest {
  /** Names these checks in the log. */
  label: string;
  commit: string;
  /** The commit to run set-up on, if another one's will do. */
  setUpAt?: string;
  /** No other trial is expected to want its set-up. */
  isAlone?: boolean | undefined;
  checks: readonly Check[];
  /** Each outcome tells whether its check has read any of this. */
  watches?: Difference | undefined;
  /** Set if not all tests are to run. */
  only?: Shell['only'];
  /** The worktree is taken from it, and left in it. */
  spare?: Spare | undefined;
  /** We have put marks, a fault or a wrong expected value into the tree, which a linter may refuse. */
  isEdited?: boolean | undefined;
  /** The folder in which the code's marks are made. */
  marks?: string | undefined;
  /** In place of the usual time limit of a check. */
  commandMs?: number | undefined;
  /** Whether this is a failure that is worth a second run, to tell a flaky check from a broken one. */
  isWorthRepeating?: (outcome: Outcome) => boolean | Promise<boolean>;
  /** Whether the outcomes so far make the remaining checks pointless. */
  isOver?: (outcomes: readonly Outcome[]) => boolean | Promise<boolean>;
}

/** What running checks needs of the machine, and where their results are kept. */
export interface CheckRunner extends ShellMaker {
  repository: Repository;
  /** The default branch's. */
  config: Config;
  worktrees: Worktrees;
  /** By `checkKey`. */
  known: ReadonlyMap<string, CheckResult>;
  /** Failures that are no longer `known`, because an earlier job met them or a person asked for another try. */
  failedBefore: ReadonlyMap<string, CheckResult>;
  remember(result: CheckResult): void;
  /** A task examines one tree for its attempt, its review and its delivery, and searches it for gaps once. */
  searched?: Map<string, Pick<Outcomes, 'repeats' | 'search'>>;
  shelf: Shelf;
  store?: Store | undefined;
  /** In place of those that a commit asks for. */
  toolchains?: Terms['toolchains'];
  /** Both sides' outcomes, if other jobs have run this change's checks. */
  ranElsewhere?: (change: Change) => Promise<(Pick<Outcomes, 'base' | 'head'> & { afresh: Afresh }) | undefined>;
  log(label: string, line: string): void;
}

/** What reading a change needs. */
export type Reader = Pick<CheckRunner, 'repository' | 'redactor' | 'signal'>;

/** All the base's outcomes, with no stored one for these checks. */
export type Afresh = (names: readonly string[]) => Promise<readonly Outcome[]>;

/** The base and the terms of a change, and its head if there is one yet. */
export type Ground = Pick<Change, 'base' | 'reviewed' | 'terms' | 'baseTerms'> & Partial<Pick<Change, 'head'>>;

const MOST_REWRITTEN = 200;

/** A result is used again only if it was measured, and its tests were named, as they are now. */
const MEASURING = 2;

/** The settings go through their schema, which puts their keys in one order. */
export function conditionsOf(terms: Terms): string {
  const { sandbox, testReports, services, toolchains } = terms;
  const settings = [MEASURING, SandboxTerms.parse(sandbox), testReports, services, toolchains];
  return hashOf(commandsOf(terms) + JSON.stringify(settings)).slice(0, 12);
}

export const preparationFor = (
  runner: ShellMaker,
  { base, reviewed = base, terms, baseTerms }: Ground,
): Preparation => ({
  base: reviewed,
  setup: terms.setup,
  checks: terms.checks.map(({ command }) => command),
  shell: shellFor(runner, terms),
  ofBase: baseTerms && preparationFor(runner, { base: reviewed, terms: baseTerms }),
});

/** Runs that share a database, or the machine's ports, would disturb each other, and so take turns. */
export const sharesPorts = ({ sandbox }: Terms): boolean => !sandbox.enabled || sandbox.ports.length > 0;

/** Runs a commit's checks in order, unless its tree has been checked before. A check that did not run is never remembered. */
export async function runChecks(runner: CheckRunner, ground: Ground, request: CheckRequest): Promise<Outcome[]> {
  const { shelf } = runner;
  const { commit, checks, setUpAt = commit, isAlone, only, spare, isEdited, marks, commandMs } = request;
  const tree = await treeOf(runner.repository, commit);
  const shown = checks.some(picksAffected) ? await asTheChange(runner.repository, ground, commit) : undefined;
  const factsOf = (check: Check): Pick<CheckResult, 'name' | 'command' | 'commit' | 'tree' | 'conditions'> => {
    const choice = [only, picksAffected(check) && shown?.against].filter(Boolean);
    const conditions =
      conditionsOf(ground.terms) + (choice.length > 0 ? hashOf(JSON.stringify(choice)).slice(0, 12) : '');
    return { name: check.name, command: check.command, commit, tree, conditions };
  };
  const preparation = preparationFor(runner, ground);
  const outcomes: Outcome[] = [];
  /** The next check's first try, if that failed. */
  let firstTry: Outcome | undefined;
  const withoutHooks: WithoutHooks = new Map();
  let ended = checks.length === 0;
  const accept = async (outcome: Outcome): Promise<void> => {
    outcomes.push(outcome);
    ended = outcomes.length === checks.length || Boolean(await request.isOver?.(outcomes));
  };
  const getsSecondTry = async (outcome: Outcome): Promise<boolean> =>
    outcome.is === 'ran' ? Boolean(await request.isWorthRepeating?.(outcome)) : outcome.result.outcome === 'disturbed';

  const inOneWorktree = async (checkout: Checkout): Promise<void> => {
    const { shell } = preparation;
    const own = { only, isEdited, marks, env: shown && BASE_VARIABLES, timeoutMs: commandMs ?? shell.timeoutMs };
    const run = checkerIn(checkout, { ...shell, ...own }, withoutHooks);
    // What the earlier checks leave behind may be what this one needs, or what fails it.
    for (const earlier of checks.slice(0, outcomes.length)) await run(earlier);
    for (const check of checks.slice(outcomes.length)) {
      const ran = await run(check, request.watches);
      if (!ran) return;
      let outcome = outcomeOf({ ...factsOf(check), ...ran.result, notRun: checkout.notRun }, ran.report);
      if (!firstTry && (await getsSecondTry(outcome))) {
        firstTry = outcome;
        return;
      }
      const failedBefore = runner.failedBefore.get(checkKey(outcome.result));
      for (const earlier of [firstTry, failedBefore && (await outcomeOfKept(shelf, failedBefore))])
        if (earlier) outcome = afterFailure(earlier, outcome);
      firstTry = undefined;
      outcome = { ...shelved(shelf, outcome), isAsOnBase: ran.isAsOnBase };
      runner.log(request.label, `${check.name}: ${outcome.result.outcome}`);
      if (outcome.is === 'ran') runner.remember(outcome.result);
      await accept(outcome);
      if (ended) return;
    }
  };

  const isOver = (): boolean => ended;
  for (const check of checks) {
    const known = runner.known.get(checkKey(factsOf(check)));
    if (!known || isOver()) break;
    await accept(await outcomeOfKept(shelf, { ...known, name: check.name, commit }));
  }
  // A second try has a new worktree, so that nothing which the first one wrote can help it.
  const { worktrees } = runner;
  const at = shown?.commit ?? commit;
  const run = (): Promise<void> =>
    spare && !firstTry
      ? worktrees.reuse(spare, at, preparation, inOneWorktree, setUpAt)
      : worktrees.use(at, preparation, inOneWorktree, { setUpAt, isAlone, warms: commit === preparation.base });
  while (!isOver()) await (sharesPorts(ground.terms) ? worktrees.inTurn(run) : run());
  return outcomes;
}

/** A check that passes after it has failed on the same files is flaky, and keeps the output of its failure. */
function afterFailure(failure: Outcome, now: Outcome): Outcome {
  if (failure.is === 'not-run' || now.is === 'not-run') return now;
  const [first, second] = [reportIn(failure), reportIn(now)];
  const report = first && second && bothTries(first, second);
  const hasRecovered =
    !failure.passed ||
    (report && (report.tests.length > first.tests.length || report.tests.some(({ flaky }) => flaky)));
  const isFlaky = now.passed && hasRecovered;
  return outcomeOf(
    isFlaky ? { ...now.result, outcome: 'flaky', output: failure.result.output } : now.result,
    report ?? second,
  );
}

/** Puts the report on the shelf, and shortens the output of a check in which nothing failed. */
function shelved(shelf: Shelf, outcome: Outcome): Outcome {
  const report = reportIn(outcome);
  const result = { ...outcome.result, tests: report && keepReport(shelf, report) };
  // Its runner has tried a test again.
  if (result.outcome === 'passed' && report?.tests.some(({ flaky }) => flaky)) result.outcome = 'flaky';
  if (result.outcome === 'passed' && !result.tests?.failed)
    result.output = result.output.split('\n').slice(-10).join('\n');
  return { ...outcome, result };
}

/** The commands that may have failed because of the hooks that report tests, each with the tests that it reported then. */
type WithoutHooks = Map<string, TestReport | undefined>;

interface Ran {
  result: CommandResult & Pick<CheckResult, 'rewrote'>;
  report?: TestReport;
  isAsOnBase?: boolean;
}

/**
 * Runs one check after another in a worktree, and notes the tracked files that each is the first to change. A check has
 * no result if it must run again without the hooks.
 */
function checkerIn({ worktree, failedSetup }: Checkout, shell: Shell, withoutHooks: WithoutHooks) {
  const rewritten = new Set<string>();
  return async ({ command }: Check, watches?: Difference): Promise<Ran | undefined> => {
    if (failedSetup) {
      const why = failedSetup.outcome === 'timeout' ? 'it ran out of time' : failedSetup.why;
      return { result: { ...failedSetup, outcome: 'no-setup', why } };
    }
    const hasRead = watches && (await watchReads(worktree.folders.tree, watches));
    const { result, report, mayBeOurFault } = withoutHooks.has(command)
      ? { result: await runCommand(shell, worktree, command), report: withoutHooks.get(command) }
      : await runWithReport(shell, worktree, command);
    if (mayBeOurFault) {
      withoutHooks.set(command, report);
      return undefined;
    }
    const isAsOnBase = hasRead && !(await hasRead());
    const rewrote = (await worktree.rewritten()).filter((path) => !rewritten.has(path) && !isJournal(path));
    for (const path of rewrote) rewritten.add(path);
    // The list is cut short, and a rewritten test must stay in it.
    rewrote.sort((a, b) => Number(kindOf(b).startsWith('test')) - Number(kindOf(a).startsWith('test')));
    // It was a later part of the command that was not found.
    if (result.outcome === 'missing' && report?.tests.length) result.outcome = 'failed';
    return {
      result: { ...result, rewrote: rewrote.length > 0 ? rewrote.slice(0, MOST_REWRITTEN) : undefined },
      report,
      isAsOnBase,
    };
  };
}
