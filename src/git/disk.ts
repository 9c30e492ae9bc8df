// Working in folders that a job has written to, where any path may be a link, a pipe or closed to us.
import { execFile } from 'node:child_process';
import { copyFileSync, lstatSync, mkdirSync, rmdirSync, unlinkSync, type Stats } from 'node:fs';
import { lstat, mkdir, statfs } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { entriesIn, listOf } from './names.js';
import { smallTree } from './small-tree.js';

const run = promisify(execFile);
const AS_BYTES = { encoding: 'buffer', maxBuffer: Infinity } as const;

export const statOf = (path: string | Buffer): Promise<Stats | undefined> => lstat(path).catch(() => undefined);

export const FULL_BYTES = 2 ** 20;

/** How many bytes can still be written there. A disk that does not tell has no limit. */
export async function roomIn(folder: string): Promise<number> {
  const disk = await statfs(folder).catch(() => undefined);
  if (!disk?.blocks) return Infinity;
  return disk.files === 0 || disk.ffree > 0 ? disk.bavail * disk.bsize : 0;
}

/** Or a file, or nothing. Jobs may leave read-only folders, as Go's module cache is. */
export async function removeFolder(folder: string): Promise<void> {
  try {
    const stats = lstatSync(folder, { throwIfNoEntry: false });
    for (const { path, entry } of smallTree(folder)?.reverse() ?? [])
      (entry.isDirectory() ? rmdirSync : unlinkSync)(join(folder, path));
    if (stats) (stats.isDirectory() ? rmdirSync : unlinkSync)(folder);
  } catch {
    await run('rm', ['-rf', folder]).catch(async () => {
      await openUp(folder);
      await run('rm', ['-rf', folder]);
    });
  }
}

/** Links are copied as links. Pipes and their like are removed first, and what is closed to us is opened. */
export async function copyFolder(from: string, to: string): Promise<void> {
  const small = smallTree(from);
  const isOpen = (path: string): boolean => (lstatSync(join(from, path)).mode & 0o600) === 0o600;
  if (small?.every(({ path, entry }) => !entry.isSymbolicLink() && isOpen(path))) {
    mkdirSync(to);
    for (const { path, entry } of small)
      if (entry.isDirectory()) mkdirSync(join(to, path));
      else copyFileSync(join(from, path), join(to, path));
    return;
  }
  await sweep(from);
  await openUp(from);
  await run('cp', ['-a', from, to]);
}

const openUp = (folder: string): Promise<unknown> => run('chmod', ['-R', 'u+rwX', folder]);

/** The paths, from `root`, of the files in `folder` that have changed since `mark` was written. */
export async function changedSince(root: string, folder: string, mark: string): Promise<string[]> {
  const test = ['-name', '.git', '-prune', '-o', '!', '-type', 'd', '-cnewer', mark, '-print0'];
  const { stdout } = await run('find', [join(root, folder), ...test], AS_BYTES);
  return entriesIn(stdout).map((path) => relative(root, path));
}

/** Copies some of what is directly in `from`. No link is followed, so nothing outside that folder is read. */
export async function copyEntries(from: string, to: string, names: readonly string[]): Promise<void> {
  if (names.length > 0) await run('cp', ['-a', ...names.map((name) => join(from, name)), to]);
}

/** The paths of what a program lists when it runs in `folder`, each with `./` before it and a zero byte after it. */
async function listed(folder: string, program: string, args: readonly string[]): Promise<string[]> {
  const { stdout } = await run(program, args, { ...AS_BYTES, cwd: folder }).catch(
    // Grep ends with 1 when it finds nothing, and find when a folder is closed to us.
    (error: unknown) => {
      if ((error as { code?: unknown }).code === 1) return error as { stdout: Buffer };
      throw error;
    },
  );
  return entriesIn(stdout).map((path) => path.slice(2));
}

const found = (folder: string, ...test: string[]): Promise<string[]> =>
  listed(folder, 'find', ['.', ...test, '-print0']);

