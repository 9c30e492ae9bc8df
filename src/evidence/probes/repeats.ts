// Luck is no proof, so the proving tests run again on both sides.
import type { Mixed } from '../../change/outcome.js';
import type { Repeater } from '../repeater.js';
import type { Trial } from '../trial.js';

/** With these, a test that fails half the time passes for a proof about once in 45 times. */
export const REPEATS = 2;
const FRESH_REPEATS = 4;

/** A test that `wavers` may only have met what its last run left behind. So that counts only in a new worktree. */
export async function repeat(repeater: Repeater, trial: Trial, wavers: (runs: Mixed[]) => boolean): Promise<Mixed[]> {
  const upTo = async (most: number): Promise<Mixed[]> => {
    const runs: Mixed[] = [];
    while (runs.length < most && !wavers(runs)) {
      const run = await repeater.run({ ...trial, label: `${trial.label}, again` });
      if (!run) break;
      runs.push(run);
    }
    return runs;
  };
  const runs = await upTo(REPEATS);
  if (!wavers(runs) || !repeater.spare) return runs;
  repeater.close();
  const fresh = await upTo(FRESH_REPEATS);
  return repeater.isOutOfTime ? runs : fresh;
}
