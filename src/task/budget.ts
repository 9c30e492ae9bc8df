import type { Limits } from '../change/terms.js';
import type { Run } from './facts.js';
import type { State } from './state.js';
import { tokensOf, type Usage } from './usage.js';

export interface Spend {
  runs: number;
  tokens: number;
  ms: number;
  /** The sum over the runs that could be priced; absent when none could. */
  dollars?: number;
  unpriced: number;
}

export function spendOf(runs: readonly { usage: Usage; ms: number }[]): Spend {
  const spend: Spend = { runs: runs.length, tokens: 0, ms: 0, unpriced: 0 };
  for (const { usage, ms } of runs) {
    spend.tokens += tokensOf(usage);
    spend.ms += ms;
    if (usage.dollars === undefined) spend.unpriced += 1;
    else spend.dollars = (spend.dollars ?? 0) + usage.dollars;
  }
  return spend;
}

export const roundRuns = (state: State): Run[] => state.runs.slice(state.roundStart);

export const spendByAgent = (runs: readonly Run[]): [string, Spend][] =>
  [...new Set(runs.map(({ agent }) => agent))].map((name) => [name, spendOf(runs.filter((run) => run.agent === name))]);

export const isSpent = (spend: Spend, limits: Limits): boolean =>
  spend.tokens >= limits.tokens || (spend.dollars ?? 0) >= limits.dollars;
