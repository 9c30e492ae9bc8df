// A trial is a tree, some checks and a choice of tests. Every run of a check is part of one.
import { placesIn, testsIn, type Mixed } from '../change/outcome.js';
import { mayBuild } from '../change/suites.js';
import type { Check } from '../change/terms.js';
import { commitTree, withEntries, type Entry } from '../git/trees.js';
import { preparationFor, runChecks, type CheckRequest, type CheckRunner, type Ground } from './check-runner.js';
import { withoutOthers, type Selection } from './selection.js';

export interface Trial extends Pick<CheckRequest, 'label' | 'isAlone' | 'isWorthRepeating' | 'isOver'> {
  commit: string;
  /** What is laid over that commit. */
  entries?: readonly Entry[];
  /** The builds that come before these run too, and have no outcome. */
  checks: readonly Check[];
  only?: Selection;
  /** The tests are the base's, and so are the commands that run them. */
  hasBaseChecks?: true;
  /** A commit with the same code and settings. What its set-up installed will do, unless that is a build. */
  setUpLike?: string;
}

/** Another commit whose set-up will do for a trial of `commit`. The head always gets its own. */
async function sharedSetup(
  runner: CheckRunner,
  ground: Ground,
  { commit: under, setUpLike }: Trial,
  commit: string,
): Promise<string | undefined> {
  const { worktrees } = runner;
  const { base, head } = ground;
  const preparation = preparationFor(runner, ground);
  const isOfSides = head && commit !== head && base === preparation.base && (under === base || under === head);
  if (isOfSides && (commit === base || setUpLike) && (await worktrees.fitsBothSides(head, preparation))) return head;
  return setUpLike && (await worktrees.installsOnly(setUpLike, preparation)) ? setUpLike : undefined;
}

/** Runs only the wanted tests, and the whole suites if that leaves any of them out. */
export async function runTrial(runner: CheckRunner, given: Ground, trial: Trial): Promise<Mixed> {
  const { terms, baseTerms = terms } = given;
  const ground = trial.hasBaseChecks ? { ...given, terms: { ...terms, checks: baseTerms.checks } } : given;
  const { repository } = runner;
  const { label, entries = [], only, isAlone, isOver } = trial;
  const isWanted = ({ name }: { name: string }): boolean => trial.checks.some((check) => check.name === name);
  const all = ground.terms.checks;
  const checks = all.slice(0, all.findLastIndex(isWanted) + 1).filter((check) => isWanted(check) || mayBuild(check));

  const whole = entries.length > 0 ? await withEntries(repository, trial.commit, entries) : trial.commit;
  const removals = only ? await withoutOthers(repository, whole, only) : [];
  const tree = removals.length > 0 ? await withEntries(repository, whole, removals) : whole;
  const commit = tree === trial.commit ? tree : await commitTree(repository, tree, [ground.base], `test: ${label}\n`);
  const setUpAt = (await sharedSetup(runner, ground, trial, commit)) ?? commit;
  const ran = await runChecks(runner, ground, {
    ...{ label, commit, checks, setUpAt, isAlone, isOver },
    isWorthRepeating: (outcome) => isWanted(outcome.result) && (trial.isWorthRepeating?.(outcome) ?? false),
  });
  const outcomes = ran.filter(({ result }) => isWanted(result));

  if (only && removals.length > 0 && !outcomes.some(({ result }) => result.outcome === 'timeout')) {
    const report = testsIn(outcomes);
    const reached = placesIn(report);
    const missed = [...only.wanted].filter((place) => !reached.has(place));
    const isShort = missed.length === only.wanted.size || missed.some((place) => only.known.has(place));
    if (isShort && !report.stoppedEarly) return runTrial(runner, ground, { ...trial, only: undefined });
  }
  return { outcomes, only: only?.wanted };
}
