// The one place where a verdict and a proof are made: for an attempt, a delivery and a person's pull request alike.
import { picksAffected } from '../affected.js';
import { blameFor, failsVerdict } from '../blame.js';
import type { Gap } from '../gaps.js';
import {
  hasPassed,
  isWhole,
  namesTests,
  outcomeFor,
  reportIn,
  sharesState,
  testsIn,
  type Outcomes,
} from '../outcome.js';
import type { Grant, Need } from '../permissions.js';
import type { Proof } from '../proof.js';
import type { Reading } from '../reading.js';
import type { Evidence, Finding, NotRun } from '../results.js';
import { mayRunTests } from '../suites.js';
import { byKey, keyOf, onceEach } from '../test-id.js';
import { eachList, type ListName, type TestLists } from '../test-lists.js';
import type { TestResult } from '../test-report.js';
import { judgeChecks, type JudgedCheck } from './checks.js';
import { judgeFindings } from './findings.js';
import { orphansIn, type Orphans } from './former.js';
import { gapsIn } from './gaps.js';
import { candidatesOf } from './new-tests.js';
import { notRunIn } from './not-run.js';
import { judgeOldTests } from './old-tests.js';
import { crossRunsOf, proofOf } from './proof.js';
import { takenOut, type TakenOut } from './taken-out.js';

export interface Judgement extends Pick<
  Evidence,
  'verdict' | 'untold' | 'checks' | 'findings' | 'crossRuns' | 'independent'
> {
  proof: Proof;
  /** All of them, the most telling first. */
  gaps: Gap[];
  unseen: NotRun[];
  notRun: NotRun[];
  tests: Record<Exclude<ListName, 'unloaded'>, TestResult[]>;
  /** Their names. Undefined if no check names single tests. */
  lists?: TestLists;
  /** The permissions that the trials show an agent to need. */
  needs: Need[];
}

/** Why nothing can be told of a change that is not known to be failing. */
function whyUntold(reading: Reading, { head }: Outcomes, checks: readonly JudgedCheck[]): Evidence['untold'] {
  if (reading.conflicts.length > 0) return 'conflict';
  if (head.length === 0) return 'no-check';
  if (head.some(({ result }) => result.outcome === 'no-setup')) return 'no-setup';
  if (checks.some(({ isDoubtful }) => isDoubtful)) return 'unfinished';
  const { tests } = testsIn(head);
  const passed = head.filter(hasPassed);
  // A check's exit code speaks for its tests only in a project where no report is to be had.
  const { checks: all, testReports = [] } = reading.terms;
  const suites = new Set(tests.length + testReports.length > 0 ? [] : mayRunTests(all).map(({ name }) => name));
  const isTested =
    tests.some(({ outcome }) => outcome === 'passed') ||
    passed.some((outcome) => !reportIn(outcome) && suites.has(outcome.result.name));
  // A check that picks what is affected rightly picks no test for a change to the docs.
  const isUnaffected = !reading.hasCode && reading.testFiles.length + tests.length === 0 && all.some(picksAffected);
  if (isUnaffected && passed.length === head.length) return undefined;
  // Whoever let the last tests go has seen that none is left.
  if (isTested || checks.some(({ removed, orphaned }) => removed.length + orphaned.length > 0)) return undefined;
  return reading.hasTests || tests.length > 0 || passed.length === 0 ? 'no-test-passed' : undefined;
}

/**
 * Whether this check names its tests on both sides, so that a lost one is seen. A script that only prints their names
 * gives no files.
 */
function hasOtherRunner(check: string, { base, head }: Outcomes): boolean {
  const [before, now] = [outcomeFor(check, base), outcomeFor(check, head)];
  const [olds = [], nows = []] = [before, now].map((side) => (isWhole(side) ? reportIn(side)?.tests : undefined));
  return hasPassed(before) && olds.length > 0 && nows.length > 0 && nows.every(({ file }) => file !== undefined);
}

