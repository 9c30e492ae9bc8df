// How many runs it takes to tell that a flaky test has been mended.

export interface Tally {
  runs: number;
  failures: number;
}

/** The chance that all failures fall among the earlier runs if nothing has changed: Fisher's exact test, one-sided. */
export function chanceOfLuck({ runs, failures }: Tally, passesSince: number): number {
  let chance = 1;
  for (let seen = 0; seen < failures; seen++) chance *= (runs - seen) / (runs + passesSince - seen);
  return chance;
}

export const LUCK = 0.05;
const FEWEST = 10;
const MOST = 500;

/** The passes in a row after which luck is no likely explanation. */
export function runsNeeded(before: Tally): number {
  let runs = FEWEST;
  while (runs < MOST && chanceOfLuck(before, runs) > LUCK) runs++;
  return runs;
}
