import { constants } from 'node:fs';
import { access, mkdtemp, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { overLimit, type LeftOut } from '../change/left-out.js';
import { removeFolder, statOf } from './disk.js';
import { onDisk } from './names.js';
import type { IndexFile } from './index-file.js';

/**
 * The paths of the tracked files that are gone, and of those that are not as they were checked out. Git's own
 * answer will not do: it converts a file's line endings or encoding, and so finds changes in files that nobody wrote.
 */
export async function trackedChanges(
  index: IndexFile,
  lfs: ReadonlyMap<string, string>,
): Promise<{ deleted: string[]; written: string[] }> {
  const fields = await index.list(['diff-files', '-z', '--raw', '--ignore-submodules=all']);
  const changes = fields.flatMap((line, at) => {
    const [before, after, , , status] = line.slice(1).split(' ');
    return at % 2 ? [] : [{ path: fields[at + 1] ?? '', status, sameMode: before === after && before !== '120000' }];
  });
  const doubtful = changes.filter(({ sameMode }) => sameMode).map(({ path }) => path);
  const untouched = new Set<string>();
  if (doubtful.length > 0) {
    const originals = await mkdtemp(join(index.admin, 'originals-'));
    await index.git(['checkout-index', '-z', '--stdin'], doubtful, { cwd: originals });
    for (const path of doubtful) {
      const forms = [onDisk(originals, path), lfs.get(path) ?? []].flat();
      for (const form of forms) if (await isSame(onDisk(index.tree, path), form)) untouched.add(path);
    }
    await removeFolder(originals);
  }
  return {
    deleted: changes.filter(({ status }) => status === 'D').map(({ path }) => path),
    written: changes.filter(({ status, path }) => status !== 'D' && !untouched.has(path)).map(({ path }) => path),
  };
}

async function isSame(one: Buffer, other: Buffer | string): Promise<boolean> {
  const [first, second] = await Promise.all([statOf(one), statOf(other)]);
  if (first?.size !== second?.size || !(await canRead(one))) return false;
  return (await readFile(one)).equals(await readFile(other));
}

const canRead = (file: Buffer): Promise<boolean> =>
  access(file, constants.R_OK).then(
    () => true,
    () => false,
  );

/** The paths of the files that are neither tracked, ignored nor skipped. */
export async function newFiles(index: IndexFile, skips: (path: string) => boolean): Promise<string[]> {
  const paths = (await index.others('--exclude-standard')).filter((path) => !skips(path));
  const nested = paths.filter((path) => path.endsWith('/'));
  // Scaffolding tools run `git init`. The files are the agent's work; the nested repository is not.
  for (const path of nested) await rm(onDisk(index.tree, `${path}.git`), { recursive: true });
  return nested.length > 0 ? newFiles(index, skips) : paths;
}

/** Adds the files to the index, and resolves to those that cannot be. */
export async function stage(index: IndexFile, paths: readonly string[]): Promise<LeftOut[]> {
  const files = await Promise.all(
    paths.map(async (path) => {
      const file = onDisk(index.tree, path);
      const found = await statOf(file);
      return { path, size: found?.size ?? 0, readable: found?.isFile() ? await canRead(file) : Boolean(found) };
    }),
  );
  const left = new Map<string, LeftOut['why']>();
  for (const { path } of overLimit(files, ({ size }) => size / 2 ** 20)) left.set(path, 'too-large');
  for (const { path, readable } of files) if (!readable) left.set(path, 'unreadable');
  // Git gives up on all of the files at the first that it cannot convert.
  const add = async (some: string[]): Promise<string[]> => {
    try {
      await index.update(['--add', '--replace'], some);
      return some;
    } catch (error) {
      const complaint = /^fatal: (failed to encode|BOM is|encoding) .*/ms.exec(String(error))?.[0];
      const bad = some.find((path) => complaint?.includes(`'${path}'`));
      if (bad === undefined) throw error;
      left.set(bad, 'encoding');
      return add(some.filter((path) => path !== bad));
    }
  };
  const wanted = await add(paths.filter((path) => !left.has(path)));
  // Git passes over a name that some file system would take for `.git`.
  if (wanted.some((path) => /git/i.test(path))) {
    const staged = new Set(await index.list(['ls-files', '-z']));
    for (const path of wanted) if (!staged.has(path)) left.set(path, 'name');
  }
  return Array.from(left, ([path, why]) => ({ path, why }));
}
