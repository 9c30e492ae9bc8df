// Whether tests show a change. This is told apart from whether the checks pass, and fails nothing.
import {
  hasPassed,
  isWhole,
  namesTests,
  outcomeFor,
  reportIn,
  sharesState,
  testsIn,
  testsThat,
  type Mixed,
  type Outcome,
  type Outcomes,
} from '../outcome.js';
import { levelOf, mayBeKept, proofBy, type Candidate, type Proof, type Reason } from '../proof.js';
import type { Reading } from '../reading.js';
import type { CheckResult, CrossRuns } from '../results.js';
import { suitesOf } from '../suites.js';
import { namesOf } from '../test-lists.js';
import type { TestResult } from '../test-report.js';
import { alteredProof } from './former.js';
import { neverRun, unreportedFiles } from './not-run.js';
import type { OldTests } from './old-tests.js';

/** Why no test is known to fail on the old code and pass on the new. */
function whyNoCandidate(reading: Reading, outcomes: Outcomes, { oldTests, losesTests }: Shown): Reason {
  const { base, head, newTests } = outcomes;
  const { written, testFiles, inseparable, terms } = reading;
  /** The check failed there, passes on the head, and one of the two runs named no tests. */
  const turnsGreen = (outcome: Outcome): boolean => {
    const now = outcomeFor(outcome.result.name, head);
    return outcome.is === 'ran' && !outcome.passed && hasPassed(now) && !(reportIn(outcome) && reportIn(now));
  };
  if (inseparable.length > 0) return 'inseparable';
  const hasNoNewTest =
    written.length === 0 && testFiles.every(({ isRead, isConfig, isProgram }) => (isRead || isConfig) && !isProgram);
  if (hasNoNewTest && losesTests) return 'no-tests';
  const passingIn = new Set(testsThat('passed', head).map(({ file }) => file));
  const missesName = testsIn(newTests?.outcomes ?? []).unloaded.some(({ file }) => passingIn.has(file));
  if (hasNoNewTest && (missesName || oldTests.broken.length > oldTests.changed.length)) return 'only-renamed';
  const programs = testFiles.filter(({ isProgram }) => isProgram).length;
  const unrun = neverRun(reading, outcomes).length + unreportedFiles(reading, head).length;
  if (unrun > 0 && unrun === written.length + programs && !newTests?.outcomes.some(turnsGreen)) return 'never-run';
  if (!newTests) {
    if (testFiles.length > 0) return 'not-run';
    const unnamed = suitesOf(terms.checks, head).filter(({ name }) => !reportIn(outcomeFor(name, head)));
    return unnamed.flatMap(({ name }) => outcomeFor(name, base) ?? []).some(turnsGreen) ? 'unnamed' : 'no-tests';
  }
  const tried = newTests.outcomes;
  if (tried.some(turnsGreen)) return outcomes.newPackages?.outcomes.every(hasPassed) ? 'missing-package' : 'unnamed';
  const { tests, unloaded, stoppedEarly } = testsIn(tried);
  if (!tried.every(isWhole) || stoppedEarly) return 'not-run';
  const changed = new Set(testFiles.map(({ place }) => place));
  const failures = [...tests.filter(({ outcome }) => outcome === 'failed'), ...unloaded];
  const fails = namesTests(tried) ? failures.some(({ file }) => !file || changed.has(file)) : !tried.every(hasPassed);
  return fails ? 'fail-on-both' : 'pass-on-both';
}

interface Shown {
  candidates: readonly Candidate[];
  /** The base's tests that were changed to match the new code. */
  altered: readonly TestResult[];
  /** Which of those were removed instead. */
  isGone: (test: TestResult) => boolean;
  oldTests: OldTests;
  losesTests: boolean;
  hasGaps: boolean;
  /** Every check passes. */
  isClean: boolean;
}

export function proofOf(reading: Reading, outcomes: Outcomes, shown: Shown): Proof {
  const { candidates, altered, oldTests } = shown;
  const { head, independent } = outcomes;
  if (!reading.hasCode) return { reason: 'no-code' };
  if (suitesOf(reading.terms.checks, head).length === 0) return { reason: 'no-test-check' };
  if (altered.length > 0) return alteredProof(reading, altered, shown.isGone);
  if (oldTests.failedChecks.some((name) => hasPassed(outcomeFor(name, head)))) return { reason: 'altered' };
  const tried = outcomes.newTests?.outcomes.filter(({ is }) => is === 'ran') ?? [];
  if (candidates.length === 0 && tried.some((each) => sharesState(each, outcomes))) return { reason: 'shared-state' };
  if (candidates.length === 0) {
    const reason = whyNoCandidate(reading, outcomes, shown);
    const holds = shown.isClean && !shown.losesTests && !oldTests.isUnknown && outcomes.search?.isRunByOldTests;
    return { reason: holds && mayBeKept(reason) ? 'kept' : reason };
  }
  const proof = proofBy(candidates);
  if (levelOf(proof) !== 'proven') return proof;
  // A disagreement fails nothing, because testers are often wrong. It only keeps the change from being called proven.
  if (independent?.result === 'disagrees') return { ...proof, reason: 'disputed' };
  if (oldTests.isUnknown) return { ...proof, reason: 'maybe-altered' };
  return shown.hasGaps ? { ...proof, hasGaps: true } : proof;
}

/** The first check that did not pass, or else the last one. */
const resultOf = (mixed: Mixed | undefined): CheckResult | undefined =>
  (mixed?.outcomes.find((each) => !hasPassed(each)) ?? mixed?.outcomes.at(-1))?.result;

/** What is stored and shown of the two cross-runs. */
export function crossRunsOf(reading: Reading, outcomes: Outcomes, { broken, changed }: OldTests): CrossRuns {
  const { terms, testFiles, inseparable } = reading;
  if (!terms.crossRuns) return { kind: 'off' };
  if (suitesOf(terms.checks, outcomes.head).length === 0) return { kind: 'no-test-check' };
  if (!reading.hasCode) return { kind: 'no-code' };
  const newTestsOnOldCode = resultOf(outcomes.newTests);
  const onHead = newTestsOnOldCode && outcomeFor(newTestsOnOldCode.name, outcomes.head);
  if (!onHead) return inseparable.length > 0 ? { kind: 'not-separable', files: inseparable } : { kind: 'no-tests' };

  const unrun = new Set([
    ...neverRun(reading, outcomes).map(({ file }) => file),
    ...unreportedFiles(reading, outcomes.head),
  ]);
  const present = testFiles.filter(({ status }) => status !== 'deleted');
  const run = present.filter(({ path }) => !unrun.has(path));
  const old = outcomes.oldTests?.outcomes ?? [onHead];
  const isListed = (each: Outcome): boolean =>
    isWhole(each) && reportIn(outcomeFor(each.result.name, outcomes.base)) !== undefined;
  return {
    kind: 'ran',
    files: ([run, present].find((files) => files.length > 0) ?? testFiles).map(({ path }) => path),
    inseparable,
    oldTestsOnNewCode: resultOf(outcomes.oldTests) ?? onHead.result,
    newTestsOnOldCode,
    altered: broken.length > 0 || old.every(isListed) ? namesOf(changed) : undefined,
    followers: broken.length - changed.length || undefined,
  };
}
