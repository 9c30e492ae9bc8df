import type { Finding } from '../change/results.js';
import { changesBetween } from '../git/diffs.js';
import type { Repository } from '../git/repository.js';
import type { Entry } from '../git/trees.js';
import { analyse, isWorthReading } from './analyse.js';
import type { Edit, Search, Version } from './edit.js';
import { kindOf } from '../languages/kinds.js';

const MAX_FILE_BYTES = 1_000_000;
const MAX_TOTAL_BYTES = 40_000_000;
const SEARCH_MS = 30_000;
const MAX_SEARCHED_FILES = 20;

const isFile = ({ blob, mode, path }: Entry): boolean =>
  blob !== undefined && mode !== '160000' && !path.startsWith('.ai-al-gaib/');

/** What the change from `base` to `head`, commits or trees, does to the tests that were there. */
export async function guard(
  repository: Repository,
  base: string,
  head: string,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const files = (await changesBetween(repository, base, head))
    .map(({ before, after }) => [before, after].map((entry) => (isFile(entry) ? entry : undefined)))
    .filter((sides) => sides.some((entry) => entry && isWorthReading(entry.path)))
    // Tests come first, so that other files cannot use up MAX_TOTAL_BYTES before the tests are read.
    .sort((a, b) => Number(isOnlyCode(a)) - Number(isOnlyCode(b)));
  const sizes = await repository.sizes(files.flat().map((entry) => entry?.blob ?? ''));
  const wanted: string[] = [];
  let total = 0;
  files.forEach((sides, at) => {
    const [old = 0, now = 0] = sizes.slice(2 * at, 2 * at + 2);
    if (Math.max(old, now) > MAX_FILE_BYTES || total + old + now > MAX_TOTAL_BYTES) return;
    total += old + now;
    wanted.push(...sides.flatMap((entry) => entry?.blob ?? []));
  });
  const texts = new Map((await repository.blobs(wanted)).map((blob, at) => [wanted[at], blob?.toString()]));
  const version = (entry?: Entry): Version | undefined => entry && { path: entry.path, text: texts.get(entry.blob) };
  return analyse(
    files.map(([before, after]): Edit => ({ before: version(before), after: version(after) })),
    signal,
    searchIn(repository, head, new Set(files.flatMap(([, after]) => after?.path ?? []))),
  );
}

function searchIn(repository: Repository, head: string, changed: ReadonlySet<string>): Search {
  return async (texts, isWanted) => {
    const input = texts.filter((text) => /^.{3,}$/.test(text)).join('\n');
    if (!input) return [];
    // Without an answer, as in a clone that lacks some files, the tests count as removed.
    const found = await repository
      .list(['grep', '-lzIF', '-f', '-', head], { input, alsoFine: 1, deadlineMs: SEARCH_MS })
      .catch(() => []);
    const paths = found
      .map((name) => name.slice(head.length + 1))
      .filter((path) => isWanted(path) && !changed.has(path) && !path.includes('\n'))
      .slice(0, MAX_SEARCHED_FILES);
    const names = paths.map((path) => `${head}:${path}`);
    const blobs = await repository.blobs(names, MAX_FILE_BYTES);
    return paths.flatMap((path, at) => (blobs[at] ? { path, text: blobs[at].toString() } : []));
  };
}

const isOnlyCode = (sides: readonly (Entry | undefined)[]): boolean =>
  sides.every((entry) => !entry || kindOf(entry.path) === 'code');
