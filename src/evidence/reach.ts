// Which tests a change can reach, going by imports. That misses a computed import or a program that a test starts, so it
// serves only an attempt whose work is checked again, in full, with a later one.
import { posix } from 'node:path';
import { isJournal, isManifest, type PathChange } from '../change/files.js';
import { groupBy } from '../change/lists.js';
import type { Repository } from '../git/repository.js';
import { languageOf } from '../languages/all.js';
import { kindOf, placeOfTests } from '../languages/kinds.js';
import { textsAt } from './edited-files.js';
import { filesAt } from './terms.js';

const MOST_FILES = 5_000;

/** By its name or its path, as `Layout.needs` gives them, or by the folder or the package that it stands for. */
function namesOf(path: string): string[] {
  const { dir, name } = posix.parse(path);
  const isInFolder = languageOf(path)?.layout.packagesUsedBy !== undefined;
  if (isInFolder) return kindOf(path) === 'test' ? [] : [`/${dir}`, posix.basename(dir)];
  const folder = /^(index|__init__)$/.test(name) ? [posix.basename(dir.replace(/\/(src|lib)$/, ''))] : [];
  return [name, `/${posix.join(dir, name)}`, ...folder];
}

/** Gives a function that tells all files which import some of the given ones, at any remove, with those themselves. */
async function importersIn(
  repository: Repository,
  commit: string,
  paths: readonly string[],
): Promise<(from: readonly string[]) => Set<string>> {
  const uses = [...(await textsAt(repository, commit, paths))].flatMap(([path, text]) => {
    const { packagesUsedBy, needs } = languageOf(path)?.layout ?? {};
    return (packagesUsedBy ?? needs)?.(path, text).map((name) => ({ name, path })) ?? [];
  });
  const users = groupBy(uses, ({ name }) => name);
  return (from) => {
    const reached = new Set(from);
    for (const path of reached)
      for (const user of namesOf(path).flatMap((each) => users.get(each) ?? []))
        if (languageOf(user.path) === languageOf(path)) reached.add(user.path);
    return reached;
  };
}

/** The places of the tests that `changes` may affect, among the `known` and the new. Undefined means all. */
export async function placesReached(
  repository: Repository,
  commit: string,
  changes: readonly PathChange[],
  known: ReadonlySet<string>,
): Promise<Set<string> | undefined> {
  const changed = changes.filter(({ path }) => kindOf(path) !== 'doc' && !isJournal(path));
  const isRead = (path: string): boolean => languageOf(path)?.layout.importsShowUse === true;
  const isPlain = ({ path, status }: PathChange): boolean =>
    isRead(path) && !isManifest(path) && (status === 'added' || status === 'modified');
  if (changed.length === 0 || !changed.every(isPlain)) return undefined;
  const paths = (await filesAt(repository, commit)).files.filter(isRead);
  if (paths.length > MOST_FILES) return undefined;

  const importersOf = await importersIn(repository, commit, paths);
  const isChanged = new Set(changed.map(({ path }) => path));
  const placesOf = (files: ReadonlySet<string>): string[] =>
    [...files].flatMap((path) =>
      kindOf(path) === 'test' && (known.has(placeOfTests(path)) || isChanged.has(path)) ? placeOfTests(path) : [],
    );
  const reached = importersOf([...isChanged]);
  if ([...reached].some((path) => kindOf(path) === 'test-config')) return undefined;
  // What no test imports is used in some other way, and a test that imports no code gets at it in some other way.
  if ([...isChanged].some((path) => placesOf(importersOf([path])).length === 0)) return undefined;
  const importing = new Set(placesOf(importersOf(paths.filter((path) => kindOf(path) === 'code'))));
  return new Set([...placesOf(reached), ...[...known].filter((place) => !importing.has(place))]);
}
