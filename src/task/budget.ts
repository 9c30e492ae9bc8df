import type { Limits } from '../change/terms.js';
import type { Run } from './run.js';
import type { State } from './state.js';
import { NO_USAGE, tokensOf, type Usage } from './usage.js';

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
  Object.values(overrun(spend, limits)).some((over) => over >= 0);

/** By how much the spend is past each limit; zero or less where it is not. */
export const overrun = (spend: Spend, limits: Limits): { tokens: number; dollars: number } => ({
  tokens: spend.tokens - limits.tokens,
  dollars: (spend.dollars ?? 0) - limits.dollars,
});

/** What is left for agents to spend, counting the runs that are still going. */
export class Budget {
  private readonly runs: { usage: Usage; ms: number }[];

  constructor(
    state: State,
    private readonly limits: Limits,
  ) {
    this.runs = roundRuns(state);
  }

  get isSpent(): boolean {
    return isSpent(spendOf(this.runs), this.limits);
  }

  get dollarsLeft(): number {
    return -overrun(spendOf(this.runs), this.limits).dollars;
  }

  /** Counts one more run. Call the result with that run's total whenever it grows. */
  track(): (total: Usage) => void {
    const run = { usage: NO_USAGE, ms: 0 };
    this.runs.push(run);
    return (total) => void (run.usage = total);
  }
}
