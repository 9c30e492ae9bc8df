// The new tests should fail on the old code. The canary then shows whether they can fail on the new code at all.
import { locate, makeCanary } from '../canary/canary.js';
import { proofBy, type Candidate, type Proof } from '../change/proof.js';
import { isGreen, type CheckResult } from '../change/results.js';
import { differenceOf, mergeReports, NO_TESTS } from '../change/test-difference.js';
import { TestEdits, type EditedFile } from '../change/test-edits.js';
import type { TestReport, TestResult } from '../change/test-report.js';
import { storeBlob } from '../git/trees.js';
import { runMixture, type Crossing, type CrossRun } from './cross-runs.js';
import { hasCode } from './halves.js';
import { placeOf } from './selection.js';

const UNEDITED = new TestEdits([]);
const MOST_UNCHANGED_FILES = 20;

const headReport = ({ suites }: Pick<Crossing, 'suites'>): TestReport =>
  mergeReports(suites.flatMap(({ now }) => now ?? []));

/** The places of the changed tests. Undefined if a changed file may concern any test, or no test names its file. */
function placesConcerned({ halves, places }: Crossing): Set<string> | undefined {
  const written = halves.tests.filter(({ entry }) => entry.blob);
  const wanted = new Set(written.flatMap(({ path }) => placeOf(path, places) ?? []));
  return wanted.size > 0 ? wanted : undefined;
}

/** Undefined if there is nothing to run. */
export async function runNewTests(crossing: Crossing): Promise<CrossRun | undefined> {
  const { change, halves, suites } = crossing;
  if (!change.terms.crossRuns || suites.length === 0 || halves.tests.length === 0 || !hasCode(halves)) return undefined;
  const entries = halves.tests.map(({ entry }) => entry);
  const wanted = placesConcerned(crossing);
  return runMixture(crossing, { label: 'new tests, old code', onto: change.base, entries, code: change.base, wanted });
}

/** The tests that pass on the head, and failed on the base or in `run`. Those whose file did not load are among them. */
export async function candidatesOf(crossing: Crossing, run: CrossRun | undefined): Promise<Candidate[]> {
  const { head, suites, edits } = crossing;
  const before = mergeReports(suites.flatMap((suite) => suite.before ?? []));
  const failureIn = (report: TestReport, { name, file }: TestResult): Candidate['failure'] =>
    report.tests.find((test) => test.name === name && test.file === file && test.failure)?.failure ?? {
      cause: 'other',
      message: '',
    };
  const wasRun = ({ file = '' }: TestResult): boolean => run !== undefined && (run.places?.has(file) ?? true);
  const candidates = (head.tests?.fixed ?? [])
    .filter((test) => !wasRun(test))
    .map((test) => ({ test, failure: failureIn(before, test) }));
  if (!run) return candidates;

  const now = headReport(run);
  const old = run.report ?? NO_TESTS;
  const { fixed, added } = differenceOf(old, { ...now, tests: now.tests.filter(wasRun) }, UNEDITED);
  candidates.push(...fixed.map((test) => ({ test, failure: failureIn(old, test) })));
  if (added.length === 0 || (isGreen(run.result) && old.unloaded.length === 0)) return candidates;
  // An old test that only shares its file with a missing name says nothing about the change.
  const sourceOf = locate((await makeCanary(edited(edits.files))).tests);
  const known = new Set(before.tests.filter(({ outcome }) => outcome === 'passed').map(({ name }) => name));
  for (const test of added.filter((each) => each.outcome === 'passed' && (!known.has(each.name) || sourceOf(each)))) {
    const unloaded = old.unloaded.find(({ file }) => file === test.file);
    if (unloaded ?? !old.stoppedEarly)
      candidates.push({
        test,
        failure: { cause: 'missing-name', message: unloaded?.message ?? run.result.output.slice(-1_000) },
      });
  }
  return candidates;
}

const edited = (files: readonly EditedFile[]): (EditedFile & { after: string })[] =>
  files.flatMap(({ after, ...file }) => (after === undefined ? [] : [{ ...file, after }]));

type Inspect = (test: TestResult) => Pick<Candidate, 'canary' | 'empty'>;

