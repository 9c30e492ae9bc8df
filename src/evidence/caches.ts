import { readdir } from 'node:fs/promises';
import { copyEntries } from '../git/disk.js';
import type { Worktree } from '../git/worktree.js';

/** The folders of a home in which package managers and compilers keep their downloads and builds. */
const CACHES = ['.cache', '.npm', '.local', '.yarn', '.bun', '.node-gyp', 'go', '.cargo', '.m2', '.gradle', '.gem'];

export async function copyCaches({ folders: from }: Worktree, { folders: to }: Worktree): Promise<void> {
  await copyEntries(
    from.home,
    to.home,
    (await readdir(from.home)).filter((name) => CACHES.includes(name)),
  );
}
