import { execFile } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';

const DRAIN_MS = 1000;

interface Tap {
  /** The job must be shown this path. */
  pipe: string;
  /** Goes before the command whose standard output is wanted. */
  prefix: string[];
  /** Resolves once all that was written has been passed on. */
  close(): Promise<void>;
}

/** A job's standard output as it comes. The sandbox reports whole lines, and an answer need not end in a newline. */
export async function openTap(parent: string, onText: (text: string) => void): Promise<Tap> {
  await mkdir(parent, { recursive: true });
  const folder = await mkdtemp(join(parent, 'custom-'));
  const pipe = join(folder, 'stdout');
  await promisify(execFile)('mkfifo', ['-m', '600', pipe]);
  const fd = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
  // A pipe with no writer reads as ended, and the job has not opened it yet.
  const writer = openSync(pipe, constants.O_WRONLY);
  const reader = new Socket({ fd, readable: true, writable: false }).setEncoding('utf8').on('data', onText);
  const drained = new Promise((done) => reader.on('error', done).on('close', done));
  return {
    pipe,
    prefix: ['/bin/sh', '-c', 'exec > "$1"; shift; exec "$@"', 'sh', pipe],
    async close() {
      closeSync(writer);
      // With the sandbox off, a daemon may hold the pipe open for ever.
      const limit = setTimeout(() => setImmediate(() => reader.destroy()), DRAIN_MS);
      await drained;
      clearTimeout(limit);
      await rm(folder, { recursive: true, force: true });
    },
  };
}
