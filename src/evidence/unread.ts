// Set-up on the head also serves the base if it reads none of the files in which they differ. The file system tells
// that, by the time of a file's last access.
import { lutimes, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isManifest, pathsOf, type PathChange } from '../change/files.js';
import { statOf } from '../git/disk.js';
import { kindOf } from '../languages/kinds.js';

/** Set-up cannot be seen to miss a file, so none may be gone but tests and docs. */
export const mayBeUnread = (changes: readonly PathChange[]): boolean =>
  !pathsOf(changes).some(isManifest) &&
  changes
    .flatMap(({ status, path, from }) => from ?? (status === 'deleted' ? path : []))
    .every((path) => ['test', 'doc'].includes(kindOf(path)));

/** Gives a function that tells whether one of the changed files of `tree` may have been read since. */
export async function watchReads(tree: string, changes: readonly PathChange[]): Promise<() => Promise<boolean>> {
  const files = changes.flatMap(({ status, path }) => (status === 'deleted' ? [] : join(tree, path)));
  // Some file systems note no access.
  const control = `${tree}.read`;
  await writeFile(control, '.');
  for (const file of [control, ...files]) {
    const stats = await statOf(file);
    if (stats?.isFile()) await lutimes(file, 0, stats.mtime);
  }
  await readFile(control);
  const isUnread = async (file: string): Promise<boolean> => (await statOf(file))?.atimeMs === 0;
  return async () => (await isUnread(control)) || !(await Promise.all(files.map(isUnread))).every(Boolean);
}
