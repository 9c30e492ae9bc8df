// Downloads, and what was compiled of the dependencies, outlive a run. No other file of a job does.
import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { lazily } from '../async/once.js';
import { pack, unpack } from '../git/archive.js';
import { copyMissing } from '../git/disk.js';
import type { Worktree } from '../git/worktree.js';
import { supply, usualCachesIn, type Supply } from './caches.js';
import { STORED_FOR_MS } from './store.js';

type Sort = 'downloads' | 'prebuilt';

/** A cache only saves time, so one that cannot be read or written fails nothing. */
export interface KeptCaches {
  /** `to` is a new worktree. */
  supply(sort: Sort, to: Worktree): Promise<void>;
  /** With `isTrusted`, no code of a change has had a hand in these files. */
  keep(sort: Sort, from: Supply, isTrusted: boolean): Promise<void>;
}

/**
 * For a runner that is thrown away after the job, whose workflow restores and saves the usual caches of its home. GitHub
 * shows what a pull request has saved to no other branch, so any set-up may add to them.
 */
export function cachesInHome(home: string): KeptCaches {
  // Listed once, so that what the head adds does not reach the base.
  const restored = lazily(() => usualCachesIn(home));
  return {
    supply: async (sort, to) => supply((await restored())[sort], to).catch(() => undefined),
    async keep(sort, from) {
      await restored();
      await copyMissing(from.home, home, (await usualCachesIn(from.home))[sort].files).catch(() => undefined);
    },
  };
}

/** For one project on a machine that is used again. An archive is replaced whole, and is begun anew each week. */
export function cachesInFolder(folder: string): KeptCaches {
  const fileOf = (sort: Sort): string => join(folder, `${sort}-${Math.floor(Date.now() / STORED_FOR_MS)}.tar`);
  const sizes = { downloads: 0, prebuilt: 0 };
  return {
    async supply(sort, { folders: { home } }) {
      sizes[sort] = await unpack(fileOf(sort), home).catch(async () => {
        // A part of an archive may end in a part of a file.
        await rm(home, { recursive: true });
        await mkdir(home);
        return 0;
      });
    },
    async keep(sort, { home, files }, isTrusted) {
      if (!isTrusted || files.length <= sizes[sort]) return;
      sizes[sort] = files.length;
      const draft = join(folder, randomUUID());
      await mkdir(folder, { recursive: true })
        .then(() => pack(home, files, draft))
        .then(() => rename(draft, fileOf(sort)))
        .catch(() => rm(draft, { force: true }).catch(() => undefined));
    },
  };
}
