import type { CheckResult } from '../../change/results.js';
import type { Rejection } from '../../task/attempt.js';

/** What sort of failure this is, which decides the advice that the next attempt gets. */
export function failureKind({ name, outcome, output }: CheckResult): Rejection['kind'] {
  if (outcome === 'rewrote') return 'lint';
  if (outcome === 'worse') return 'test';
  if (outcome !== 'failed') return 'runtime';
  if (/SyntaxError|IndentationError|syntax error|Parsing error|error TS1\d{3}\b|unclosed delimiter/i.test(output))
    return 'syntax';
  if (/type|tsc|mypy|pyright/i.test(name) || /error TS\d+|error\[E\d+\]/.test(output)) return 'type';
  if (/lint|format|fmt|style|vet|clippy|ruff|prettier/i.test(name)) return 'lint';
  const crashed =
    /\b(ReferenceError|TypeError|RangeError|NameError|AttributeError|ImportError|ModuleNotFoundError)\b|Cannot find module|Segmentation fault|^panic: /m;
  if (crashed.test(output) && !/AssertionError/.test(output)) return 'runtime';
  return /test|spec/i.test(name) || /assert|expected/i.test(output) ? 'test' : 'runtime';
}
