import * as z from 'zod';
import { table } from '../src/messages/format.js';
import { meanOf, shareInterval } from './real-intervals.js';

export const WAYS = ['bare', 'plain', 'rivals'] as const;
export type Way = (typeof WAYS)[number];

const TITLES: Record<Way, string> = { bare: 'The bare CLI', plain: 'Our plain path', rivals: 'Rivals with a tester' };

/** One line of the results file. A line without `solved` is a run that was cut short: only its dollars count. */
export const Trial = z.object({
  project: z.string(),
  commit: z.string(),
  way: z.enum(WAYS),
  dollars: z.number(),
  minutes: z.number().default(0),
  solved: z.boolean().optional(),
  proven: z.boolean().optional(),
});
export type Trial = z.infer<typeof Trial>;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function share(trials: readonly Trial[], counts: (trial: Trial) => boolean | undefined): string {
  const hits = trials.filter(counts).length;
  if (trials.length === 0) return '-';
  return `${hits} of ${trials.length} (${shareInterval(hits, trials.length).map(percent).join(' to ')})`;
}

function mean(values: readonly number[]): string {
  const { mean, margin } = meanOf(values);
  return values.length > 0 ? `${mean.toFixed(2)}${margin === undefined ? '' : ` ± ${margin.toFixed(2)}`}` : '-';
}

/** Only the commits that all three ways have finished are compared. */
export function realReport(all: readonly Trial[]): string {
  const finished = all.filter(({ solved }) => solved !== undefined);
  const compared = finished.filter(({ commit }) =>
    WAYS.every((way) => finished.some((other) => other.commit === commit && other.way === way)),
  );
  const rows = WAYS.map((way) => {
    const trials = compared.filter((trial) => trial.way === way);
    return [
      TITLES[way],
      share(trials, ({ solved }) => solved),
      share(
        trials.filter(({ proven }) => proven),
        ({ solved }) => !solved,
      ),
      mean(trials.map(({ dollars }) => dollars)),
      mean(trials.map(({ minutes }) => minutes)),
    ];
  });
  return `${table(['Way', 'Solved by the hidden tests', 'Called proven, and not solved', 'Dollars', 'Minutes'], rows)}\n\nIntervals are 95%.`;
}
