import { setImmediate } from 'node:timers/promises';
import type { Repository } from '../../git/repository.js';
import { listFiles } from '../../git/trees.js';
import { bm25 } from './bm25.js';
import { readWords, type Contents } from './contents.js';
import { markedIn, placeOf, type Place } from './files.js';
import { changesUpTo, type Change } from './history.js';
import { namedIn } from './named.js';
import { queryOf } from './query.js';
import { priorOf, scored } from './score.js';

/** All keyed by what cannot change, so it holds for any commit. */
interface Memory {
  places: Map<string, Place | null>;
  contents: Contents;
  changes: Map<string, Change>;
  turn: Promise<unknown>;
}

const memories = new WeakMap<Repository, Memory>();

/** How many of the files that share one spelled-out name go to the front. */
const NAMESAKES = 3;

/** The files that a request most likely concerns, best first. */
export function likelyFiles(repository: Repository, commit: string, request: string, most: number): Promise<string[]> {
  const memory = memories.get(repository) ?? {
    places: new Map(),
    contents: new Map(),
    changes: new Map(),
    turn: Promise.resolve(),
  };
  memories.set(repository, memory);
  // Subtasks start together. Taking turns, only the first reads the repository.
  const ranking = memory.turn.then(async () => (await rank(repository, commit, request, memory)).slice(0, most));
  memory.turn = ranking.catch(() => undefined);
  return ranking;
}

async function rank(repository: Repository, commit: string, request: string, memory: Memory): Promise<string[]> {
  const query = queryOf(request);
  const [files, changes] = await Promise.all([
    editedFiles(repository, commit, memory.places),
    changesUpTo(repository, commit, memory.changes),
  ]);
  const groups = namedIn(
    request,
    files.map(({ path }) => path),
  );
  const named = new Set(groups.flatMap((group) => (group.length > NAMESAKES ? [] : group)));
  await setImmediate();
  const byPath = bm25(
    query,
    files.map(({ place }) => place.words),
  );
  const worthReading = files
    .map(({ path, blob, size, place }, at) => {
      const match = byPath[at] ?? 0;
      return {
        path,
        blob,
        size,
        place,
        byPath: match,
        worth: (named.has(path) ? 100 : 0) + 6 * match + priorOf(place),
      };
    })
    .sort((a, b) => b.worth - a.worth);
  const ranked = scored(await readWords(repository, worthReading, memory.contents), changes, query).sort(
    (a, b) => b.score - a.score,
  );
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

async function editedFiles(
  repository: Repository,
  commit: string,
  places: Memory['places'],
): Promise<{ path: string; blob: string; size: number; place: Place }[]> {
  const listed = await listFiles(repository, commit);
  const hasAttributes = listed.some(({ path, size }) => path === '.gitattributes' && size < 50_000);
  const isMarked = markedIn((hasAttributes && (await repository.file(commit, '.gitattributes'))) || '');
  const files = [];
  for (const [at, { path, blob, size }] of listed.entries()) {
    if (!places.has(path)) places.set(path, placeOf(path));
    const place = places.get(path);
    if (place && !isMarked(path)) files.push({ path, blob, size, place });
    if (at % 2000 === 0) await setImmediate();
  }
  return files;
}
