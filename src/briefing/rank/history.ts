import type { Repository } from '../../git/repository.js';
import { bm25, shares, type Query } from './bm25.js';
import { bagOf, type Bag } from './words.js';

export interface PastCommit {
  subject: Bag;
  paths: string[];
}

const COMMITS = 1000;
const BATCH = 500;
/** A commit that touches more paths is a bulk edit, and says nothing about any one file. */
const MOST_PATHS = 30;

/** The latest commits, newest first. One without a parent is skipped: in a shallow clone it seems to add every file. */
export async function commitsUpTo(
  repository: Repository,
  commit: string,
  known: Map<string, PastCommit>,
): Promise<PastCommit[]> {
  await repository.shallow.settled();
  const listed = await repository.text(['rev-list', '--no-merges', '--min-parents=1', `-${COMMITS}`, commit, '--']);
  const ids = listed.split('\n').filter(Boolean);
  const fresh = ids.filter((id) => !known.has(id));
  for (let at = 0; at < fresh.length; at += BATCH) {
    const log = await repository.text(
      ['log', '--no-walk', '--stdin', '-z', '--no-renames', '--name-only', '--format=%x00%H%<(200,trunc)%s'],
      { input: `${fresh.slice(at, at + BATCH).join('\n')}\n` },
    );
    for (const entry of log.slice(1).split('\0\0')) {
      const [head = '', ...paths] = entry.split(/\0\n?/, MOST_PATHS + 2).filter(Boolean);
      const { length } = fresh[0] ?? '';
      known.set(head.slice(0, length), {
        subject: bagOf(head.slice(length), true),
        // Copied, because a substring would keep the whole log in memory.
        paths: paths.length > MOST_PATHS ? [] : structuredClone(paths),
      });
    }
  }
  return ids.flatMap((id) => known.get(id) ?? []);
}

/** Scores each path from 0 to 1: `alike` by commits whose subject resembles the request, `recent` by recent commits. */
export function historyScores(
  commits: readonly PastCommit[],
  query: Query,
  paths: readonly string[],
): { alike: number[]; recent: number[] } {
  const likeness = bm25(
    query,
    commits.map(({ subject }) => subject),
  );
  const tally = (worth: (age: number) => number): number[] => {
    const sums = new Map<string, number>();
    commits.forEach(({ paths: touched }, age) => {
      for (const path of touched) sums.set(path, (sums.get(path) ?? 0) + worth(age) / Math.sqrt(touched.length));
    });
    return shares(paths.map((path) => Math.sqrt(sums.get(path) ?? 0)));
  };
  return { alike: tally((age) => (likeness[age] ?? 0) ** 2), recent: tally((age) => 1 / (age + 5)) };
}
