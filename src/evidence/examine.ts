import { verdictOf } from '../change/blame.js';
import type { Change } from '../change/change.js';
import { isJournal } from '../change/files.js';
import { matcher } from '../change/paths.js';
import { missingGrants } from '../change/permissions.js';
import type { CheckResult, CrossRuns, Evidence } from '../change/results.js';
import { onceEach } from '../change/test-difference.js';
import { sampleOf, summaryOf, type TestLists, type TestSummary } from '../change/test-lists.js';
import { lineCounts } from '../git/diffs.js';
import { guard } from '../guardian/guard.js';
import type { CheckRunner } from './check-runner.js';
import { crossingOf, type Crossing, type CrossRun } from './cross-runs.js';
import { hasCode } from './halves.js';
import { checkHead, listsOf } from './head-checks.js';
import { candidatesOf, proofOf, runCanary, runNewTests } from './new-tests.js';
import { runOldTests, type OldTests } from './old-tests.js';
import { keep } from './reports.js';
import { afterRuns } from './still-running.js';

/** What is known of a change before its proof: all that the verdict rests on, and how the base's tests do on it. */
export interface Measured extends Pick<Evidence, 'verdict' | 'checks' | 'findings' | 'files'> {
  oldTests?: OldTests;
}

/**
 * All that our own code can say about a change. `meanwhile` is called as soon as all but the proof is known, and goes on
 * beside the runs that remain.
 */
export async function examine(
  runner: CheckRunner,
  change: Change,
  baseline: Promise<readonly CheckResult[]>,
  meanwhile?: (measured: Measured) => Promise<void>,
): Promise<Evidence> {
  const { base, head } = change;
  const [headChecks, suspected, files] = await allDone([
    checkHead(runner, change, baseline),
    findingsIn(runner, change),
    filesOf(runner, change),
  ]);
  const { checks } = headChecks;
  const findings = await afterRuns(runner, suspected, headChecks);
  const known = { verdict: verdictOf({ checks, findings }), checks, findings, files };
  const crossing = await crossingOf(runner, change, headChecks);
  const running = runOldTests(crossing);
  const [oldTests, newTests, inspect] = await allDone([
    running,
    runNewTests(crossing),
    runCanary(crossing),
    running.then((old) => meanwhile?.({ ...known, oldTests: old })),
  ]);

  const candidates = onceEach(await candidatesOf(crossing, newTests), ({ test }) => test);
  const lists = { ...listsOf(headChecks.tests), fixed: candidates.map(({ test }) => test.name) };
  return {
    ...{ base, head, ...known },
    crossRuns: crossRunsOf(crossing, oldTests, newTests),
    proof: proofOf(crossing, newTests?.result, candidates, inspect),
    tests: headChecks.tests && summarise(runner, lists),
  };
}

/** Unlike `Promise.all`, it leaves nothing running behind a failure. */
export async function allDone<const T extends readonly unknown[]>(
  jobs: T,
): Promise<{ -readonly [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(jobs);
  return Promise.all(jobs);
}

export const summarise = ({ shelf }: CheckRunner, lists: TestLists): TestSummary =>
  summaryOf(keep(shelf, lists), lists);

async function filesOf({ repository }: CheckRunner, { base, head, expectedFiles }: Change): Promise<Evidence['files']> {
  const isExpected = matcher(expectedFiles);
  return (await lineCounts(repository, base, head))
    .filter(({ path }) => !isJournal(path))
    .map((file) => ({ ...file, planned: isExpected(file.path) }));
}

function crossRunsOf({ change, halves, suites }: Crossing, oldTests?: OldTests, newTests?: CrossRun): CrossRuns {
  const { tests, inseparable } = halves;
  if (!change.terms.crossRuns) return { kind: 'off' };
  const [suite] = newTests?.suites ?? suites;
  if (!suite) return { kind: 'no-test-check' };
  if (!hasCode(halves)) return { kind: 'no-code' };
  if (!newTests) return inseparable.length > 0 ? { kind: 'not-separable', files: inseparable } : { kind: 'no-tests' };
  const written = tests.filter(({ entry }) => entry.blob);
  const broken = oldTests ? oldTests.broken : suite.before && [];
  return {
    kind: 'ran',
    files: (written.length > 0 ? written : tests).map(({ path }) => path),
    inseparable,
    oldTestsOnNewCode: oldTests?.result ?? suite.head,
    newTestsOnOldCode: newTests.result,
    altered: broken && sampleOf(broken.map(({ name }) => name)),
  };
}

/** What the test guardian finds in a change, and whether its grants allow that. The head may be a bare tree. */
export async function findingsIn(
  { repository, redactor }: CheckRunner,
  { base, head, grants }: Pick<Change, 'base' | 'head' | 'grants'>,
): Promise<Evidence['findings']> {
  const findings = head === base ? [] : await guard(repository, base, head);
  return findings.map((finding) => ({
    ...finding,
    reason: redactor.line(finding.reason),
    test: finding.test && redactor.line(finding.test),
    permitted:
      finding.severity === 'changed' ||
      missingGrants([{ kind: 'weaken-tests', paths: [finding.file] }], grants).missing.length === 0,
  }));
}
