// Each probe looks at what has run so far, and asks for one more trial: a mixture of the base and the head.
import type { Change } from '../../change/change.js';
import { candidatesOf, failedOn, failsOnOldCode, mayHaveNewData } from '../../change/judge/new-tests.js';
import { breakage, olderFiles } from '../../change/judge/old-tests.js';
import {
  namesTests,
  outcomeFor,
  placesIn,
  reportIn,
  testsIn,
  testsThat,
  wasAskedFor,
  type Outcome,
  type Outcomes,
} from '../../change/outcome.js';
import type { Candidate } from '../../change/proof.js';
import { suitesOf } from '../../change/suites.js';
import { keyOf } from '../../change/test-id.js';
import type { TestResult } from '../../change/test-report.js';
import { storeBlob } from '../../git/trees.js';
import { placeOfTests } from '../../languages/kinds.js';
import type { CheckRunner } from '../check-runner.js';
import { newTestsIn, type NewTests, type ReadChange } from '../read.js';
import { askedOf, type ByName } from '../selection.js';
import type { Trial } from '../trial.js';
import { byName, editsIn, ranOnHead, steadyIn } from './concerned.js';
import { leavingOut } from './left-out.js';

export interface SoFar {
  change: Change;
  reading: ReadChange;
  outcomes: Outcomes;
}

export type Choice = Pick<Trial, 'checks' | 'only' | 'leftOut'>;

const MOST_UNCHANGED_FILES = 20;

/** Nothing can be learnt from a mixture if the tests did not run on the head. */
export function suitesIn({ change, reading, outcomes: { head } }: SoFar): Trial['checks'] {
  const suites = reading.hasCode && change.terms.crossRuns ? suitesOf(change.terms.checks, head) : [];
  return suites.filter(({ name }) => outcomeFor(name, head)?.is === 'ran');
}

/** The suites and the tests of those `places` that have any. Where none has, any test may be concerned. */
function narrowedTo(sofar: SoFar, places: readonly string[], named?: ByName, suites = suitesIn(sofar)): Choice {
  const { base, head, untried = [] } = sofar.outcomes;
  const placesOf = (outcomes: readonly Outcome[]): Set<string> => placesIn(testsIn(outcomes));
  const known = new Set([...placesOf([...base, ...head]), ...untried]);
  const wanted = new Set(places.filter((place) => known.has(place)));
  const checks = suites.filter(({ name }) =>
    [...placesOf([base, head].flatMap((side) => outcomeFor(name, side) ?? []))].some((place) => wanted.has(place)),
  );
  return checks.length > 0 ? { checks, only: { wanted, known, byName: named } } : { checks: suites };
}

/**
 * CI may run the same tests several times, with other flags. Once each test that `matters` has failed, the checks that
 * remain can add nothing. One that has passed may still fail there, as under a race detector.
 */
function haveAllFailed(
  { outcomes: { head } }: SoFar,
  { checks, only, leftOut }: Choice,
  tried: readonly Outcome[],
  { matters, failed }: { matters: (test: TestResult) => boolean; failed: readonly TestResult[] },
): boolean {
  // A test whose subtest fails may not be listed itself.
  const keys = new Set(
    failed
      .flatMap((test) => [test, ...test.path.map((_, at) => ({ file: test.file, path: test.path.slice(0, at) }))])
      .map(keyOf),
  );
  const isOpen = (test: TestResult): boolean =>
    test.outcome === 'passed' && wasAskedFor(askedOf(only, leftOut), test) && matters(test) && !keys.has(keyOf(test));
  const later = checks.filter(({ name }) => !outcomeFor(name, tried));
  return failed.length > 0 && later.every(({ name }) => reportIn(outcomeFor(name, head))?.tests.some(isOpen) === false);
}

const pathsOfTests = ({ testFiles }: ReadChange): string[] =>
  testFiles.flatMap(({ path, status }) => (status === 'deleted' ? [] : path));

const setUpLike = ({ reading }: SoFar, side: string): string | undefined =>
  reading.testFiles.some(({ isConfig }) => isConfig) ? undefined : side;

