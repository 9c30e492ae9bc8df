// What a trial gives. "Did not run" and "could not be read" are values here, so they cannot be taken for a pass or a failure.
import type { Search } from './gaps.js';
import type { Independent } from './independent.js';
import { hasRun, isGreen, type CheckResult } from './results.js';
import { mergeReports } from './test-difference.js';
import type { TestId } from './test-id.js';
import type { TestReport, TestResult } from './test-report.js';

/** 'unnamed': no test runner was recognised. 'incomplete': a report could not be read, so an absent test may have run. */
type Tests = { is: 'unnamed' } | { is: 'listed' | 'incomplete'; report: TestReport };

/** How one check did on one tree. `result` is what is stored and shown. With `isAsOnBase`, it was seen to read nothing of the change. */
export type Outcome = { result: CheckResult; isAsOnBase?: boolean } & (
  { is: 'not-run' } | { is: 'ran'; passed: boolean; tests: Tests }
);

export function outcomeOf(result: CheckResult, report: TestReport | undefined): Outcome {
  if (!hasRun(result)) return { is: 'not-run', result };
  const tests: Tests = report
    ? { is: report.unreadable.length > 0 ? 'incomplete' : 'listed', report }
    : { is: 'unnamed' };
  return { is: 'ran', result, passed: isGreen(result), tests };
}

export const reportIn = (outcome: Outcome | undefined): TestReport | undefined =>
  outcome?.is === 'ran' && outcome.tests.is !== 'unnamed' ? outcome.tests.report : undefined;

export const hasPassed = (outcome: Outcome | undefined): boolean => outcome?.is === 'ran' && outcome.passed;

export const timeOf = (outcomes: readonly Outcome[]): number =>
  outcomes.reduce((sum, { result }) => sum + result.ms, 0);

/** As if it had reported no other tests. */
export function withOnly(outcome: Outcome, keeps: (test: TestResult) => boolean): Outcome {
  const report = reportIn(outcome);
  return report ? outcomeOf(outcome.result, { ...report, tests: report.tests.filter(keeps) }) : outcome;
}

/** It ran, and all that it reported could be read. */
export const isWhole = (outcome: Outcome | undefined): boolean =>
  outcome?.is === 'ran' && outcome.tests.is !== 'incomplete';

/** All that these checks have told of single tests. */
export const testsIn = (outcomes: readonly Outcome[]): TestReport =>
  mergeReports(outcomes.flatMap((outcome) => reportIn(outcome) ?? []));

export const testsThat = (outcome: TestResult['outcome'], outcomes: readonly Outcome[] = []): TestResult[] =>
  testsIn(outcomes).tests.filter((test) => test.outcome === outcome);

export const namesTests = (outcomes: readonly Outcome[]): boolean => outcomes.some(reportIn);

/** The files and folders in which a report has tests. */
export const placesIn = ({ tests, unloaded }: TestReport): Set<string> =>
  new Set([...tests, ...unloaded].flatMap(({ file }) => file ?? []));

export const outcomeFor = (name: string, outcomes: readonly Outcome[]): Outcome | undefined =>
  outcomes.find(({ result }) => result.name === name);

/** The checks that run tests, on a mixture of the base and the head. */
export interface Mixed {
  outcomes: Outcome[];
  /** The places whose tests were in the tree. Undefined means all. */
  only?: ReadonlySet<string>;
  /** Where only some tests of those places were asked for: which. */
  isChosen?: ((test: TestResult) => boolean) | undefined;
}

/** Whether a mixture was to run this test. Nothing follows from the absence of any other. */
export const wasAskedFor = ({ only, isChosen }: Omit<Mixed, 'outcomes'>, test: TestResult): boolean =>
  (only?.has(test.file ?? '') ?? true) && (isChosen?.(test) ?? true);

/** A test that the change adds or edits, as its source shows it. */
export interface Written {
  file: string;
  /** The file or folder that a runner reports for it. */
  place: string;
  title: string;
  /** 'canary': it has an expected value that can be made wrong. 'empty': it says nothing of the code, for the reason `why`. */
  kind: 'canary' | 'no-canary' | 'empty';
  why?: string;
  /** It is empty only because it seems to have no assertion that can fail. */
  seemsUnfailing?: true;
}

export type SourceOf = (test: TestId) => Written | undefined;

/** All that was run for a change. A trial that is absent was not due, or not wanted. */
export interface Outcomes {
  base: readonly Outcome[];
  /** For an attempt, these end with the first check that it breaks. */
  head: readonly Outcome[];
  /** For an attempt: the places whose tests were not run on the head. They are left out of `base` too. */
  untried?: ReadonlySet<string>;
  /** The base's tests on the new code. */
  oldTests?: Mixed;
  /** The new tests on the old code. */
  newTests?: Mixed;
  /** The same, with the packages that the head installs. */
  newPackages?: Mixed;
  /** The head, with a wrong expected value in each test that `sourceOf` knows. */
  canary?: Mixed & { sourceOf: SourceOf };
  /** The proving tests again, on each side. */
  repeats?: Partial<Record<'old' | 'head', Mixed[]>>;
  search?: Search;
  independent?: Independent;
}

/** Whether this check has used a service that outlives a trial, on the old code or the new. */
export const sharesState = ({ result: { name } }: Outcome, { base, head, newTests }: Outcomes): boolean =>
  [base, head, newTests?.outcomes ?? []].some((side) => outcomeFor(name, side)?.result.sharedPort !== undefined);
