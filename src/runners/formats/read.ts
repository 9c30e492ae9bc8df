import { constants } from 'node:fs';
import { open, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { MOST_BYTES, UnusableReport } from './findings.js';

/** Reads files that untrusted code wrote, up to one limit for all of them. It follows no link and waits on no pipe. */
export function boundedReader(): (path: string) => Promise<Buffer> {
  let left = MOST_BYTES;
  return async (path) => {
    const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK).catch(
      (cause: unknown) => {
        throw new UnusableReport(`${path} cannot be opened`, { cause });
      },
    );
    try {
      const stats = await file.stat();
      left -= stats.size;
      if (!stats.isFile() || left < 0) throw new UnusableReport(`${path} is too large, or not a file`);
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
  read: (path: string) => Promise<string>;
}

/** `root` is a real path. */
export function treeAt(root: string): Tree {
  const read = boundedReader();
  const ignore = ['**/{.git,node_modules,.venv}/**'];
  return {
    async find(globs) {
      const found = await glob(globs, { cwd: root, dot: true, followSymbolicLinks: false, ignore });
      const real = await Promise.all(found.map((path) => realpath(join(root, path)).catch(() => undefined)));
      return found.filter((path, at) => real[at] === `${root}/${path}`).sort();
    },
    read: async (path) => new TextDecoder().decode(await read(join(root, path))),
  };
}
