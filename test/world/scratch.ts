import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, realpathSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MEMORY = '/dev/shm';
const ROOM = 4 * 2 ** 30;

/** A job makes and removes hundreds of small files. In a container this folder is often small, or forbids programs. */
export function preferMemory(): void {
  if (!existsSync(MEMORY)) return;
  const { bavail, bsize } = statfsSync(MEMORY);
  if (bavail * bsize < ROOM) return;
  const folder = mkdtempSync(join(MEMORY, 'probe-'));
  writeFileSync(join(folder, 'run'), '#!/bin/sh\n', { mode: 0o755 });
  if (spawnSync(join(folder, 'run')).status === 0) process.env.WORLD_SCRATCH ??= MEMORY;
  rmSync(folder, { recursive: true });
}

/** A new folder. The benchmarks share the simulated world but not the tests' set-up, so theirs are on the disk. */
export const scratchFolder = (prefix: string): string =>
  realpathSync(mkdtempSync(join(process.env.WORLD_SCRATCH ?? tmpdir(), prefix)));
