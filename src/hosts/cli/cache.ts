// What the command line keeps from one run to the next, outside the working copy.
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { cachesInFolder, type KeptCaches } from '../../evidence/kept-caches.js';
import { STORED_FOR_MS, type Store } from '../../evidence/store.js';
import { hashOf } from '../../text/hash.js';

export const cacheFolder = ({ env } = process): string =>
  join(env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ai-al-gaib');

export const toolchainsFolder = (): string => join(cacheFolder(), 'toolchains');

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/** Each working copy has its own, so that no project sees another's packages. They begin anew each week, and so stay small. */
export function cacheFor(root: string): { store: Store; caches: KeptCaches } {
  const weeks = join(cacheFolder(), 'weeks');
  const week = Math.floor(Date.now() / STORED_FOR_MS);
  const folder = join(weeks, String(week), hashOf(root).slice(0, 16));
  const write: Store['write'] = async ({ tree }, text) => {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(join(folder, `${tree}-${hashOf(text).slice(0, 12)}.json`), text);
    for (const name of await namesIn(weeks)) if (Number(name) < week) await rm(join(weeks, name), { recursive: true });
  };
  const store: Store = {
    async read({ tree }) {
      const names = (await namesIn(folder)).filter((name) => name.startsWith(tree));
      return Promise.all(names.map((name) => readFile(join(folder, name), 'utf8').catch(() => '')));
    },
    write: (of, text) => write(of, text).catch(() => undefined),
  };
  return { store, caches: cachesInFolder(folder) };
}
