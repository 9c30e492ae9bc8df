import type { FoundError } from '../../runners/formats/findings.js';

/** `log` is what a failed test printed. */
export function errorIn(log: string): FoundError {
  const [, file, said = log] = /panicked at (\S+):\d+:\d+:\n(.*)/s.exec(log) ?? [];
  const message = said.replace(/^(note: run with `RUST_BACKTRACE.*|stack backtrace:[^]*)/m, '');
  // A missing name does not compile, and `unwrap` and `expect` are ways to assert. So any panic is a wrong result.
  return { type: 'Assertion', message, frames: file ? [file] : [] };
}
