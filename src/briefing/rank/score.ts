import { bm25, type Query } from './bm25.js';
import type { FileRole } from './files.js';
import { historyScores, type PastCommit } from './history.js';
import type { Bag } from './words.js';

interface Candidate {
  path: string;
  role: FileRole;
  /** Its path's match with the request, from 0 to 1. */
  byPath: number;
}

/** Fitted on real commits, then rounded: see bench/README.md. */
const WEIGHTS = { contents: 4.5, path: 2.7, tests: 0.5, alike: 1.8, recent: 3, auxiliary: -1.2 };
const KINDS = { code: 2.2, test: 0.5, prose: 0.2, other: 0 };
/** Large files change more often. Size stands in for history where there is little of it. */
const SIZE = { withoutHistory: 0.6, withHistory: 0.2, most: 200_000 };
const ENOUGH_COMMITS = 100;

export const priorOf = ({ kind, isAuxiliary }: FileRole): number => KINDS[kind] + (isAuxiliary ? WEIGHTS.auxiliary : 0);

/** Each file's score. `matches` is false if nothing links it to the request and it is only large or often changed. */
export function scored(
  files: readonly { file: Candidate; size: number; words: Bag }[],
  commits: readonly PastCommit[],
  query: Query,
): { path: string; score: number; matches: boolean }[] {
  const contents = bm25(
    query,
    files.map(({ words }) => words),
  );
  const past = historyScores(
    commits,
    query,
    files.map(({ file }) => file.path),
  );
  const trust = Math.min(commits.length / ENOUGH_COMMITS, 1);
  const votes = new Map<string, number>();
  files.forEach(({ file }, at) => {
    const { kind, topic } = file.role;
    if (kind === 'test') votes.set(topic, Math.max(votes.get(topic) ?? 0, contents[at] ?? 0));
  });
  return files.map(({ file: { path, role, byPath }, size }, at) => {
    const match =
      WEIGHTS.contents * (contents[at] ?? 0) +
      WEIGHTS.path * byPath +
      WEIGHTS.tests * (role.kind === 'code' ? (votes.get(role.topic) ?? 0) : 0) +
      WEIGHTS.alike * trust * (past.alike[at] ?? 0);
    const prior =
      priorOf(role) +
      WEIGHTS.recent * trust * (past.recent[at] ?? 0) +
      (trust * SIZE.withHistory + (1 - trust) * SIZE.withoutHistory) * Math.log(100 + Math.min(size, SIZE.most));
    return { path, score: match + prior, matches: match > 0 };
  });
}