/** The paths of the plain files and of the links below `folder`. */
export async function filesIn(folder: string): Promise<{ files: string[]; links: string[] }> {
  const small = smallTree(folder);
  const those = (is: 'isFile' | 'isSymbolicLink'): string[] | undefined =>
    small?.filter(({ entry }) => entry[is]()).map(({ path }) => path);
  const [files, links] = await Promise.all([
    those('isFile') ?? found(folder, '-type', 'f'),
    those('isSymbolicLink') ?? found(folder, '-type', 'l'),
  ]);
  return { files, links };
}

/** The paths of the files and links below `folder` that hold `path`. Git's folders are left out. */
export async function filesNaming(folder: string, path: string): Promise<string[]> {
  const grep = ['-rlF', '--null', '-D', 'skip', '--exclude-dir=.git', '--', path, '.'];
  // What cannot be read may hold it too.
  const files = await listed(folder, 'grep', grep).catch(() => ['.']);
  return [...files, ...(await found(folder, '-lname', `${path}*`))];
}

/** `a` and `a/b` for `a/b/c`. */
export const foldersAbove = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/** Copies those of these paths that `to` lacks. Nothing is replaced there, or written through a link. */
export async function copyMissing(from: string, to: string, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  const isEmpty = smallTree(to)?.length === 0;
  const [folders, others] = isEmpty ? [] : await Promise.all([found(to, '-type', 'd'), found(to, '!', '-type', 'd')]);
  const [isFolder, isTaken] = [new Set(folders), new Set(others)];
  const missing = paths.filter(
    (path) => !isFolder.has(path) && ![path, ...foldersAbove(path)].some((each) => isTaken.has(each)),
  );
  if (missing.length === 0) return;
  const copying = run('sh', ['-c', 'tar -C "$1" --null -T - -cf - | tar -C "$2" -xf -', 'sh', from, to]);
  copying.child.stdin?.on('error', () => undefined).end(listOf(missing.map((path) => `./${path}`)));
  await copying;
}

const foldersDownTo = (root: string, path: string): string[] =>
  [...foldersAbove(path), path].map((each) => join(root, each));

/** Whether `path` is a folder inside `root`, with no link on the way. */
export async function isRealFolder(root: string, path: string): Promise<boolean> {
  for (const folder of foldersDownTo(root, path)) if (!(await statOf(folder))?.isDirectory()) return false;
  return true;
}

/** Makes it so, by removing whatever else stands in the way. */
export async function makeRealFolder(root: string, path: string): Promise<void> {
  for (const folder of foldersDownTo(root, path)) {
    const there = await statOf(folder);
    if (there?.isDirectory()) continue;
    if (there) await removeFolder(folder);
    await mkdir(folder);
  }
}

/**
 * Removes pipes, sockets and devices, because git would wait for ever on one named .gitignore, and opens folders that
 * are closed to us. Resolves to the paths of what was removed, and of each `.git` below the top.
 */
export async function sweep(folder: string): Promise<{ special: string[]; nested: string[] }> {
  const paths =
    smallTree(folder)?.flatMap(({ path, entry }) => (entry.name === '.git' ? path : [])) ??
    (await sweepWithFind(folder));
  return {
    special: paths.filter((path) => !/(^|\/)\.git(\/|$)/.test(path)),
    nested: paths.filter((path) => path.endsWith('/.git') && !/(^|\/)\.git\//.test(path)),
  };
}

async function sweepWithFind(folder: string): Promise<string[]> {
  const closed = ['-type', 'd', '!', '-perm', '-700', '-exec', 'chmod', 'u+rwx', '{}', ';'];
  const special = ['!', '-type', 'd', '!', '-type', 'f', '!', '-type', 'l', '-print0', '-exec', 'rm', '{}', '+'];
  const { stdout } = await run(
    'find',
    [folder, ...closed, '-o', ...special, '-o', '-name', '.git', '-print0'],
    AS_BYTES,
  );
  return entriesIn(stdout).map((path) => path.slice(folder.length + 1));
}
