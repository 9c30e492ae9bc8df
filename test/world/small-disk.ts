import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { World } from './world.js';

/** Mounts a disk of 64 MB. Undefined where nothing may be mounted; else it takes the disk away again. */
export function mountSmallDisk(disk: string): (() => void) | undefined {
  mkdirSync(disk, { recursive: true });
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=64m', 'tmpfs', disk]).status !== 0) return undefined;
  return () => void spawnSync('umount', ['--lazy', disk]);
}

/** Gives the jobs a temp folder on such a disk. */
export function smallDisk(world: World): (() => void) | undefined {
  const disk = join(world.root, 'small-disk');
  const unmount = mountSmallDisk(disk);
  if (!unmount) return undefined;
  world.options.env = { ...world.options.env, RUNNER_TEMP: disk };
  return () => {
    world.options.env = undefined;
    unmount();
  };
}

/** Fills the disk with a file that git ignores. */
export const FILL_DISK = 'mkdir -p node_modules; cat /dev/zero > node_modules/huge';