/** The base's own: also those that name no tests, and those that the change takes out. */
function oldSuitesIn(sofar: SoFar): Trial['checks'] {
  const { change, reading, outcomes } = sofar;
  const { terms, baseTerms = terms } = change;
  if (!reading.hasCode || !terms.crossRuns) return [];
  const suites = [...suitesIn(sofar), ...suitesOf(baseTerms.checks, outcomes.base)].map(({ name }) => name);
  return baseTerms.checks.filter(
    ({ name, kind }) => (kind === 'test' || suites.includes(name)) && outcomeFor(name, outcomes.head)?.is !== 'not-run',
  );
}

/** Not due where the change only adds tests: the head's own checks have then run the base's tests as they were. */
export async function oldTestsOnNewCode({ repository, signal }: CheckRunner, sofar: SoFar): Promise<Trial | undefined> {
  const { change, reading, outcomes } = sofar;
  const { terms, baseTerms = terms } = change;
  const files = olderFiles(reading);
  const suites = oldSuitesIn(sofar);
  if (files.length + reading.replaced.length === 0 || suites.length === 0) return undefined;
  const onBase = placesIn(testsIn(outcomes.base));
  // A helper or a fixture may be used by any test.
  const isNarrow =
    reading.replaced.length === 0 && files.every(({ place, isConfig }) => !isConfig && onBase.has(place));
  const edits = await editsIn(isNarrow ? reading.halves.tests : [], signal);
  const hasRun = ranOnHead(outcomes, { base: baseTerms.checks, head: terms.checks });
  const open = files.filter(({ path, place }) => edits.get(path)?.touches !== 'new-tests' || !hasRun(place));
  if (isNarrow && open.length === 0) return undefined;

  // The other files of a folder may use what stands outside the tests of this one.
  const isContained = open.every(({ path, place }) => path === place || edits.get(path)?.touches !== 'more');
  const paths = open.map(({ path }) => path);
  const named = isContained ? byName(outcomes, paths, edits) : undefined;
  const concernsAll = reading.replaced.length > 0 || files.some(({ isConfig }) => isConfig);
  const choice: Choice =
    (await leavingOut(repository, sofar, 'base', concernsAll ? [] : paths, suites)) ??
    narrowedTo(sofar, isNarrow ? open.map(({ place }) => place) : [], named, suites);
  return {
    ...choice,
    label: 'old tests, new code',
    hasBaseChecks: true,
    commit: change.base,
    entries: reading.halves.code.map(({ entry }) => entry),
    setUpLike: setUpLike(sofar, change.head),
    isWorthRepeating(outcome) {
      const { tests, failsWhole } = breakage(outcomes.base, outcome, askedOf(choice.only, choice.leftOut));
      return failsWhole || tests.length > 0;
    },
  };
}

export async function newTestsOnOldCode({ repository, signal }: CheckRunner, sofar: SoFar): Promise<Trial | undefined> {
  const { change, reading, outcomes } = sofar;
  if (reading.testFiles.length === 0 || suitesIn(sofar).length === 0) return undefined;
  const paths = pathsOfTests(reading);
  const hasNewData = mayHaveNewData(reading);
  const named = hasNewData ? undefined : byName(outcomes, paths, await editsIn(reading.halves.tests, signal));
  const choice: Choice =
    (await leavingOut(repository, sofar, 'head', paths, suitesIn(sofar))) ??
    narrowedTo(sofar, paths.map(placeOfTests), named);
  const isSteady = steadyIn(outcomes);
  return {
    ...choice,
    label: 'new tests, old code',
    commit: change.base,
    entries: reading.halves.tests.map(({ entry }) => entry),
    setUpLike: setUpLike(sofar, change.base),
    isOver: (tried) =>
      haveAllFailed(sofar, choice, tried, {
        matters: (test) => hasNewData || !isSteady(test) || reading.sourceOf(test) !== undefined,
        failed: failedOn(reading, outcomes, { ...askedOf(choice.only, choice.leftOut), outcomes: [...tried] }).map(
          ({ test }) => test,
        ),
      }),
  };
}

/** The tests that the change writes, and those that have `proved` it. Undefined if they cannot be run apart from the rest. */
export async function testsOfChange(
  { signal }: CheckRunner,
  sofar: SoFar,
  proved: readonly TestResult[],
): Promise<Choice | undefined> {
  const { reading, outcomes } = sofar;
  const paths = pathsOfTests(reading);
  const places = [...paths.map(placeOfTests), ...proved.flatMap(({ file }) => file ?? [])];
  const named = byName(outcomes, paths, await editsIn(reading.halves.tests, signal));
  const choice = narrowedTo(sofar, places, named && proved.every(named.isChosen) ? named : undefined);
  return choice.only && choice;
}

