// The new tests should fail on the old code. The canary then shows whether they can fail on the new code at all.
import {
  outcomeFor,
  placesIn,
  reportIn,
  testsIn,
  testsThat,
  wasAskedFor,
  type Mixed,
  type Outcome,
  type Outcomes,
  type Written,
} from '../outcome.js';
import type { Candidate } from '../proof.js';
import { placesAbsentOn, type Reading } from '../reading.js';
import { differenceOf, NO_TESTS } from '../test-difference.js';
import { UNEDITED } from '../test-edits.js';
import { byKey, keyOf } from '../test-id.js';
import type { TestResult } from '../test-report.js';

const NO_CAUSE = { cause: 'other', message: '' } as const;
const REFUSAL = /(?<![\w./-])([\w./-]+\.\w+)[:(]\[?\d/g;

/** No language raises these for a missing name. Node gives the errors of the system a code. */
const RAISED_ON_PURPOSE =
  /^(java\.lang\.)?(Error(?!: E[A-Z]+\b| \[ERR_)|(Runtime|IllegalState)?Exception|(Runtime|Standard|Value)Error)\b/;

/** A helper that throws at a wrong result is the test's assertion. */
const causeIn = ({ failure = NO_CAUSE }: Partial<TestResult> = {}): Candidate['failure'] =>
  failure.cause === 'other' && RAISED_ON_PURPOSE.test(failure.message) ? { ...failure, cause: 'assertion' } : failure;

const stemOf = (path: string): string => path.replace(/.*\/|\.\w+$/g, '');

/** A compiler that runs before the tests names the file that it refuses, with a line. */
export function refusalsIn(output: string): (file: string) => boolean {
  const refused = new Set(Array.from(output.matchAll(REFUSAL), ([, path = '']) => stemOf(path)));
  return (file) => refused.has(stemOf(file));
}

/** Whether a test may fail on the old code although it is not new, since its data or a helper has changed. */
export function mayHaveNewData({ written, testFiles }: Reading): boolean {
  const withNewTests = new Set(written.map(({ file }) => file));
  return testFiles.some(({ path }) => !withNewTests.has(path));
}

/** The tests that pass on the head, and that failed in one check on the old code. Those whose file did not load are among them. */
function failedIn(reading: Reading, { base, head }: Outcomes, tried: Outcome, mixed: Mixed): Candidate[] {
  const { sourceOf, edits } = reading;
  const { name, output } = tried.result;
  const now = reportIn(outcomeFor(name, head));
  if (tried.is === 'not-run' || !now) return [];
  const old = reportIn(tried) ?? NO_TESTS;
  const olds = byKey(old.tests.filter(({ outcome }) => outcome === 'failed'));
  const inTree = now.tests.filter((test) => wasAskedFor(mixed, test));
  const { fixed, added } = differenceOf(old, { ...now, tests: inTree }, UNEDITED);

  const reached = placesIn(old);
  const unloaded = new Map([
    ...[...placesAbsentOn('base', reading)].map((place) => [place, 'The old code has no such module.'] as const),
    ...old.unloaded.map(({ file, message }) => [file, message] as const),
  ]);
  const isRefused = refusalsIn(output);
  const wasRefused = (file: string): boolean => !tried.passed && !reached.has(file) && isRefused(file);
  const onBase = differenceOf(reportIn(outcomeFor(name, base)) ?? NO_TESTS, now, edits);
  const notPassedBefore = new Set([...onBase.added, ...onBase.fixed]);
  // An old test that only shares its file with a missing name, or fails by chance, says nothing about the change.
  const isNew = (test: TestResult): boolean => notPassedBefore.has(test) || sourceOf(test) !== undefined;
  const hasNewData = mayHaveNewData(reading);
  const failed = fixed
    .map((test) => ({ test, failure: causeIn(olds.get(keyOf(test))) }))
    .filter(({ test, failure }) => isNew(test) || (hasNewData && failure.cause !== 'missing-name'));
  const notLoaded = added.flatMap((test): Candidate[] => {
    const { file = '' } = test;
    const message = unloaded.get(file) ?? (wasRefused(file) ? output.slice(-1_000) : undefined);
    return message !== undefined && test.outcome === 'passed' && isNew(test)
      ? [{ test, failure: { cause: 'missing-name', message } }]
      : [];
  });
  return [...failed, ...notLoaded];
}

export const failedOn = (reading: Reading, outcomes: Outcomes, mixed: Mixed | undefined): Candidate[] =>
  mixed?.outcomes.flatMap((tried) => failedIn(reading, outcomes, tried, mixed)) ?? [];

/** Whether a package that the old code lacks could be why it failed there. */
const mayLackPackage = ({ failure }: Candidate): boolean =>
  failure.cause === 'missing-name' || failure.cause === 'other';

export const failsOnOldCode = (reading: Reading, outcomes: Outcomes): boolean =>
  failedOn(reading, outcomes, outcomes.newTests).length > 0;

/** How each test's source did with a wrong value. Of the cases of one table, only some may have that value. */
function canaryResults({ head, canary }: Outcomes): Map<Written, 'red' | 'green'> {
  const results = new Map<Written, 'red' | 'green'>();
  const failedAnyway = byKey(testsThat('failed', head));
  for (const test of testsIn(canary?.outcomes ?? []).tests) {
    const source = test.outcome !== 'skipped' && !failedAnyway.has(keyOf(test)) && canary?.sourceOf(test);
    if (source && source.kind === 'canary' && results.get(source) !== 'red')
      results.set(source, test.outcome === 'failed' ? 'red' : 'green');
  }
  return results;
}

/** By key: the tests that a repeat has seen fail on the head, or pass on the old code in every check that ran them. */
function waveringIn({ repeats: { old = [], head = [] } = {} }: Outcomes): Map<string, Candidate['wavers']> {
  const keysIn = (run: Mixed, outcome: TestResult['outcome']): string[] => testsThat(outcome, run.outcomes).map(keyOf);
  const passed = old.flatMap((run) => {
    const failed = new Set(keysIn(run, 'failed'));
    return keysIn(run, 'passed').filter((key) => !failed.has(key));
  });
  return new Map<string, Candidate['wavers']>([
    ...passed.map((key) => [key, 'old'] as const),
    ...head.flatMap((run) => keysIn(run, 'failed')).map((key) => [key, 'head'] as const),
  ]);
}

/** The tests that fail on the old code and pass on the new. `mended` are those that failed on the base itself. */
export function candidatesOf(reading: Reading, outcomes: Outcomes, mended: readonly TestResult[]): Candidate[] {
  const { base, newTests, newPackages, canary } = outcomes;
  const onBase = byKey(testsThat('failed', base));
  const wasTried = (test: TestResult): boolean => newTests !== undefined && wasAskedFor(newTests, test);
  const withPackages = new Map(failedOn(reading, outcomes, newPackages).map((each) => [keyOf(each.test), each]));
  const passWithPackages = byKey(testsThat('passed', newPackages?.outcomes));
  const all = [
    ...mended.filter((test) => !wasTried(test)).map((test) => ({ test, failure: causeIn(onBase.get(keyOf(test))) })),
    ...failedOn(reading, outcomes, newTests).map((each) => {
      const key = keyOf(each.test);
      const isInDoubt = newPackages !== undefined && mayLackPackage(each);
      if (passWithPackages.has(key) || (isInDoubt && !withPackages.has(key))) return { ...each, needsPackage: true };
      return (isInDoubt && withPackages.get(key)) || each;
    }),
  ];

  const results = canaryResults(outcomes);
  const wavering = waveringIn(outcomes);
  return [...new Map(all.map((each) => [keyOf(each.test), each])).values()].map((found) => {
    const each = { ...found, wavers: wavering.get(keyOf(found.test)) };
    const source = (canary ?? reading).sourceOf(each.test);
    if (source?.kind !== 'empty') return { ...each, canary: source && results.get(source) };
    return { ...each, empty: { why: source.why ?? '', seemsUnfailing: source.seemsUnfailing ?? false } };
  });
}
