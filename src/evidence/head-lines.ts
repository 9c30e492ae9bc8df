// A branch that is behind is checked as its merge, but people read the branch.
import type { Change } from '../change/change.js';
import { changesBetween, hunksOf } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';

interface Place {
  file: string;
  line: number;
  lastLine?: number;
}

/** Gives places in the merge the file and the lines that they have in the branch. */
export async function inLinesOfBranch<T extends Place>(
  repository: Repository,
  { head, mergedFrom }: Change,
  places: readonly T[],
): Promise<T[]> {
  const changes = mergedFrom && places.length > 0 ? await changesBetween(repository, head, mergedFrom) : [];
  const moved: T[] = [];
  for (const place of places) {
    const change = changes.find(({ before }) => before.path === place.file);
    const hunks = change ? await hunksOf(repository, change, 0) : [];
    const inBranch = (line: number): number =>
      hunks
        .filter(({ old }) => Math.max(...old) < line)
        .reduce((at, { old, now }) => at + (now[1] - now[0]) - (old[1] - old[0]), line);
    const { line, lastLine } = place;
    moved.push({
      ...place,
      file: change?.path ?? place.file,
      line: inBranch(line),
      ...(lastLine && { lastLine: inBranch(lastLine) }),
    });
  }
  return moved;
}