/** The same, for repeating a proof where tests can only be left out. Undefined for any other runner. */
export async function leavingOthersOut(
  { repository }: CheckRunner,
  sofar: SoFar,
  proved: readonly TestResult[],
): Promise<Choice | undefined> {
  const choice = await leavingOut(repository, sofar, 'head', pathsOfTests(sofar.reading), suitesIn(sofar));
  if (!choice) return undefined;
  return choice.leftOut && proved.every(choice.leftOut.isChosen)
    ? choice
    : { checks: suitesIn(sofar), leftOut: undefined };
}

/** Without the checks that only run the same tests again, with other flags. */
export function onceEachIn({ outcomes: { head } }: SoFar, choice: Choice): Choice {
  const { checks, only } = choice;
  const seen = new Set<string>();
  const addsTest = ({ name }: Choice['checks'][number]): boolean => {
    const tests = reportIn(outcomeFor(name, head))?.tests ?? [];
    const { size } = seen;
    for (const test of tests) if (test.outcome === 'passed' && wasAskedFor(askedOf(only), test)) seen.add(keyOf(test));
    return seen.size > size;
  };
  const fewer = checks.filter(addsTest);
  return only && fewer.length > 0 ? { ...choice, checks: fewer } : choice;
}

/** A test that failed on the old code may have lacked only a package that the change installs. */
export async function newPackagesOnOldCode(runner: CheckRunner, sofar: SoFar): Promise<Trial | undefined> {
  const { reading, outcomes } = sofar;
  const isDue = reading.packages.length > 0 && failsOnOldCode(reading, outcomes);
  const trial = isDue ? await newTestsOnOldCode(runner, sofar) : undefined;
  const entries = [...(trial?.entries ?? []), ...reading.packages];
  return trial && { ...trial, label: 'new tests and packages, old code', entries, setUpLike: undefined };
}

/** The head, with one expected value of each new test made wrong. A `mended` test was red on the base, and counts as new. */
export async function canaryOnNewCode(
  runner: CheckRunner,
  sofar: SoFar,
  mended: readonly TestResult[],
): Promise<(Trial & Pick<NewTests, 'sourceOf'>) | undefined> {
  const { change, reading, outcomes } = sofar;
  if (!namesTests(outcomes.head) || suitesIn(sofar).length === 0) return undefined;
  const paths = [...new Set(mended.flatMap(({ file }) => file ?? []))].slice(0, MOST_UNCHANGED_FILES);
  const texts = await runner.repository.blobs(paths.map((path) => `${change.head}:${path}`));
  const whole = paths.flatMap((path, at) => (texts[at] ? [{ path, after: texts[at].toString() }] : []));
  const others = reading.sources.filter(({ path }) => !whole.some((file) => file.path === path));
  const { canary, sourceOf } =
    whole.length > 0 ? await newTestsIn(runner, [...whole, ...others], reading.renamed) : reading;
  // The judge asks for the canary only of a test that fails on the old code.
  const isAskedFor = ({ test }: Candidate): boolean => sourceOf(test)?.kind === 'canary';
  if (canary.length === 0 || (outcomes.newTests && !candidatesOf(reading, outcomes, mended).some(isAskedFor)))
    return undefined;

  const modes = new Map(reading.halves.tests.map(({ path, entry }) => [path, entry.mode]));
  const entries = [];
  for (const { path, text } of canary) {
    runner.signal.throwIfAborted();
    entries.push({ path, mode: modes.get(path), blob: await storeBlob(runner.repository, text) });
  }
  const files = canary.map(({ path }) => path);
  const named = byName(outcomes, files, await editsIn(reading.halves.tests, runner.signal));
  const choice: Choice =
    (await leavingOut(runner.repository, sofar, 'head', files, suitesIn(sofar))) ??
    narrowedTo(sofar, files.map(placeOfTests), named);
  const { head } = change;
  return {
    ...choice,
    label: 'canary',
    isEdited: true,
    commit: head,
    entries,
    setUpLike: setUpLike(sofar, head),
    sourceOf,
    isOver: (tried) =>
      haveAllFailed(sofar, choice, tried, {
        matters: (test) => sourceOf(test)?.kind === 'canary',
        failed: testsThat('failed', tried),
      }),
  };
}
