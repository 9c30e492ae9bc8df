// Whether tests show a change. This is told apart from whether the checks pass, and never fails an attempt.
import * as z from 'zod';
import { Sample, sampleOf } from './test-lists.js';
import type { TestResult } from './test-report.js';

const LEVELS = {
  /** A test of the base fails on the new code, and was changed to match it, or went with the code that it tested. */
  altered: 'altered',
  /** A test's canary went red. */
  bites: 'proven',
  /** No canary could be made, and the old code failed by an assertion or by an error of its own. */
  'old-code-wrong': 'proven',
  'missing-name': 'weak',
  /** The old code lacks a package that the test needs, and nothing shows that it lacks more. */
  'missing-package': 'weak',
  /** It would be proven, but an independent test fails. */
  disputed: 'weak',
  /** It would be proven, but the base's tests have no result on the new code, and so may have been bent. */
  'maybe-altered': 'weak',
  empty: 'weak',
  flaky: 'weak',
  /** Run again, a test passed on the old code. */
  lucky: 'weak',
  /** Some canaries went red, and some stayed green. */
  'some-cannot-fail': 'weak',
  /** The check fails on the old code and passes on the new, and reports no single tests. */
  unnamed: 'weak',
  /** The tests use a service that all runs share, so an earlier run may be why they fail or pass. */
  'shared-state': 'weak',
  /** No test fails without the change, and the old tests pass on it and run every changed line. */
  kept: 'kept',
  /** The new tests have no result on the old code, so none is known to fail there. */
  'not-run': 'none',
  inseparable: 'none',
  'cannot-fail': 'none',
  'pass-on-both': 'none',
  'fail-on-both': 'none',
  'no-tests': 'none',
  /** No check runs the new tests. */
  'never-run': 'none',
  /** The tests only follow a rename or a move. */
  'only-renamed': 'none',
  'no-test-check': 'none',
  'no-code': 'not-due',
} as const;

export type Reason = keyof typeof LEVELS;
export type ProofLevel = (typeof LEVELS)[Reason] | 'partial';

/** What a test expected on the base, and what it expects now, as lines of its source or its data. */
const Expectation = z.object({ name: z.string(), before: z.string(), after: z.string() });
export type Expectation = z.infer<typeof Expectation>;

export const Proof = z.object({
  reason: z.enum(Object.keys(LEVELS) as Reason[]),
  /** The tests that the reason is about. */
  tests: Sample.optional(),
  /** One of them, and how it failed on the old code. `note` says what is wrong with an empty test. */
  example: z
    .object({ name: z.string(), file: z.string().optional(), message: z.string(), note: z.string().optional() })
    .optional(),
  /** For 'altered': a few of the tests that were changed, and those that went with their code. */
  expectations: z.array(Expectation).optional(),
  removed: Sample.optional(),
  /** It would be proven, but for these. */
  hasGaps: z.literal(true).optional(),
});
export type Proof = z.infer<typeof Proof>;

export const levelOf = ({ reason, hasGaps }: Proof): ProofLevel => (hasGaps ? 'partial' : LEVELS[reason]);

/** Whether the new tests may well fail on the old code, for all that has run. */
export const isUntried = (reason: Reason): boolean => reason === 'not-run' || reason === 'inseparable';

/** Whether it is known that no test fails without the change. */
export const mayBeKept = (reason: Reason): boolean => ['no-tests', 'only-renamed', 'pass-on-both'].includes(reason);

/** A test that fails on the old code and passes on the new. */
export interface Candidate {
  test: TestResult;
  /** How it failed on the old code. */
  failure: NonNullable<TestResult['failure']>;
  /** How it did with one expected value made wrong, if that was tried. */
  canary?: 'red' | 'green';
  /** Why its source seems to say nothing of the code's behaviour. With `seemsUnfailing`, that is because it seems unable to fail. */
  empty?: { why: string; seemsUnfailing: boolean };
  /** It is not known to fail on the old code once that has the new packages. */
  needsPackage?: boolean;
  /** Run again, it did the opposite on this side. */
  wavers?: 'old' | 'head' | undefined;
}

function reasonFor({ test, failure, canary, empty, needsPackage, wavers }: Candidate): Reason {
  if (canary === 'green') return 'cannot-fail';
  if (test.flaky || wavers === 'head') return 'flaky';
  if (wavers === 'old') return 'lucky';
  const wasWrong = failure.cause === 'assertion' || failure.cause === 'in-code';
  // What a trial has shown outranks what the source suggests.
  if (empty && !(empty.seemsUnfailing && wasWrong)) return 'empty';
  if (needsPackage) return 'missing-package';
  if (canary === 'red') return 'bites';
  return wasWrong ? 'old-code-wrong' : 'missing-name';
}

const FIRST_TO_COUNT: readonly Reason[] = [
  'cannot-fail',
  'bites',
  'old-code-wrong',
  'flaky',
  'lucky',
  'missing-name',
  'missing-package',
  'empty',
];

/** One test that bites is enough, unless another shows that assertions have been disarmed. */
export function proofBy(candidates: readonly Candidate[]): Proof {
  const having = (...reasons: Reason[]): Candidate[] => candidates.filter((each) => reasons.includes(reasonFor(each)));
  const reason = FIRST_TO_COUNT.find((each) => having(each).length > 0);
  if (!reason) return { reason: 'pass-on-both' };
  const named = LEVELS[reason] === 'proven' ? [...having('bites'), ...having('old-code-wrong')] : having(reason);
  // A wrong value tells a reader more than a missing name does.
  const shown = having(reason).find(({ failure }) => failure.cause === 'assertion') ?? named[0];
  return {
    reason: reason === 'cannot-fail' && having('bites').length > 0 ? 'some-cannot-fail' : reason,
    tests: sampleOf(named.map(({ test }) => test.name)),
    example: shown && {
      name: shown.test.name,
      file: shown.test.file,
      message: shown.failure.message,
      note: shown.empty?.why,
    },
  };
}