/** The reading's findings, as the trials have left them. */
function findingsAfter(
  { findings, testFiles }: Reading,
  outcomes: Outcomes,
  orphans: Orphans,
  out: readonly TakenOut[],
): Finding[] {
  const isDeleted = (file: string): boolean =>
    testFiles.some(({ path, status }) => path === file && status === 'deleted');
  return findings.flatMap((finding) => {
    const { file, test, check, runner } = finding;
    if (runner !== undefined && check !== undefined && hasOtherRunner(check, outcomes))
      return { ...finding, severity: 'changed', reason: `${finding.reason} Another runner reports the tests.` };
    if (out.some(({ name, isHarmless }) => name === check && isHarmless)) return { ...finding, severity: 'changed' };
    // The proof names those.
    return (test !== undefined || isDeleted(file)) && orphans.isIn(file, test) ? [] : finding;
  });
}

export function judge(reading: Reading, outcomes: Outcomes, grants: readonly Grant[]): Judgement {
  const oldTests = judgeOldTests(reading, outcomes);
  const orphans = orphansIn(reading, oldTests.broken);
  const judged = judgeChecks(reading, outcomes, grants, oldTests.broken);
  const checks = judged.map(({ compared }) => compared);
  const out = takenOut(reading, outcomes, judged, orphans);
  const findings = judgeFindings(findingsAfter(reading, outcomes, orphans, out), outcomes, grants);
  const fails = checks.some(failsVerdict) || findings.some(({ permitted }) => !permitted);
  const untold = fails ? undefined : whyUntold(reading, outcomes, judged);
  const onHead = testsIn(outcomes.head);
  const isClean = !untold && checks.every((check) => blameFor(check) === 'nobody') && onHead.unreadable.length === 0;

  const all = (list: 'fixed' | 'broken' | 'failing' | 'lost' | 'removed'): TestResult[] =>
    onceEach(judged.flatMap((check) => check[list]));
  const outOfCi = (permitted: boolean): TestResult[] =>
    out.flatMap(({ name, lost }) =>
      findings.some((each) => each.check === name && each.permitted === permitted) ? lost : [],
    );
  const [broken, lost] = [all('broken'), onceEach([...all('lost'), ...outOfCi(false)])];
  const sharing = byKey(testsIn(outcomes.head.filter((outcome) => sharesState(outcome, outcomes))).tests);
  const notMatched = byKey([...broken, ...lost, ...onHead.tests.filter(({ outcome }) => outcome === 'skipped')]);
  const [removed, orphaned] = [
    byKey([...all('removed'), ...outOfCi(true)]),
    byKey([...judged, ...out].flatMap((each) => each.orphaned)),
  ];
  const isGone = (test: TestResult): boolean => removed.has(keyOf(test)) || orphaned.has(keyOf(test));
  const changed = new Set([...oldTests.changed, ...oldTests.broken.filter(isGone)]);
  const altered =
    onHead.tests.length + orphaned.size > 0 ? [...changed].filter((test) => !notMatched.has(keyOf(test))) : [];
  const candidates = candidatesOf(reading, outcomes, all('fixed')).filter(({ test }) => !sharing.has(keyOf(test)));
  const tests = {
    fixed: candidates.flatMap(({ test, needsPackage }) => (needsPackage ? [] : test)),
    ...{ broken, lost, altered, failing: all('failing'), removed: [...removed.values()] },
    flaky: onceEach(onHead.tests.filter(({ flaky }) => flaky)),
  };
  const unloaded = [...new Set(judged.flatMap((check) => check.unloaded))];
  const gaps = gapsIn(reading, outcomes);
  return {
    verdict: fails ? 'failing' : isClean ? 'verified' : 'unverified',
    untold,
    checks,
    findings,
    proof: proofOf(reading, outcomes, {
      candidates,
      altered,
      isGone,
      oldTests,
      losesTests: lost.length + removed.size > 0,
      hasGaps: gaps.length > 0,
      isClean: isClean && !fails,
    }),
    gaps,
    unseen: outcomes.search?.unseen ?? [],
    crossRuns: crossRunsOf(reading, outcomes, oldTests),
    independent: outcomes.independent,
    notRun: notRunIn(reading, outcomes, judged),
    tests,
    lists: namesTests([...outcomes.base, ...outcomes.head])
      ? eachList((list) => (list === 'unloaded' ? unloaded : tests[list].map(({ name }) => name)))
      : undefined,
    needs: oldTests.needs,
  };
}
