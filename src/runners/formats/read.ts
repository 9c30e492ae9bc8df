import { constants, readdir, type Dirent } from 'node:fs';
import { lstat, open, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { MOST_BYTES, UnreadableFile } from './findings.js';

/** Reads files that untrusted code wrote, up to one limit for all of them. It follows no link and waits on no pipe. */
export function boundedReader(): (path: string) => Promise<Buffer> {
  let left = MOST_BYTES;
  return async (path) => {
    const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK).catch(
      (cause: unknown) => {
        throw new UnreadableFile('it cannot be opened', { cause });
      },
    );
    try {
      const stats = await file.stat();
      if (!stats.isFile()) throw new UnreadableFile('it is not a plain file');
      if (stats.size > left) throw new UnreadableFile('it is over the limit of 64 MB for the reports of one check');
      left -= stats.size;
      const { buffer, bytesRead } = await file.read(Buffer.alloc(stats.size), 0, stats.size, 0);
      return buffer.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  };
}

/** The files of a tree that a job has run in. */
export interface Tree {
  /** Paths from the root, outside installed packages. None leads through a link. */
  find: (globs: readonly string[]) => Promise<string[]>;
  /** The same, with the paths that `read` refuses because of a link. */
  list: (globs: readonly string[]) => Promise<string[]>;
  read: (path: string) => Promise<string>;
}

const unlinked = (entry: Dirent): Partial<Dirent> =>
  entry.isDirectory() ? entry : { name: entry.name, isFile: () => true, isSymbolicLink: () => false };

/**
 * The glob library either follows a link or leaves it out. Through this, it lists one. It is slow to try each file of a
 * large tree, so it is given only those whose names end as a glob does.
 */
function readdirFor(globs: readonly string[]): typeof readdir {
  const endings = globs.filter((each) => !each.startsWith('!')).map((each) => /\*(\.\w+)$/.exec(each)?.[1] ?? '');
  return ((path: string, _: unknown, done: (error: Error | null, all?: Partial<Dirent>[]) => void) => {
    // A glob that matches a folder stands for all that is in it.
    const isWanted = ({ name }: Dirent): boolean => endings.some((end) => name.endsWith(end) || path.includes(end));
    readdir(path, { withFileTypes: true }, (error, all) => {
      const kept = error ? [] : all.filter((entry) => entry.isDirectory() || isWanted(entry));
      done(error, kept.map(unlinked));
    });
  }) as typeof readdir;
}

/** `root` is a real path. */
export function treeAt(root: string): Tree {
  const read = boundedReader();
  const options = { cwd: root, dot: true, followSymbolicLinks: false, ignore: ['**/{.git,node_modules,.venv}/**'] };
  const isReal = async (path: string): Promise<boolean> =>
    (await realpath(join(root, path)).catch(() => undefined)) === `${root}/${path}`;
  return {
    async find(globs) {
      const found = await glob(globs, options);
      const real = await Promise.all(found.map(isReal));
      return found.filter((_, at) => real[at]).sort();
    },
    async list(globs) {
      const found = await glob(globs, { ...options, fs: { readdir: readdirFor(globs) } });
      // No search enters a linked folder, so one that a glob spells out is listed itself.
      const folders = globs.flatMap((each) => [...each.matchAll(/\//g)].map(({ index }) => each.slice(0, index)));
      for (const folder of new Set(folders))
        if ((await lstat(join(root, folder)).catch(() => undefined))?.isSymbolicLink()) found.push(folder);
      return found.sort();
    },
    async read(path) {
      if (!(await isReal(path))) throw new UnreadableFile('it is reached through a link');
      return new TextDecoder().decode(await read(join(root, path)));
    },
  };
}
