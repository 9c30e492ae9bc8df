// Starting `rm`, `cp` or `find` takes as long as hundreds of calls to the file system. So we deal with what is small and
// ordinary ourselves, and leave all else to those programs.
import { lstatSync, readdirSync, type Dirent } from 'node:fs';

const MOST_ENTRIES = 200;

/**
 * What is directly in a folder. Undefined unless it is a real folder that is open to us, and holds only files, folders
 * and links whose names are text.
 */
function ordinaryEntries(folder: string): Dirent[] | undefined {
  try {
    const stats = lstatSync(folder);
    if (!stats.isDirectory() || (stats.mode & 0o700) !== 0o700) return undefined;
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.every(isOrdinary) ? entries : undefined;
  } catch {
    return undefined;
  }
}

const isOrdinary = (entry: Dirent): boolean =>
  (entry.isFile() || entry.isDirectory() || entry.isSymbolicLink()) && !entry.name.includes('\uFFFD');

/** All that is below a folder, each folder before what it holds. Undefined if that is much, or not all ordinary. */
export function smallTree(root: string): { path: string; entry: Dirent }[] | undefined {
  const found: { path: string; entry: Dirent }[] = [];
  const folders = [''];
  for (const folder of folders) {
    const entries = ordinaryEntries(folder ? `${root}/${folder}` : root);
    if (!entries || found.length + entries.length > MOST_ENTRIES) return undefined;
    for (const entry of entries) {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      found.push({ path, entry });
      if (entry.isDirectory()) folders.push(path);
    }
  }
  return found;
}
