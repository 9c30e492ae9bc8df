// Several agents attempt one subtask, and evidence chooses between them.
import * as z from 'zod';
import { byKey, keyOf } from '../change/test-id.js';
import type { TestReport, TestResult } from '../change/test-report.js';

/** How one rival's attempt did. Rivals are numbered from 1, in the order in which they were named. */
export const Standing = z.object({
  rival: z.number(),
  agent: z.string(),
  /** 'doubtful': it weakens tests without permission, or needs one before it may be checked. */
  outcome: z.enum(['passed', 'doubtful', 'failed', 'unfinished']),
  /** How many of the tester's tests, and of all the rivals' new tests, it passes. */
  testerTests: z.object({ passed: z.number(), of: z.number() }).optional(),
  rivalTests: z.object({ passed: z.number(), of: z.number() }).optional(),
  proof: z.enum(['proven', 'partial', 'altered', 'not-due', 'kept', 'weak', 'none']).optional(),
  gaps: z.number().optional(),
  permissions: z.number().optional(),
  lines: z.number().optional(),
});
export type Standing = z.infer<typeof Standing>;

/** Only its gaps tell `partial` from `proven`, and they count next. */
const STRENGTH = { none: 0, weak: 1, kept: 2, 'not-due': 3, altered: 4, partial: 5, proven: 5 };

/** In the order in which they count. More is better. */
const MERITS = {
  checks: ({ outcome }) => Number(outcome === 'passed'),
  tester: ({ testerTests }) => testerTests?.passed ?? 0,
  rivals: ({ rivalTests }) => rivalTests?.passed ?? 0,
  proof: ({ proof = 'none' }) => STRENGTH[proof],
  gaps: ({ gaps = 0 }) => -gaps,
  permissions: ({ permissions = 0 }) => -permissions,
  size: ({ lines = 0 }) => -lines,
  order: ({ rival }) => -rival,
} satisfies Record<string, (standing: Standing) => number>;

export type Merit = keyof typeof MERITS;

export const mayBeTaken = ({ outcome }: Standing): boolean => outcome === 'passed' || outcome === 'doubtful';

/** The winner, and the merit that settled it. Undefined if no rival passes. Who finished first plays no part. */
export function choose(standings: readonly Standing[]): { winner: number; by: Merit } | undefined {
  let left = standings.filter(mayBeTaken);
  for (const [by, merit] of Object.entries(MERITS) as [Merit, (standing: Standing) => number][]) {
    const best = Math.max(...left.map(merit));
    left = left.filter((standing) => merit(standing) === best);
    const [first, second] = left;
    if (first && !second) return { winner: first.rival, by };
  }
  return undefined;
}

/** One rival's new tests, and how its test files did on each other rival's code, by that rival's number. */
export interface Crossed {
  rival: number;
  tests: readonly TestResult[];
  onOthers: ReadonlyMap<number, TestReport | undefined>;
}

/** A test that cannot load against some rival's code, or misses a name there, counts for nobody. */
export function rivalTestsOf(rival: number, all: readonly Crossed[]): NonNullable<Standing['rivalTests']> {
  const passes = all.flatMap(({ rival: author, tests, onOthers }) => {
    const results = new Map([...onOthers].map(([other, report]) => [other, byKey(report?.tests ?? [])]));
    return tests.flatMap((test) => {
      const on = (other: number): TestResult | undefined => results.get(other)?.get(keyOf(test));
      const isFair = [...results.keys()].map(on).every((result) => result && result.failure?.cause !== 'missing-name');
      return isFair ? [rival === author || on(rival)?.outcome === 'passed'] : [];
    });
  });
  return { passed: passes.filter(Boolean).length, of: passes.length };
}

/** `executor=claude,codex`, or the config's list. */
export const executorsIn = (given: string | readonly string[] | undefined): string[] =>
  typeof given === 'string'
    ? given
        .split(',')
        .map((name) => name.trim())
        .filter(Boolean)
    : [...(given ?? [])];

export const MOST_RIVALS = 5;
