import { posix } from 'node:path';
import { isRealFolder, statOf } from './disk.js';
import { onDisk } from './names.js';
import type { IndexFile } from './index-file.js';

export interface IgnoredFile {
  path: string;
  /** It lies in a folder that is ignored and yet has tracked files, as a committed `dist/` often is. */
  amongTracked: boolean;
  changedAt: number;
}

/**
 * The ignored files that may be someone's work: those among tracked ones, and those at or under one of `places` that
 * is itself ignored. So `dist` finds `dist/a.js`, while `src` does not find `src/__pycache__/a.pyc`.
 */
export async function ignoredFiles(index: IndexFile, places: readonly string[]): Promise<IgnoredFile[]> {
  const tracked = await index.list(['ls-files', '-z', '--cached', '--ignored', '--exclude-standard']);
  const folders = tracked.map((path) => posix.dirname(path));
  const [withTracked, named] = await Promise.all([thoseIgnored(index, folders), thoseIgnored(index, places)]);
  const roots = [...withTracked, ...named].map((path) => `:(literal)${path}`);
  if (roots.length === 0) return [];
  const paths = await index.others('--ignored', '--exclude-standard', '--', ...roots);
  const files = paths
    .filter((path) => !path.endsWith('/'))
    .map(async (path) => {
      const amongTracked = withTracked.some((folder) => path.startsWith(folder));
      return { path, amongTracked, changedAt: (await statOf(onDisk(index.tree, path)))?.ctimeMs ?? 0 };
    });
  return Promise.all(files);
}

/** A folder comes back with a slash at its end. */
async function thoseIgnored(index: IndexFile, paths: readonly string[]): Promise<string[]> {
  const asked: string[] = [];
  for (const path of new Set(paths)) {
    // Git refuses to be asked about a path outside the tree, or behind a link.
    if (/(^|\/)\.{0,2}(\/|$)/.test(path) || !(await isRealFolder(index.tree, posix.dirname(path)))) continue;
    const found = await statOf(onDisk(index.tree, path));
    if (found) asked.push(`./${path}${found.isDirectory() ? '/' : ''}`);
  }
  const ignored = await index.list(['check-ignore', '--no-index', '-z', '--stdin'], asked, { alsoFine: 1 });
  return ignored.map((path) => path.slice('./'.length));
}
