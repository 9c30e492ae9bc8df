import type { TestId } from '../../change/test-id.js';
import type { TestResult } from '../../change/test-report.js';

export interface FoundError {
  /** The class of what was thrown, if the runner tells. 'Assertion' stands for a failed assertion that threw nothing. */
  type: string;
  message: string;
  /** The files on the stack, innermost first. */
  frames: readonly string[];
}

/** Its `file` may still be absolute. */
export interface FoundTest extends TestId {
  name: string;
  outcome: TestResult['outcome'];
  error?: FoundError | undefined;
}

/** What a runner or a format told, in its own words: not yet shortened, redacted or freed of absolute paths. */
export interface Findings {
  tests: FoundTest[];
  unloaded: { file: string; message: string }[];
  stoppedEarly: boolean;
}

export const noFindings = (): Findings => ({ tests: [], unloaded: [], stoppedEarly: false });

/** A report with gaps would make tests look lost, so past these limits there is none. */
export const MOST_TESTS = 200_000;
export const MOST_BYTES = 64 * 1024 * 1024;
/** How much of a message is kept until it is redacted. */
export const LONGEST_TEXT = 4000;

/** What a run left is too large, malformed, or not a plain file. */
export class UnusableReport extends Error {}

/** Adds a line to a message, unless that is long enough. */
export const withLine = (text: string, line: string): string =>
  text.length < LONGEST_TEXT ? `${text}${line}\n` : text;

/** Adds a test. One past the limit is enough to refuse the report, so later ones take no memory. */
export function addTest(tests: FoundTest[], test: FoundTest): void {
  if (tests.length <= MOST_TESTS) tests.push(test);
}