/** Runs the new code with one expected value of each new test made wrong. */
export async function runCanary(crossing: Crossing): Promise<Inspect> {
  const { runner, change, head, edits, places } = crossing;
  const now = headReport(crossing);
  if (!change.terms.crossRuns || now.tests.length === 0 || !hasCode(crossing.halves)) return () => ({});
  // A test that was red on the base is treated as a new one.
  const mended = [...new Set(head.tests?.fixed.flatMap(({ file }) => file ?? []))].slice(0, MOST_UNCHANGED_FILES);
  const texts = await runner.repository.blobs(mended.map((path) => `${change.head}:${path}`));
  const whole = mended.flatMap((path, at) => (texts[at] ? [{ path, after: texts[at].toString() }] : []));
  const canary = await makeCanary([
    ...whole,
    ...edited(edits.files).filter(({ path }) => !whole.some((file) => file.path === path)),
  ]);

  let outcomes = new Map<TestResult, 'red' | 'green'>();
  if (canary.files.length > 0) {
    const entries = await Promise.all(
      canary.files.map(async ({ path, text }) => ({
        ...crossing.halves.tests.find((file) => file.path === path)?.entry,
        path,
        blob: await storeBlob(runner.repository, text),
      })),
    );
    const wanted = new Set(entries.flatMap(({ path }) => placeOf(path, places) ?? []));
    const mixture = { label: 'canary', onto: change.head, entries, code: change.head };
    const { report = NO_TESTS } = await runMixture(crossing, {
      ...mixture,
      wanted: wanted.size > 0 ? wanted : undefined,
    });
    outcomes = outcomesOf(now, report);
  }
  const sourceOf = locate(canary.tests);
  return (test) => {
    const source = sourceOf(test);
    if (source?.kind === 'empty')
      return { empty: { why: source.why ?? '', onlyCalls: source.hasNoAssertion ?? false } };
    if (source?.kind !== 'canary') return {};
    // Of the cases of one table, only some may have the wrong value.
    const ofSource = [...outcomes].filter(([other]) => sourceOf(other) === source).map(([, outcome]) => outcome);
    return { canary: ofSource.includes('red') ? 'red' : ofSource[0] };
  };
}

function outcomesOf(now: TestReport, withCanary: TestReport): Map<TestResult, 'red' | 'green'> {
  const passed = new Set(now.tests.filter(({ outcome }) => outcome === 'passed').map(({ name }) => name));
  const failedAnyway = new Set(now.tests.filter(({ outcome }) => outcome === 'failed').map(({ name }) => name));
  return new Map(
    withCanary.tests
      .filter(({ name, outcome }) => outcome !== 'skipped' && (passed.has(name) || !failedAnyway.has(name)))
      .map((test) => [test, test.outcome === 'failed' ? 'red' : 'green']),
  );
}

/** `inspect` is left out to learn, before any canary has run, whether there can be a proof at all. */
export function proofOf(
  crossing: Crossing,
  run: CheckResult | undefined,
  candidates: readonly Candidate[],
  inspect: Inspect = () => ({}),
): Proof {
  const { change, halves, suites } = crossing;
  if (!hasCode(halves)) return { reason: 'no-code' };
  if (suites.length === 0) return { reason: 'no-test-check' };
  if (candidates.length > 0) return proofBy(candidates.map((each) => ({ ...each, ...inspect(each.test) })));
  const turnedGreen = suites.some(({ base, head, now }) => !now && base.outcome === 'failed' && isGreen(head));
  if (halves.inseparable.length > 0) return { reason: 'inseparable' };
  if (!run)
    return {
      reason: halves.tests.length > 0 && !change.terms.crossRuns ? 'not-run' : turnedGreen ? 'unnamed' : 'no-tests',
    };
  if (isGreen(run)) return { reason: 'pass-on-both' };
  if (run.outcome !== 'failed') return { reason: 'not-run' };
  const suite = suites.find(({ check }) => check.name === run.name);
  if (run.tests) return { reason: run.tests.failed > 0 ? 'fail-on-both' : 'pass-on-both' };
  return { reason: suite && isGreen(suite.head) ? 'unnamed' : 'fail-on-both' };
}
