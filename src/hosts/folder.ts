import { mkdir, mkdtemp, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFolder } from '../git/disk.js';

/** Keeps the folder until something that was started early, to save time, has ended. */
export type WaitFor = (promise: Promise<unknown>) => void;

/** Nothing in this folder reaches the next run, also on a machine that is used again. */
export async function inFreshFolder<T>(
  parent: string,
  job: (folder: string, waitFor: WaitFor) => Promise<T>,
): Promise<T> {
  await mkdir(parent, { recursive: true });
  const folder = await realpath(await mkdtemp(join(parent, 'ai-al-gaib-')));
  const background: Promise<unknown>[] = [];
  try {
    return await job(folder, (promise) => background.push(promise.catch(() => undefined)));
  } finally {
    await Promise.all(background);
    await removeFolder(folder);
  }
}
