// A command that reads nothing in which two trees differ does the same on both. The file system tells that, by the time of
// the last access to a file or a folder. It does not tell of a mere look at whether a file is there.
import { constants } from 'node:fs';
import { copyFile, lutimes, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { isManifest, pathsOf } from '../change/files.js';
import { changesBetween } from '../git/diffs.js';
import { foldersAbove, statOf } from '../git/disk.js';
import type { Repository } from '../git/repository.js';
import { languageOf } from '../languages/all.js';
import { kindOf } from '../languages/kinds.js';
import { filesAt } from './terms.js';

export interface Difference {
  /** The files and folders of the head that are otherwise on the base. */
  paths: string[];
  /** Whether files come or go. */
  hasOtherFiles: boolean;
}

/** Undefined if the change may matter without being read: a manifest, a mode, or a file whose mere presence may be a switch. */
export async function differenceToWatch(
  repository: Repository,
  base: string,
  head: string,
): Promise<Difference | undefined> {
  const changes = await changesBetween(repository, base, head);
  const added = changes.flatMap(({ status, path }) => (status === 'added' || status === 'renamed' ? path : []));
  const gone = changes.flatMap(({ status, path, from }) => from ?? (status === 'deleted' ? path : []));
  const isPlain = (path: string): boolean => kindOf(path) === 'doc' || languageOf(path) !== undefined;
  const isWatchable =
    !pathsOf(changes).some(isManifest) &&
    changes.every(({ status, before, after }) => status !== 'modified' || before.mode === after.mode) &&
    changes.every(({ before, after }) => [before.mode, after.mode].every((mode = '100') => mode.startsWith('100'))) &&
    [...added, ...gone].every(isPlain) &&
    gone.every((path) => ['test', 'doc'].includes(kindOf(path)));
  if (!isWatchable) return undefined;

  const foldersOf = async (commit: string): Promise<Set<string>> =>
    new Set((await filesAt(repository, commit)).files.flatMap(foldersAbove));
  const files = changes.flatMap(({ status, path }) => (status === 'deleted' ? [] : path));
  if (added.length + gone.length === 0) return { paths: files, hasOtherFiles: false };
  const [onBase, onHead] = await Promise.all([foldersOf(base), foldersOf(head)]);
  const listing = (path: string): string[] => {
    const folder = posix.dirname(path);
    return folder === '.' || (onBase.has(folder) && onHead.has(folder)) ? [folder] : [folder, ...listing(folder)];
  };
  const folders = [...added, ...gone].flatMap(listing).filter((folder) => folder === '.' || onHead.has(folder));
  return { paths: [...new Set([...files, ...folders])], hasOtherFiles: true };
}

/** The head's changed source files, without its tests. */
export async function codeToWatch(
  repository: Repository,
  base: string,
  head: string,
): Promise<Pick<Difference, 'paths'>> {
  const changes = base === head ? [] : await changesBetween(repository, base, head);
  return {
    paths: changes.flatMap(({ path, after }) =>
      after.blob && languageOf(path) && kindOf(path) === 'code' ? path : [],
    ),
  };
}

/** Any change to the time of access, and any new link, also changes `ctime`, which no job can set. */
async function stampOf(path: string): Promise<string | undefined> {
  const stats = await statOf(path);
  return stats?.atimeMs === 0 ? `${stats.ino} ${stats.ctimeMs}` : undefined;
}

/** Gives a function that tells whether one of these paths of `tree` may have been read since. */
export async function watchReads(tree: string, { paths }: Pick<Difference, 'paths'>): Promise<() => Promise<boolean>> {
  const watched = paths.map((path) => join(tree, path));
  // Some file systems note no access, or none for a copy that shares its blocks.
  const control = `${tree}.read`;
  await writeFile(control, '.');
  for (const path of [control, ...watched]) {
    const stats = await statOf(path);
    // Another watch may have begun already.
    if (stats?.atimeMs) await lutimes(path, 0, stats.mtime);
  }
  await copyFile(control, `${control}.copy`, constants.COPYFILE_FICLONE);
  const before = await Promise.all(watched.map(stampOf));
  return async () => {
    const after = await Promise.all(watched.map(stampOf));
    return (await stampOf(control)) !== undefined || after.some((stamp, at) => !stamp || stamp !== before[at]);
  };
}
