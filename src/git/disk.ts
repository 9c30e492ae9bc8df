// Working in folders that a job has written to, where any path may be a link, a pipe or closed to us.
import { execFile } from 'node:child_process';
import type { Stats } from 'node:fs';
import { lstat, mkdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

/** A file name may be any bytes. Latin-1 carries them through a string, which is then called a raw path. */
const RAW = 'latin1';
export const rawPath = (path: string): string => Buffer.from(path).toString(RAW);
export const plainPath = (raw: string): string => Buffer.from(raw, RAW).toString();
export const rawPaths = (output: Buffer): string[] => output.toString(RAW).split('\0').slice(0, -1);
export const pathInput = (raws: readonly string[]): Buffer => Buffer.from(raws.map((raw) => `${raw}\0`).join(''), RAW);
export const onDisk = (folder: string, raw: string): Buffer => Buffer.from(`${rawPath(folder)}/${raw}`, RAW);

export const statOf = (path: string | Buffer): Promise<Stats | undefined> => lstat(path).catch(() => undefined);

/** Jobs may leave read-only folders, as Go's module cache is. */
export async function removeFolder(folder: string): Promise<void> {
  await run('rm', ['-rf', folder]).catch(async () => {
    await openUp(folder);
    await run('rm', ['-rf', folder]);
  });
}

/** Links are copied as links. */
export const copyFolder = (from: string, to: string): Promise<unknown> => run('cp', ['-a', from, to]);

export const openUp = (folder: string): Promise<unknown> => run('chmod', ['-R', 'u+rwX', folder]);

/** The paths, from `root`, of the files in `folder` that have changed since `mark` was written. */
export async function changedSince(root: string, folder: string, mark: string): Promise<string[]> {
  const test = ['-name', '.git', '-prune', '-o', '!', '-type', 'd', '-cnewer', mark, '-print0'];
  const { stdout } = await run('find', [join(root, folder), ...test], { maxBuffer: Infinity });
  return stdout
    .split('\0')
    .slice(0, -1)
    .map((path) => relative(root, path));
}

/** Copies some of what is directly in `from`. No link is followed, so nothing outside that folder is read. */
export async function copyEntries(from: string, to: string, names: readonly string[]): Promise<void> {
  if (names.length > 0) await run('cp', ['-a', ...names.map((name) => join(from, name)), to]);
}

/** Whether a file or a link below `folder` holds that folder's path. Folders with a name in `except` are left out. */
export async function holdsOwnPath(folder: string, except: readonly string[]): Promise<boolean> {
  const inFile = run('grep', [
    '-rqF',
    '-D',
    'skip',
    ...except.map((name) => `--exclude-dir=${name}`),
    '--',
    folder,
    folder,
  ]);
  // Grep ends with 1 when it finds nothing.
  if (
    await inFile.then(
      () => true,
      (error: unknown) => (error as { code?: number }).code !== 1,
    )
  )
    return true;
  return (await run('find', [folder, '-lname', `${folder}*`, '-print', '-quit'])).stdout !== '';
}

function foldersDownTo(root: string, path: string): string[] {
  const parts = path.split('/');
  return parts.map((_, at) => join(root, ...parts.slice(0, at + 1)));
}

/** Whether `path` is a folder inside `root`, with no link on the way. */
export async function isRealFolder(root: string, path: string): Promise<boolean> {
  for (const folder of foldersDownTo(root, path)) if (!(await statOf(folder))?.isDirectory()) return false;
  return true;
}

/** Makes it so, by removing whatever else stands in the way. */
export async function makeRealFolder(root: string, path: string): Promise<void> {
  for (const folder of foldersDownTo(root, path)) {
    const found = await statOf(folder);
    if (found?.isDirectory()) continue;
    if (found) await removeFolder(folder);
    await mkdir(folder);
  }
}

/**
 * Removes pipes, sockets and devices, because git would wait for ever on one named .gitignore, and opens folders that
 * are closed to us. Resolves to the raw paths of what was removed, and of each `.git` below the top.
 */
export async function sweep(folder: string): Promise<{ special: string[]; nested: string[] }> {
  const closed = ['-type', 'd', '!', '-perm', '-700', '-exec', 'chmod', 'u+rwx', '{}', ';'];
  const special = ['!', '-type', 'd', '!', '-type', 'f', '!', '-type', 'l', '-print0', '-exec', 'rm', '{}', '+'];
  const { stdout } = await run('find', [folder, ...closed, '-o', ...special, '-o', '-name', '.git', '-print0'], {
    encoding: 'buffer',
    maxBuffer: Infinity,
  });
  const paths = rawPaths(stdout).map((path) => path.slice(rawPath(folder).length + 1));
  return {
    special: paths.filter((path) => !/(^|\/)\.git(\/|$)/.test(path)),
    nested: paths.filter((path) => path.endsWith('/.git') && !/(^|\/)\.git\//.test(path)),
  };
}
