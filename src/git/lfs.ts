import { constants, existsSync } from 'node:fs';
import { chmod, copyFile, rm } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { isRealFolder } from './disk.js';
import { onDisk } from './names.js';
import type { IndexFile } from './index-file.js';

const LONGEST_POINTER = 1024;

/** The hash of the file that a Git LFS pointer stands for. Undefined if this is no pointer. */
export const pointedAt = (blob: Buffer | undefined): string | undefined =>
  /^version https:\/\/git-lfs\.github\.com\/spec\/[^]*?\noid sha256:([0-9a-f]{64})\r?\n/.exec(
    blob?.subarray(0, LONGEST_POINTER).toString() ?? '',
  )?.[1];

/**
 * Replaces pointers by the files that the clone has. Git LFS itself is not run, as it takes settings from the tree.
 * Resolves to the file that was copied to each path.
 */
export async function fillLfs(index: IndexFile): Promise<Map<string, string>> {
  const { repository, tree } = index;
  const filled = new Map<string, string>();
  const store = repository.clone?.lfs;
  if (!store) return filled;
  const entries = (await index.list(['ls-files', '-z', '--stage', ':(attr:filter=lfs)'])).flatMap((line) => {
    const [, mode, blob = '', path] = /^100(\d+) (\w+) \d\t(.*)$/s.exec(line) ?? [];
    return mode && path ? [{ mode, blob, path }] : [];
  });
  const blobs = entries.map(({ blob }) => blob);
  const pointers = await repository.blobs(blobs, LONGEST_POINTER);
  for (const [at, { mode, path }] of entries.entries()) {
    const hash = pointedAt(pointers[at]);
    const source = hash && join(store, hash.slice(0, 2), hash.slice(2, 4), hash);
    if (!source || !existsSync(source) || !(await isRealFolder(tree, posix.dirname(path)))) continue;
    const file = onDisk(tree, path);
    await rm(file, { force: true });
    await copyFile(source, file, constants.COPYFILE_FICLONE);
    await chmod(file, mode);
    filled.set(path, source);
  }
  // The index holds each pointer's size, from which a job's git would conclude that the file has changed.
  const again = entries
    .filter(({ path }) => filled.has(path))
    .map(({ mode, blob, path }) => `100${mode} ${blob}\t${path}`);
  await index.list(['update-index', '-z', '--index-info'], again);
  return filled;
}
