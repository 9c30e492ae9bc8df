// Downloads, and build caches that go by content, outlive a run. No other file of a job does.
import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { lazily } from '../async/once.js';
import { pack, unpack } from '../git/archive.js';
import { copyMissing, statOf } from '../git/disk.js';
import type { Worktree } from '../git/worktree.js';
import { downloadsOf, prebuiltIn, supply, usualCachesIn } from './caches.js';

/** A cache only saves time, so one that cannot be read or written fails nothing. */
export interface KeptCaches {
  /** No job has run in `to` yet. */
  supply(to: Worktree): Promise<void>;
  /** With `isTrusted`, no code of a change has run in `from`. */
  keep(from: Worktree, isTrusted: boolean): Promise<void>;
}

/**
 * For a runner that is thrown away after the job, whose workflow restores and saves the usual caches of its home. GitHub
 * shows what a pull request has saved to no other branch, so any set-up may add to them.
 */
export function cachesInHome(home: string): KeptCaches {
  // Listed once, so that what the head adds does not reach the base.
  const restored = lazily(() => usualCachesIn(home));
  return {
    supply: async (to) => supply(await restored(), to).catch(() => undefined),
    async keep({ folders }) {
      await restored();
      await copyMissing(folders.home, home, (await usualCachesIn(folders.home)).files).catch(() => undefined);
    },
  };
}

/** For one project on a machine that is used again. The archive is replaced whole. */
export function cachesInFolder(folder: string): KeptCaches {
  const archive = join(folder, 'caches.tar');
  let size = 0;
  return {
    async supply({ folders: { home } }) {
      if (!(await statOf(archive))) return;
      size = await unpack(archive, home).catch(async () => {
        // A part of an archive may end in a part of a file.
        await rm(home, { recursive: true });
        await mkdir(home);
        return 0;
      });
    },
    async keep(from, isTrusted) {
      if (!isTrusted) return;
      const { home } = from.folders;
      const files = [...(await downloadsOf(from)).files, ...(await prebuiltIn(home))];
      if (files.length <= size) return;
      size = files.length;
      const draft = join(folder, randomUUID());
      await mkdir(folder, { recursive: true, mode: 0o700 })
        .then(() => pack(home, files, draft))
        .then(() => rename(draft, archive))
        .catch(() => rm(draft, { force: true }).catch(() => undefined));
    },
  };
}
