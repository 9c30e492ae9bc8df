import * as z from 'zod';

/**
 * Why a test failed. 'missing-name': it uses a module, function, field or argument that does not exist. 'in-code': an
 * error was raised inside the project's code, outside its tests. 'other': anything else, or it cannot be told.
 */
const Cause = z.enum(['assertion', 'missing-name', 'in-code', 'other']);

const TestResult = z.object({
  /** As its runner names it, with the suites around it. It is only shown. */
  name: z.string(),
  /** With the next two, its `TestId`. */
  file: z.string().optional(),
  /** Empty in a report of release 0.1, which is never compared with a later one. */
  path: z.array(z.string()).default([]),
  case: z.string().optional(),
  /** The process that it ran in, where a runner starts several and tells which: CTest's name for that. */
  program: z.string().optional(),
  outcome: z.enum(['passed', 'failed', 'skipped']),
  /** It failed, and then passed when we or its runner tried it again on the same files. */
  flaky: z.boolean().optional(),
  failure: z.object({ cause: Cause, message: z.string() }).optional(),
});
export type TestResult = z.infer<typeof TestResult>;

/** What became of each test in one run of a check. */
export const TestReport = z.object({
  tests: z.array(TestResult),
  /** The test files or packages that did not load or compile. None of their tests is in `tests`. */
  unloaded: z.array(z.object({ file: z.string(), message: z.string() })),
  /** A runner stopped before its last test, as some do at a failure, so a test that is not listed may still exist. */
  stoppedEarly: z.boolean(),
  /** The reports that could not be read, each with the end of a sentence. Their tests are not listed. */
  unreadable: z.array(z.object({ what: z.string(), why: z.string() })).default([]),
});
export type TestReport = z.infer<typeof TestReport>;
