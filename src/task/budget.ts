import type { Limits } from '../change/terms.js';
import type { Run } from './run.js';
import { billedOf, tokensOf, type Usage } from './usage.js';

export interface Spend {
  runs: number;
  tokens: number;
  ms: number;
  /** The sum over the runs that could be priced; absent when none could. */
  dollars?: number;
  /** The part of `dollars` that was not covered by a subscription. */
  billed: number;
  /** Some of the dollars are an estimate. */
  about: boolean;
  unpriced: number;
}

export function spendOf(runs: readonly { usage: Usage; ms: number }[]): Spend {
  const spend: Spend = { runs: runs.length, tokens: 0, ms: 0, billed: 0, about: false, unpriced: 0 };
  for (const { usage, ms } of runs) {
    spend.tokens += tokensOf(usage);
    spend.ms += ms;
    spend.billed += billedOf(usage);
    spend.about ||= usage.about ?? false;
    if (usage.dollars === undefined) spend.unpriced += 1;
    else spend.dollars = (spend.dollars ?? 0) + usage.dollars;
  }
  return spend;
}

/** The day of an ISO time, by UTC. */
export const dayOf = (time: string): string => time.slice(0, 10);

export const spendByAgent = (runs: readonly Run[]): [string, Spend][] =>
  [...new Set(runs.map(({ agent }) => agent))].map((name) => [name, spendOf(runs.filter((run) => run.agent === name))]);

export const isSpent = (spend: Spend, limits: Limits): boolean =>
  Object.values(overrun(spend, limits)).some((over) => over >= 0);

/** By how much the spend is past each limit; zero or less where it is not. */
export const overrun = (spend: Spend, limits: Limits): { tokens: number; dollars: number } => ({
  tokens: spend.tokens - limits.tokens,
  dollars: spend.billed - limits.dollars,
});
