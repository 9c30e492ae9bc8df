import * as z from 'zod';

/**
 * Why a test failed. 'missing-name': it uses a module, function, field or argument that does not exist. 'in-code': an
 * error was raised inside the project's code, outside its tests. 'other': anything else, or it cannot be told.
 */
const Cause = z.enum(['assertion', 'missing-name', 'in-code', 'other']);

const TestResult = z.object({
  /** As its runner names it, with the suites around it. */
  name: z.string(),
  /** The path from the repository's root of its file, or else of its package's folder, if the runner tells. */
  file: z.string().optional(),
  outcome: z.enum(['passed', 'failed', 'skipped']),
  /** It failed in one of two tries on the same files. */
  flaky: z.boolean().optional(),
  failure: z.object({ cause: Cause, message: z.string() }).optional(),
});
export type TestResult = z.infer<typeof TestResult>;

/** What became of each test in one run of a check. */
export const TestReport = z.object({
  tests: z.array(TestResult),
  /** The test files or packages that did not load or compile. None of their tests is in `tests`. */
  unloaded: z.array(z.object({ file: z.string(), message: z.string() })),
  /** A runner stopped at a failure by design, so a test that is not listed may still exist. */
  stoppedEarly: z.boolean(),
});
export type TestReport = z.infer<typeof TestReport>;
