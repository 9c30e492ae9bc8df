// Test runners differ in how one selects files, and the project's command must stay as it is. So a run is limited to
// some test files by removing the others from its tree.
import { posix } from 'node:path';
import type { Repository } from '../git/repository.js';
import type { Entry } from '../git/trees.js';
import { languageOf } from '../languages/all.js';
import { kindOf } from '../languages/kinds.js';
import { placeOfTests } from '../languages/places.js';
import { textsOf } from './edited-files.js';

/** The places whose tests are `wanted`, among all that are `known` to have tests. */
export interface Selection {
  wanted: ReadonlySet<string>;
  known: ReadonlySet<string>;
}

const stemOf = (path: string): string => posix.basename(path, posix.extname(path));

/** The entries that remove from `tree` the tests that are not wanted, but for those that a file which stays may use. */
export async function withoutOthers(
  repository: Repository,
  tree: string,
  { wanted, known }: Selection,
): Promise<Entry[]> {
  const paths = (await repository.list(['ls-tree', '-r', '-z', '--name-only', tree])).filter(
    (path) => kindOf(path) === 'test',
  );
  const isOther = (path: string): boolean => known.has(placeOfTests(path)) && !wanted.has(placeOfTests(path));
  let others = paths.filter(isOther);
  let kept = paths.filter((path) => !isOther(path) && languageOf(path));
  while (kept.length > 0 && others.length > 0) {
    const texts = await textsOf(
      repository,
      kept.map((path) => ({ path, blob: `${tree}:${path}` })),
    );
    const names = texts.flatMap((text) => text?.match(/[\w.-]+/g) ?? []);
    const words = new Set([...new Set(names)].flatMap((name) => [name, stemOf(name), ...name.split(/\W/)]));
    kept = others.filter((path) => words.has(stemOf(path)));
    others = others.filter((path) => !words.has(stemOf(path)));
  }
  // A file that stays keeps its snapshots.
  const gone = new Set(others);
  const staying = new Set(paths.filter((path) => !gone.has(path)));
  return others.filter((path) => !staying.has(placeOfTests(path))).map((path) => ({ path }));
}
