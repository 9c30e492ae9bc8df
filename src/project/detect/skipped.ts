import { groupBy } from '../../change/lists.js';
import type { Skipped } from '../../change/terms.js';

const MOST_ENTRIES = 50;
const MOST_LETTERS = 200;

/** Joins the entries that have one key. */
function joined(
  entries: readonly Skipped[],
  keyOf: (entry: Skipped) => unknown,
  join: (group: Skipped[]) => Partial<Skipped>,
): Skipped[] {
  const groups = groupBy(entries, (entry) => JSON.stringify(keyOf(entry)));
  return [...groups.values()].map((group) => (group.length > 1 ? { ...group[0], ...join(group) } : group[0]));
}

const reasonOf = (group: readonly Skipped[]): string =>
  new Set(group.map(({ reason }) => reason)).size === 1
    ? (group[0]?.reason ?? '')
    : 'cannot run here, for several reasons';

/** A long list is told by the job, and if it is still long, its last jobs are told by the file. Nothing is left out. */
export function shortened(skipped: readonly Skipped[]): Skipped[] {
  const asJob = (group: Skipped[]): Partial<Skipped> => ({ what: `${group.length} steps`, reason: reasonOf(group) });
  const byJob = skipped.length <= MOST_ENTRIES ? skipped : joined(skipped, ({ source }) => source, asJob);
  const byFile = joined(
    byJob.slice(MOST_ENTRIES),
    ({ source }) => source.file,
    (group) => ({
      source: { file: group[0]?.source.file ?? '' },
      what: `${group.length} more jobs: ${group.map(({ source }) => source.job).join(', ')}`,
      reason: reasonOf(group),
    }),
  );
  return [...byJob.slice(0, MOST_ENTRIES), ...byFile].map((entry) =>
    entry.what && entry.what.length > MOST_LETTERS
      ? { ...entry, what: `${entry.what.slice(0, MOST_LETTERS - 1)}…` }
      : entry,
  );
}
