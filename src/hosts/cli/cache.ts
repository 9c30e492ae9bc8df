// What the command line keeps from one run to the next, outside the working copy.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { cachesInFolder, type KeptCaches } from '../../evidence/kept-caches.js';
import { STORED_FOR_MS, type Store } from '../../evidence/store.js';
import { removeFolder } from '../../git/disk.js';
import { hashOf } from '../../text/hash.js';
import type { Local } from './local.js';

export function cacheFolder({ env: { XDG_CACHE_HOME = '' } } = process): string {
  return join(isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : join(homedir(), '.cache'), 'ai-al-gaib');
}

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

function storeIn(folder: string): Store {
  return {
    async read({ tree }) {
      const names = (await namesIn(folder)).filter((name) => name.startsWith(tree));
      return Promise.all(names.map((name) => readFile(join(folder, name), 'utf8').catch(() => '')));
    },
    write: ({ tree }, text) =>
      mkdir(folder, { recursive: true, mode: 0o700 })
        .then(() => writeFile(join(folder, `${tree}-${hashOf(text).slice(0, 12)}.json`), text))
        .catch(() => undefined),
  };
}

interface Cache {
  kept: { store: Store; caches: KeptCaches };
  /** For the sandbox. */
  places: { hidden: string[]; toolchainsIn: string };
}

/** Each working copy has its own, so that no project sees another's packages. All begins anew each week, and so stays small. */
export function cacheFor({ root, waitFor }: Local): Cache {
  const weeks = join(cacheFolder(), 'weeks');
  const week = Math.floor(Date.now() / STORED_FOR_MS);
  // A run that began last week may still be going.
  const isOld = (name: string): boolean => Number(name) < week - 1;
  waitFor(
    namesIn(weeks).then((names) => Promise.all(names.filter(isOld).map((name) => removeFolder(join(weeks, name))))),
  );
  const folder = join(weeks, String(week), hashOf(root).slice(0, 16));
  return {
    kept: { store: storeIn(folder), caches: cachesInFolder(folder) },
    places: { hidden: [root, weeks], toolchainsIn: join(weeks, String(week), 'toolchains') },
  };
}
