// Test runners differ in how one selects files, and the project's command must stay as it is. So a run is limited to
// some test files by removing the others from its tree.
import { posix } from 'node:path';
import { isPlace } from '../change/test-edits.js';
import type { TestReport } from '../change/test-report.js';
import type { Repository } from '../git/repository.js';
import type { Entry } from '../git/trees.js';
import { kindOf } from '../languages/kinds.js';
import { placeOfTests } from '../languages/places.js';
import { textsOf } from './edited-files.js';

/** The files, or for Go the folders, in which a report has tests. */
export const placesIn = ({ tests, unloaded }: TestReport): Set<string> =>
  new Set([...tests, ...unloaded].flatMap(({ file }) => file ?? []));

/** The place whose tests a file holds, or whose snapshots. */
export function placeOf(path: string, places: ReadonlySet<string>): string | undefined {
  return [path, placeOfTests(path)].find((place) => places.has(place));
}

const stemOf = (path: string): string => posix.basename(path, posix.extname(path));

/** The entries that remove from `tree` the tests of all `places` but the `wanted` ones, and but those that the rest may import. */
export async function withoutOthers(
  repository: Repository,
  tree: string,
  places: ReadonlySet<string>,
  wanted: ReadonlySet<string>,
): Promise<Entry[]> {
  const paths = (await repository.list(['ls-tree', '-r', '-z', '--name-only', tree])).filter(
    (path) => kindOf(path) === 'test',
  );
  const isOther = (path: string): boolean =>
    (places.has(path) || (path.endsWith('_test.go') && places.has(posix.dirname(path)))) &&
    ![...wanted].some((place) => isPlace(place, path));
  let others = paths.filter(isOther);
  let kept = paths.filter((path) => wanted.has(path));
  while (kept.length > 0 && others.length > 0) {
    const texts = await textsOf(
      repository,
      kept.map((path) => ({ path, blob: `${tree}:${path}` })),
    );
    const imports = texts.flatMap((text) => text?.match(/^.*\b(import|from|require|use|mod)\b.*$/gm) ?? []);
    const words = new Set(
      imports.flatMap((line) => [
        ...line.split(/[^\w.-]+/).flatMap((word) => [word, stemOf(word)]),
        ...line.split(/\W+/),
      ]),
    );
    kept = others.filter((path) => words.has(stemOf(path)));
    others = others.filter((path) => !words.has(stemOf(path)));
  }
  return others.map((path) => ({ path }));
}
