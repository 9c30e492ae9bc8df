// Whether a second author's tests agree with a change. They were written without seeing it.
import * as z from 'zod';
import { byKey, keyOf } from './test-id.js';
import { namesOf, Sample } from './test-lists.js';
import type { TestReport, TestResult } from './test-report.js';

export const Independent = z.object({
  result: z.enum(['agrees', 'disagrees', 'none']),
  agent: z.string(),
  /** The record's file that holds the tests, as a patch. */
  patch: z.string().optional(),
  /** The tests that fail on the base, and those of them that do not pass on the head. */
  counted: Sample.optional(),
  failed: Sample.optional(),
  example: z
    .object({ name: z.string(), file: z.string().optional(), message: z.string(), source: z.string().optional() })
    .optional(),
  /** Why there is no answer, or what was left out of it. */
  note: z.string().optional(),
});
export type Independent = z.infer<typeof Independent>;

/**
 * The tester's tests that count, each as it did on the head. `own` is the base's own suite, and the other two hold only
 * the tests in the tester's files. A test that the head does not run has failed, unless its file loads on neither side.
 * A file that does not load on the base fails all of its tests there, so of its old ones only those count that `isEdited`.
 */
export function countedTests(
  own: TestReport,
  onBase: TestReport,
  onHead: TestReport,
  isEdited: (test: TestResult) => boolean = () => false,
): TestResult[] {
  const [olds, nows] = [byKey(own.tests), byKey(onHead.tests)];
  const before = (test: TestResult): TestResult['outcome'] | undefined => olds.get(keyOf(test))?.outcome;
  const failedOnBase = onBase.tests.filter((test) => test.outcome === 'failed' && before(test) !== 'failed');
  const named = failedOnBase.map((test): TestResult => {
    const now = nows.get(keyOf(test));
    const message =
      onHead.unloaded.find(({ file }) => file === test.file)?.message ?? 'It did not run on the new code.';
    return now && now.outcome !== 'skipped'
      ? now
      : { ...test, outcome: 'failed', failure: { cause: 'other', message } };
  });
  const loadsOnlyNow = ({ file }: TestResult): boolean => onBase.unloaded.some((each) => each.file === file);
  const isTheirs = (test: TestResult): boolean => !before(test) || (before(test) !== 'failed' && isEdited(test));
  return [
    ...named,
    ...onHead.tests.filter((test) => loadsOnlyNow(test) && isTheirs(test) && test.outcome !== 'skipped'),
  ];
}

export function independentBy(
  counted: readonly TestResult[],
): Pick<Independent, 'result' | 'counted' | 'failed' | 'example'> {
  const failed = counted.filter(({ outcome }) => outcome === 'failed');
  const [first] = failed;
  if (counted.length === 0) return { result: 'none' };
  if (!first) return { result: 'agrees', counted: namesOf(counted) };
  const example = { name: first.name, file: first.file, message: first.failure?.message ?? '' };
  return { result: 'disagrees', counted: namesOf(counted), failed: namesOf(failed), example };
}
