// What agent runs have cost, by month, by agent and for each merged pull request.
import * as z from 'zod';
import type { Run } from '../task/run.js';
import { billedOf } from '../task/usage.js';
import { spentIn, type Worked } from './state.js';
import { roundRuns, type PastRound } from './task.js';

/** `dollars` is over the runs that are not `unpriced`, and `billed` is the part that no subscription covered. */
const Sum = z.object({
  runs: z.number(),
  unpriced: z.number(),
  estimated: z.number(),
  dollars: z.number(),
  billed: z.number(),
});
export type Sum = z.infer<typeof Sum>;

export const Money = z.object({
  /** By UTC, as in 2027-01. */
  months: z.record(z.string(), Sum),
  agents: z.record(z.string(), Sum),
  /** Oldest first. Each has the cost of the round that made it. */
  merged: z.array(z.object({ pull: z.number(), task: z.string(), at: z.string(), cost: Sum })),
  /** How many pull requests these sums cover that were merged or closed. */
  ended: z.number(),
});
export type Money = z.infer<typeof Money>;

export const noMoney = (): Money => ({ months: {}, agents: {}, merged: [], ended: 0 });

const NOTHING: Sum = { runs: 0, unpriced: 0, estimated: 0, dollars: 0, billed: 0 };

/** In millionths, so that taking a sum out again leaves no trace. */
const rounded = (dollars: number): number => Math.round(dollars * 1e6) / 1e6;

const costOf = ({ usage }: Run): Sum => ({
  runs: 1,
  unpriced: Number(usage.dollars === undefined),
  estimated: Number(usage.about ?? false),
  dollars: rounded(usage.dollars ?? 0),
  billed: rounded(billedOf(usage)),
});

const plus = (sum: Sum, more: Sum, sign = 1): Sum => ({
  runs: sum.runs + sign * more.runs,
  unpriced: sum.unpriced + sign * more.unpriced,
  estimated: sum.estimated + sign * more.estimated,
  dollars: rounded(sum.dollars + sign * more.dollars),
  billed: rounded(sum.billed + sign * more.billed),
});

function summed(sums: readonly (readonly [string, Sum])[]): Record<string, Sum> {
  const totals = new Map<string, Sum>();
  for (const [key, sum] of sums) totals.set(key, plus(totals.get(key) ?? NOTHING, sum));
  return Object.fromEntries([...totals].filter(([, { runs }]) => runs > 0).sort(([a], [b]) => a.localeCompare(b)));
}

function moneyIn(state: Worked, runs: readonly Run[], rounds: readonly PastRound[]): Money {
  return {
    months: summed(runs.map((run) => [(state.ranOn.get(run) ?? state.updated).slice(0, 7), costOf(run)])),
    agents: summed(runs.map((run) => [run.agent, costOf(run)])),
    merged: rounds.flatMap(({ pull, ending, runs: own }) => {
      const cost = own.reduce((sum, run) => plus(sum, costOf(run)), NOTHING);
      return pull && ending?.how === 'merged' ? { pull: pull.number, task: state.key, at: ending.at, cost } : [];
    }),
    ended: rounds.filter(({ ending }) => ending).length,
  };
}

const currentRound = (state: Worked): PastRound[] =>
  state.kind === 'task' ? [{ pull: state.round.pull, ending: state.round.ending, runs: roundRuns(state) }] : [];

export const moneyOfRound = (state: Worked): Money => moneyIn(state, spentIn(state), currentRound(state));

/** All its rounds and inspections, and the runs whose runner was lost. */
export const moneyOfRecord = (state: Worked): Money =>
  moneyIn(state, [...state.ranOn.keys()], [...(state.kind === 'task' ? state.pastRounds : []), ...currentRound(state)]);

/** With a `sign` of -1, `more` is taken out again. */
export function addMoney(money: Money, more: Money, sign: 1 | -1 = 1): Money {
  const both = (group: 'months' | 'agents'): Record<string, Sum> =>
    summed([
      ...Object.entries(money[group]),
      ...Object.entries(more[group]).map(([key, sum]) => [key, plus(NOTHING, sum, sign)] as const),
    ]);
  const others = money.merged.filter(({ pull }) => !more.merged.some((each) => each.pull === pull));
  return {
    months: both('months'),
    agents: both('agents'),
    merged: [...others, ...(sign > 0 ? more.merged : [])].sort((a, b) => a.at.localeCompare(b.at)),
    ended: money.ended + sign * more.ended,
  };
}

/** What the sweep keeps, and the dashboard shows. */
export const KEPT = { months: 24, merged: 50 };

export const latestOf = (money: Money): Money => ({
  ...money,
  months: Object.fromEntries(Object.entries(money.months).slice(-KEPT.months)),
  merged: money.merged.slice(-KEPT.merged),
});
