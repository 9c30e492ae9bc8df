import type { TestResult } from '../change/test-report.js';
import { kindOf } from '../languages/kinds.js';
import type { FoundError } from './formats/findings.js';

type Cause = NonNullable<TestResult['failure']>['cause'];

const ASSERTION = /Assert|ComparisonFailure|Expectation(Failed|NotMet)|^Failed$/i;

/** Each is matched against "Type: message". */
const MISSING_NAME = [
  /^(TypeError|ReferenceError): .* is not (a function|a constructor|defined)/,
  /^\w*: (Cannot find (module|package)|Failed to (load url|resolve import)|.* does not provide an export named)/,
  /^(NameError|ImportError|ModuleNotFoundError):/,
  // A missing attribute of None is a wrong value, not a missing name.
  /^AttributeError: (?!'NoneType').*(has no attribute|does not have the attribute)/,
  /^TypeError: .*(unexpected keyword argument|takes (no|.* positional) arguments?)/,
  /^[\w.]*(NoSuchMethod|NoSuchField|NoClassDefFound|ClassNotFound|NoMethod)(Error|Exception):/,
];

const INSTALLED = /(^|\/)(node_modules|site-packages|dist-packages|vendor|\.cargo|\.yarn)\//;

/** `frames` are paths from the repository's root, and `testFile` is the file of the test that failed. */
export function causeOf({ type, message, frames }: FoundError, testFile: string | undefined): Cause {
  const raisedIn = frames.find((path) => !INSTALLED.test(path));
  if (raisedIn !== undefined && raisedIn !== testFile && kindOf(raisedIn) === 'code') return 'in-code';
  if (ASSERTION.test(type)) return 'assertion';
  const said = `${type}: ${message.slice(0, 500)}`;
  return MISSING_NAME.some((pattern) => pattern.test(said)) ? 'missing-name' : 'other';
}

/** For a format that gives only text. An error that the text names counts for more than `seemsAssertion`. */
export function errorSaying(text: string, seemsAssertion: boolean): FoundError {
  const [, type, message] = /\b([A-Z]\w{0,60}(?:Error|Exception))(?: \[\w+])?: (.*)/s.exec(text) ?? [];
  return { type: type ?? (seemsAssertion ? 'Assertion' : ''), message: message ?? text, frames: [] };
}
