// What the command line keeps from one run to the next, outside the working copy.
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { cachesInFolder, type KeptCaches } from '../../evidence/kept-caches.js';
import { STORED_FOR_MS, type Store } from '../../evidence/store.js';
import { statOf } from '../../git/disk.js';
import { hashOf } from '../../text/hash.js';

export const cacheFolder = ({ env } = process): string =>
  join(env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ai-al-gaib');

export const toolchainsFolder = (): string => join(cacheFolder(), 'toolchains');

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/** Removes the old files of all projects. */
async function forgetOld(projects: string): Promise<void> {
  for (const project of await namesIn(projects))
    for (const name of await namesIn(join(projects, project))) {
      const file = join(projects, project, name);
      if (Date.now() - ((await statOf(file))?.mtimeMs ?? Infinity) > STORED_FOR_MS) await rm(file, { force: true });
    }
}

/** Each working copy has its own, so that no project sees another's packages. */
export function cacheFor(root: string): { store: Store; caches: KeptCaches } {
  const projects = join(cacheFolder(), 'projects');
  const folder = join(projects, hashOf(root).slice(0, 16));
  const store: Store = {
    async read({ tree }) {
      const names = (await namesIn(folder)).filter((name) => name.startsWith(tree));
      return Promise.all(names.map((name) => readFile(join(folder, name), 'utf8').catch(() => '')));
    },
    write: ({ tree }, text) =>
      mkdir(folder, { recursive: true, mode: 0o700 })
        .then(() => writeFile(join(folder, `${tree}-${hashOf(text).slice(0, 12)}.json`), text))
        .then(() => forgetOld(projects))
        .catch(() => undefined),
  };
  return { store, caches: cachesInFolder(folder) };
}
