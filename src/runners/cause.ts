import type { TestResult } from '../change/test-report.js';
import { RUNNERS } from '../languages/all.js';
import { kindOf } from '../languages/kinds.js';
import type { FoundError } from './formats/findings.js';

type Cause = NonNullable<TestResult['failure']>['cause'];

const ERRORS = RUNNERS.flatMap(({ errors }) => errors ?? []);
const ASSERTION = [/Assert/i, ...ERRORS.flatMap(({ assertion }) => assertion ?? [])];
const MISSING_NAME = ERRORS.flatMap(({ missingName = [] }) => missingName);
const INSTALLED = new Set(ERRORS.flatMap(({ installedIn = [] }) => installedIn));

/** `frames` are paths from the repository's root, and `testFile` is the file of the test that failed. */
export function causeOf({ type, message, frames }: FoundError, testFile: string | undefined): Cause {
  const raisedIn = frames.find((path) => !path.split('/').some((folder) => INSTALLED.has(folder)));
  if (raisedIn !== undefined && raisedIn !== testFile && kindOf(raisedIn) === 'code') return 'in-code';
  if (ASSERTION.some((pattern) => pattern.test(type))) return 'assertion';
  const said = `${type}: ${message.slice(0, 500)}`;
  return MISSING_NAME.some((pattern) => pattern.test(said)) ? 'missing-name' : 'other';
}

/** For a format that gives only text. An error that the text names counts for more than `seemsAssertion`. */
export function errorSaying(text: string, seemsAssertion: boolean): FoundError {
  const [, type, message] = /\b([A-Z]\w{0,60}(?:Error|Exception))(?: \[\w+])?: (.*)/s.exec(text) ?? [];
  return { type: type ?? (seemsAssertion ? 'Assertion' : ''), message: message ?? text, frames: [] };
}
