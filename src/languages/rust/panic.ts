import type { FoundError } from '../../runners/formats/findings.js';

/** `log` is what a failed test printed. */
export function errorIn(log: string): FoundError {
  const [, file, said = log] = /panicked at (\S+):\d+:\d+:\n(.*)/s.exec(log) ?? [];
  const message = said.replace(/^(note: run with `RUST_BACKTRACE.*|stack backtrace:[^]*)/m, '');
  const isAssertion = message.startsWith('assertion ') || log.includes('did not panic as expected');
  return { type: isAssertion ? 'Assertion' : '', message, frames: file ? [file] : [] };
}
