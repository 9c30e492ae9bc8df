// A toolchain that was fetched is kept for later runs, where the machine has a place for that.
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { foldersIn, type Installation, type Tool } from './installed.js';
import { newestFirst, versionIn } from './ranges.js';

/** Python's files name the folder in which it was installed. */
const MOVABLE: readonly Tool[] = ['node', 'go'];

export const keptToolchains = (folder: string | undefined, tool: Tool): Installation[] =>
  newestFirst(
    foldersIn(folder && join(folder, tool)).flatMap((root) => {
      const version = versionIn(basename(root));
      return version ? { root, version } : [];
    }),
  );

/** It appears there whole or not at all. */
export async function keepToolchain(folder: string, tool: Tool, version: string, root: string): Promise<void> {
  if (!MOVABLE.includes(tool)) return;
  await mkdir(join(folder, tool), { recursive: true });
  const draft = await mkdtemp(join(folder, 'draft-'));
  await promisify(execFile)('cp', ['-a', `${root}/.`, draft])
    .then(() => rename(draft, join(folder, tool, version)))
    .finally(() => rm(draft, { recursive: true, force: true }));
}
