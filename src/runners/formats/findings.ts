import type { TestId } from '../../change/test-id.js';
import type { TestReport, TestResult } from '../../change/test-report.js';

export interface FoundError {
  /** The class of what was thrown, if the runner tells. 'Assertion' stands for a failed assertion that threw nothing. */
  type: string;
  message: string;
  /** The files on the stack, innermost first. */
  frames: readonly string[];
}

/** Its `file` may still be absolute. */
export interface FoundTest extends TestId, Pick<TestResult, 'name' | 'program' | 'outcome'> {
  /** Its runner tried it more than once. */
  flaky?: boolean | undefined;
  error?: FoundError | undefined;
}

/** What a runner or a format told, in its own words: not yet shortened, redacted or freed of absolute paths. */
export interface Findings extends Omit<TestReport, 'tests'> {
  tests: FoundTest[];
}

export const noFindings = (): Findings => ({ tests: [], unloaded: [], unreadable: [], stoppedEarly: false });

/** What lies past these limits is named as unreadable. */
export const MOST_TESTS = 200_000;
export const MOST_BYTES = 64 * 1024 * 1024;
/** How much of a message is kept until it is redacted. */
export const LONGEST_TEXT = 4000;

/** What a run left is too large, malformed, or not a plain file. The message is the end of a sentence. */
export class UnreadableFile extends Error {}

export function unreadableBy(error: unknown, what: string): Findings['unreadable'][number] {
  if (error instanceof UnreadableFile) return { what, why: error.message };
  throw error;
}

/** Adds a line to a message, unless that is long enough. */
export const withLine = (text: string, line: string): string =>
  text.length < LONGEST_TEXT ? `${text}${line}\n` : text;

/** Adds a test. One past the limit is enough to tell that there were more, so later ones take no memory. */
export function addTest(tests: FoundTest[], test: FoundTest): void {
  if (tests.length <= MOST_TESTS) tests.push(test);
}
