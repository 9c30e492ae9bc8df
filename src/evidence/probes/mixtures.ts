// Each probe looks at what has run so far, and asks for one more trial: a mixture of the base and the head.
import type { Change } from '../../change/change.js';
import { failsOnOldCode } from '../../change/judge/new-tests.js';
import { breakage, olderFiles } from '../../change/judge/old-tests.js';
import { namesTests, outcomeFor, placesIn, testsIn, type Outcome, type Outcomes } from '../../change/outcome.js';
import { suitesOf } from '../../change/suites.js';
import type { TestResult } from '../../change/test-report.js';
import { storeBlob } from '../../git/trees.js';
import { placeOfTests } from '../../languages/places.js';
import type { CheckRunner } from '../check-runner.js';
import { newTestsIn, type NewTests, type ReadChange } from '../read.js';
import type { Trial } from '../trial.js';

export interface SoFar {
  change: Change;
  reading: ReadChange;
  outcomes: Outcomes;
}

const MOST_UNCHANGED_FILES = 20;

/** Nothing can be learnt from a mixture if the tests did not run on the head. */
function suitesIn({ change, reading, outcomes: { head } }: SoFar): Trial['checks'] {
  const suites = reading.hasCode && change.terms.crossRuns ? suitesOf(change.terms.checks, head) : [];
  return suites.filter(({ name }) => outcomeFor(name, head)?.is === 'ran');
}

/** The suites and the tests of those `places` that have any. Where none has, any test may be concerned. */
function narrowedTo(sofar: SoFar, places: readonly string[], suites = suitesIn(sofar)): Pick<Trial, 'checks' | 'only'> {
  const { base, head } = sofar.outcomes;
  const placesOf = (outcomes: readonly Outcome[]): Set<string> => placesIn(testsIn(outcomes));
  const known = placesOf([...base, ...head]);
  const wanted = new Set(places.filter((place) => known.has(place)));
  const checks = suites.filter(({ name }) =>
    [...placesOf([base, head].flatMap((side) => outcomeFor(name, side) ?? []))].some((place) => wanted.has(place)),
  );
  return checks.length > 0 ? { checks, only: { wanted, known } } : { checks: suites };
}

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

/** Not due if the change only adds test files: the head's own checks have then run the base's tests as they were. */
export function oldTestsOnNewCode(sofar: SoFar): Trial | undefined {
  const { change, reading, outcomes } = sofar;
  const files = olderFiles(reading);
  const suites = oldSuitesIn(sofar);
  if (files.length + reading.replaced.length === 0 || suites.length === 0) return undefined;
  const onBase = placesIn(testsIn(outcomes.base));
  // A helper or a fixture may be used by any test.
  const isNarrow =
    reading.replaced.length === 0 && files.every(({ place, isConfig }) => !isConfig && onBase.has(place));
  const choice = narrowedTo(sofar, isNarrow ? files.map(({ place }) => place) : [], suites);
  return {
    ...choice,
    label: 'old tests, new code',
    hasBaseChecks: true,
    commit: change.base,
    entries: reading.halves.code.map(({ entry }) => entry),
    setUpLike: setUpLike(sofar, change.head),
    isWorthRepeating(outcome) {
      const { tests, failsWhole } = breakage(outcomes.base, outcome, choice.only?.wanted);
      return failsWhole || tests.length > 0;
    },
  };
}

export function newTestsOnOldCode(sofar: SoFar): Trial | undefined {
  const { change, reading } = sofar;
  if (reading.testFiles.length === 0 || suitesIn(sofar).length === 0) return undefined;
  const places = reading.testFiles.flatMap(({ place, status }) => (status === 'deleted' ? [] : place));
  return {
    ...narrowedTo(sofar, places),
    label: 'new tests, old code',
    commit: change.base,
    entries: reading.halves.tests.map(({ entry }) => entry),
    setUpLike: setUpLike(sofar, change.base),
  };
}

/** A test that failed on the old code may have lacked only a package that the change installs. */
export function newPackagesOnOldCode(sofar: SoFar): Trial | undefined {
  const { reading, outcomes } = sofar;
  const trial = reading.packages.length > 0 && failsOnOldCode(reading, outcomes) ? newTestsOnOldCode(sofar) : undefined;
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
  const { canary, sourceOf } = whole.length > 0 ? await newTestsIn(runner, [...whole, ...others]) : reading;
  if (canary.length === 0) return undefined;

  const modes = new Map(reading.halves.tests.map(({ path, entry }) => [path, entry.mode]));
  const entries = [];
  for (const { path, text } of canary) {
    runner.signal.throwIfAborted();
    entries.push({ path, mode: modes.get(path), blob: await storeBlob(runner.repository, text) });
  }
  const places = canary.map(({ path }) => placeOfTests(path));
  const { head } = change;
  return {
    ...narrowedTo(sofar, places),
    label: 'canary',
    commit: head,
    entries,
    setUpLike: setUpLike(sofar, head),
    sourceOf,
  };
}
