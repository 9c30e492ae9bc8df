// The parts of `--json` that `verify` and the commands for tasks share. Programs rely on them: add fields, change none.
import type { CheckResult, Compared } from '../../../change/results.js';

interface Side {
  outcome: CheckResult['outcome'];
  /** Absent where it passed. */
  excerpt?: string;
  /** Why it was cut short. */
  why?: string;
  /** When it ran, if this is a stored result. */
  storedAt?: string;
  tests?: { passed: number; failed: number; skipped: number };
}

export interface CheckJson {
  name: string;
  base: Side;
  head: Side;
}

const sideOf = ({ outcome, output, why, storedAt, tests }: CheckResult): Side => ({
  outcome,
  excerpt: outcome === 'passed' || outcome === 'spared' ? undefined : output,
  why,
  storedAt,
  tests: tests && { passed: tests.passed, failed: tests.failed, skipped: tests.skipped },
});

export const checksJson = (checks: readonly Pick<Compared, 'base' | 'head'>[]): CheckJson[] =>
  checks.map(({ base, head }) => ({ name: head.name, base: sideOf(base), head: sideOf(head) }));
