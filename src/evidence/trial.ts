// A trial is a tree, some checks and a choice of tests. Every run of a check is part of one.
import { availableParallelism } from 'node:os';
import { posix } from 'node:path';
import { mutex } from '../async/mutex.js';
import { refusalsIn } from '../change/judge/new-tests.js';
import { placesIn, testsIn, withOnly, type Mixed, type Outcome } from '../change/outcome.js';
import { isGreen } from '../change/results.js';
import { mayBuild } from '../change/suites.js';
import type { Check } from '../change/terms.js';
import { commitTree, withEntries, type Entry } from '../git/trees.js';
import { roleOf } from '../project/ci/roles.js';
import { preparationFor, runChecks, type CheckRequest, type CheckRunner, type Ground } from './check-runner.js';
import { followed } from './commands-run.js';
import { askedOf, withoutOthers, type LeftOut, type Selection } from './selection.js';

export interface Trial extends Omit<CheckRequest, 'setUpAt' | 'only'> {
  /** What is laid over that commit. */
  entries?: readonly Entry[];
  /** The builds that come before these run too, and have no outcome. */
  checks: readonly Check[];
  only?: Selection;
  leftOut?: LeftOut;
  /** The tests are the base's, and so are the commands that run them. */
  hasBaseChecks?: true;
  /** A commit with the same code and settings. What its set-up installed will do, unless that is a build. */
  setUpLike?: string;
  /** Not even one that fits both sides will do. */
  hasOwnSetup?: true;
  /** It is not run again with all tests, though it has missed some that are wanted. */
  staysNarrow?: boolean;
}

/** Another commit whose set-up will do for a trial of `commit`. The head always gets its own. */
async function sharedSetup(
  runner: CheckRunner,
  ground: Ground,
  { commit: under, entries, setUpLike, marks }: Trial,
  commit: string,
): Promise<string | undefined> {
  const { worktrees } = runner;
  const { base, head } = ground;
  const preparation = preparationFor(runner, ground);
  if (marks) return (await worktrees.leavesCodeUnread(under, preparation)) ? under : undefined;
  if (!entries && under === head) return head;
  const isOfSides = head && commit !== head && base === preparation.base && (under === base || under === head);
  if (isOfSides && (commit === base || setUpLike) && (await worktrees.fitsBothSides(head, preparation))) return head;
  return setUpLike && (await worktrees.installsOnly(setUpLike, preparation)) ? setUpLike : undefined;
}

/** The wanted checks, with those before them that may leave something which they need. */
async function checksFor({ repository }: CheckRunner, all: readonly Check[], trial: Trial): Promise<Check[]> {
  const isWanted = ({ name }: Check): boolean => trial.checks.some((check) => check.name === name);
  const checks = all.slice(0, all.findLastIndex(isWanted) + 1).filter((check) => isWanted(check) || mayBuild(check));
  const inDoubt = checks.filter((check) => !isWanted(check) && !check.kind);
  const leavesNothing = (run: string): boolean => /^(test|lint|types|noise)$/.test(roleOf(run.replace(/^\S* /, '')));
  const idle = (await followed(repository, trial.commit, inDoubt)).filter(({ runs }) => runs.every(leavesNothing));
  return checks.filter(({ name }) => !idle.some((check) => check.name === name));
}

const missedIn = (outcomes: readonly Outcome[], { wanted }: Selection): string[] => {
  const reached = placesIn(testsIn(outcomes));
  return [...wanted].filter((place) => !reached.has(place));
};

/** Whether a whole run might get to wanted tests that this one did not. */
function isShort(outcomes: readonly Outcome[], only: Selection, removals: readonly Entry[]): boolean {
  if (outcomes.some(({ result }) => result.outcome === 'timeout')) return false;
  const { tests, unloaded, stoppedEarly } = testsIn(outcomes);
  // A harness of the project's own may have refused the names.
  if (stoppedEarly) return Boolean(only.byName) && unloaded.length === 0 && tests.every(({ failure }) => !failure);
  const missed = missedIn(outcomes, only);
  // A compiler that refuses a wanted file would do so again.
  const said = outcomes.flatMap(({ result }) => (isGreen(result) ? [] : result.output)).join('\n');
  const namesRemoved = removals.some(({ path }) => said.includes(`/${posix.parse(path).name}`));
  if (missed.some(refusalsIn(said)) && !namesRemoved) return false;
  return missed.length === only.wanted.size || missed.some((place) => only.known.has(place));
}

/** Runs only the wanted tests, and the whole suites if that leaves any of them out. */
export async function runTrial(runner: CheckRunner, given: Ground, trial: Trial): Promise<Mixed> {
  const { terms, baseTerms = terms } = given;
  const ground = trial.hasBaseChecks ? { ...given, terms: { ...terms, checks: baseTerms.checks } } : given;
  const { repository } = runner;
  const { label, entries = [], only, leftOut } = trial;
  const byName = only?.byName;
  const isWanted = ({ result }: Outcome): boolean => trial.checks.some(({ name }) => name === result.name);
  const asked = askedOf(only, leftOut);
  // A filter may let other tests through, or report them as skipped.
  const chosen = (outcome: Outcome): Outcome => (asked.isChosen ? withOnly(outcome, asked.isChosen) : outcome);
  const checks = await checksFor(runner, ground.terms.checks, trial);

  const whole = entries.length > 0 ? await withEntries(repository, trial.commit, entries) : trial.commit;
  const removals = only ? await withoutOthers(repository, whole, only, trial.checks) : (leftOut?.removals ?? []);
  const tree = removals.length > 0 ? await withEntries(repository, whole, removals) : whole;
  const commit = tree === trial.commit ? tree : await commitTree(repository, tree, [ground.base], `test: ${label}\n`);
  const setUpAt = trial.hasOwnSetup ? commit : ((await sharedSetup(runner, ground, trial, commit)) ?? commit);
  const narrowed = removals.length > 0 || byName ? only : undefined;
  const ran = await runChecks(runner, ground, {
    ...{ ...trial, commit, checks, setUpAt },
    only: narrowed
      ? { places: [...narrowed.wanted].sort(), names: byName?.names }
      : leftOut && { filters: leftOut.filters },
    isWorthRepeating: (outcome) => isWanted(outcome) && (trial.isWorthRepeating?.(chosen(outcome)) ?? false),
    isOver(sofar) {
      const outcomes = sofar.filter(isWanted).map(chosen);
      return (!only || missedIn(outcomes, only).length === 0) && (trial.isOver?.(outcomes) ?? false);
    },
  });
  const outcomes = ran.filter(isWanted).map(chosen);
  const needsAll = narrowed
    ? isShort(outcomes, narrowed, removals)
    : leftOut && ran.filter(isWanted).some(leftOut.isShort);
  if (needsAll && !trial.staysNarrow)
    return runTrial(runner, ground, { ...trial, only: undefined, leftOut: undefined });
  return { outcomes, ...asked };
}

/** For mixtures. The base and the head take no slot, since one may wait for the other. */
export const onFreeCore = mutex(availableParallelism());
