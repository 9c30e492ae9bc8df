import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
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
