// A cross-run lays one half of a change, its tests or its code, over the base, and runs the tests concerned on that.
import type { Change } from '../change/change.js';
import { isGreen, type CheckResult } from '../change/results.js';
import type { Check } from '../change/terms.js';
import { mergeReports } from '../change/test-difference.js';
import type { TestEdits } from '../change/test-edits.js';
import type { TestReport } from '../change/test-report.js';
import { commitTree, withEntries, type Entry } from '../git/trees.js';
import { mayBuild, preparationFor, runChecks, type CheckRunner } from './check-runner.js';
import { changedFiles, testEditsIn } from './edited-files.js';
import { halvesOf, type Halves } from './halves.js';
import type { HeadChecks } from './head-checks.js';
import { reportOf, reportsOf } from './reports.js';
import { placesIn, withoutOthers } from './selection.js';

/** A check that runs tests, with how it did on both sides. */
interface Suite {
  check: Check;
  base: CheckResult;
  head: CheckResult;
  before?: TestReport;
  now?: TestReport;
}

/** A change whose checks have run, taken apart for its cross-runs. */
export interface Crossing {
  runner: CheckRunner;
  change: Change;
  head: HeadChecks;
  halves: Halves;
  edits: TestEdits;
  suites: Suite[];
  /** The files and folders that have tests, on either side. */
  places: Set<string>;
}

/** The check to use where none reports single tests. */
export const testCheckOf = (checks: readonly Check[]): Check | undefined =>
  checks.find(({ name }) => /^tests?$/i.test(name)) ??
  checks.find(({ kind }) => kind === 'test') ??
  checks.find(({ name }) => /test|spec|unit/i.test(name)) ??
  checks.find(({ command }) => /\S.*\b(tests?|spec)\b|pytest|jest|vitest|mocha|rspec|unittest/.test(command));

export async function crossingOf(runner: CheckRunner, change: Change, head: HeadChecks): Promise<Crossing> {
  const { repository, shelf } = runner;
  const named = testCheckOf(change.terms.checks);
  const suites: Suite[] = [];
  for (const [at, compared] of head.checks.entries()) {
    const check = change.terms.checks[at];
    const [before, now] = await Promise.all([reportOf(shelf, compared.base), reportOf(shelf, compared.head)]);
    if (check && (now ?? check === named))
      suites.push({ check, base: compared.base, head: compared.head, before, now });
  }
  const places = placesIn(mergeReports(suites.flatMap(({ before, now }) => [before ?? [], now ?? []].flat())));
  const files = await changedFiles(repository, change);
  const halves = await halvesOf(
    repository,
    change,
    files,
    [...places].some((place) => place.endsWith('.rs')),
  );
  return { runner, change, head, halves, edits: testEditsIn(files), suites, places };
}

interface Mixture {
  label: string;
  /** The commit that `entries` are laid over. */
  onto: string;
  entries: readonly Entry[];
  /** The side whose code the mixture has. What set-up made from that side will do, unless it is a build. */
  code: string;
  /** The places whose tests are concerned. Undefined means all. */
  wanted?: ReadonlySet<string>;
  shouldRerun?: (result: CheckResult) => boolean | Promise<boolean>;
}

export interface CrossRun {
  /** The first suite that failed, or else the last one. */
  result: CheckResult;
  suites: Suite[];
  report?: TestReport;
  /** The places that ran. Undefined means all. */
  places?: ReadonlySet<string>;
}

/** Runs only the wanted tests, and the whole suites if that leaves any of them out. */
export async function runMixture(crossing: Crossing, mixture: Mixture): Promise<CrossRun> {
  const { runner, change, halves, places } = crossing;
  const { label, onto, entries, wanted, shouldRerun = () => false } = mixture;
  const holdsWanted = ({ before, now }: Suite): boolean =>
    [before, now].some((report) => report && [...placesIn(report)].some((place) => wanted?.has(place)));
  const suites = wanted ? crossing.suites.filter(holdsWanted) : crossing.suites;
  const { checks: all } = change.terms;
  const last = all.findLastIndex((check) => suites.some((suite) => suite.check === check));
  const isSuite = ({ name }: { name: string }): boolean => suites.some(({ check }) => check.name === name);
  const checks = all.slice(0, last + 1).filter((check) => isSuite(check) || mayBuild(check));

  const whole = await withEntries(runner.repository, onto, entries);
  const removals = wanted ? await withoutOthers(runner.repository, whole, places, wanted) : [];
  const tree = removals.length > 0 ? await withEntries(runner.repository, whole, removals) : whole;
  const commit = await commitTree(runner.repository, tree, [change.base], `test: ${label}\n`);
  const sharesSetup =
    !halves.tests.some(({ isConfig }) => isConfig) &&
    (await runner.worktrees.installsOnly(mixture.code, preparationFor(runner, change)));
  const request = { label, commit, setUpAt: sharesSetup ? mixture.code : commit, checks };
  const ran = await runChecks(runner, change, {
    ...request,
    shouldRerun: (each) => isSuite(each) && shouldRerun(each),
  });

  const results = ran.filter(isSuite);
  const reports = await reportsOf(runner.shelf, results);
  const report = reports.length > 0 ? mergeReports(reports) : undefined;
  const reached = report ? placesIn(report) : new Set();
  const isComplete = report && (report.stoppedEarly || [...(wanted ?? [])].every((place) => reached.has(place)));
  if (removals.length > 0 && !isComplete) return runMixture(crossing, { ...mixture, wanted: undefined });
  const result = results.find((each) => !isGreen(each)) ?? results.at(-1);
  if (!result) throw new Error(`No check ran with the ${label}.`);
  return { result, suites, report, places: wanted };
}
