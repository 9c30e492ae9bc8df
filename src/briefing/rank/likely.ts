import { setImmediate } from 'node:timers/promises';
import type { Repository } from '../../git/repository.js';
import { bm25, type Query } from './bm25.js';
import { MOST_FILES, readWords, type Contents } from './contents.js';
import { commitsUpTo, type PastCommit } from './history.js';
import { Listing, type File } from './listing.js';
import { namedIn } from './named.js';
import { queryOf } from './query.js';
import { priorOf, scored } from './score.js';
import { MOST_CHARACTERS } from './words.js';

interface Cache {
  listing: Listing;
  contents: Contents;
  commits: Map<string, PastCommit>;
  queue: Promise<unknown>;
}

const caches = new WeakMap<Repository, Cache>();

/** When the request names a file and several files have that name, this many of them are ranked first. */
const NAMESAKES = 3;

/** The files that a request most likely concerns, best first. */
export function likelyFiles(repository: Repository, commit: string, request: string, most: number): Promise<string[]> {
  const cache = caches.get(repository) ?? {
    listing: new Listing(),
    contents: new Map(),
    commits: new Map(),
    queue: Promise.resolve(),
  };
  caches.set(repository, cache);
  // Subtasks ask at the same time. With a queue, the first call fills the cache and the others reuse it.
  const ranking = cache.queue.then(async () =>
    (await rank(repository, commit, request.slice(0, MOST_CHARACTERS), cache)).slice(0, most),
  );
  cache.queue = ranking.catch(() => undefined);
  return ranking;
}

async function rank(repository: Repository, commit: string, request: string, cache: Cache): Promise<string[]> {
  const query = queryOf(request);
  const [{ groups, read }, commits] = await Promise.all([
    cache.listing.at(repository, commit).then(async (files) => {
      const { groups, worthReading } = await byPathAlone(files, request, query);
      return { groups, read: await readWords(repository, worthReading, cache.contents) };
    }),
    commitsUpTo(repository, commit, cache.commits),
  ]);
  const ranked = scored(read, commits, query).sort((a, b) => b.score - a.score);
  const first = new Set(
    groups.flatMap((group) => {
      const paths = new Set(group);
      return ranked.filter(({ path }) => paths.has(path)).slice(0, NAMESAKES);
    }),
  );
  return [
    ...ranked.filter((file) => first.has(file)),
    ...ranked.filter((file) => file.matches && !first.has(file)),
  ].map(({ path }) => path);
}

async function byPathAlone(
  files: readonly File[],
  request: string,
  query: Query,
): Promise<{ groups: string[][]; worthReading: (File & { byPath: number })[] }> {
  const groups = namedIn(
    request,
    files.map(({ path }) => path),
  );
  const named = new Set(groups.flatMap((group) => (group.length > NAMESAKES ? [] : group)));
  await setImmediate();
  const byPath = bm25(
    query,
    files.map(({ role }) => role.words),
  );
  const worth = files.map((file, at) => (named.has(file.path) ? 100 : 0) + 6 * (byPath[at] ?? 0) + priorOf(file.role));
  const worthReading = [...files.entries()]
    .sort(([a], [b]) => (worth[b] ?? 0) - (worth[a] ?? 0))
    .slice(0, MOST_FILES)
    .map(([at, { path, blob, role }]) => ({ path, blob, role, byPath: byPath[at] ?? 0 }));
  return { groups, worthReading };
}
