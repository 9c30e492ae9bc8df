import { mkdir, mkdtemp, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { FULL_BYTES, removeFolder, roomIn } from '../git/disk.js';
import { messageOf, SAYS_DISK_IS_FULL } from '../text/errors.js';

/** Keeps the folder until something that was started early, to save time, has ended. */
export type WaitFor = (promise: Promise<unknown>) => void;

/** Nothing in this folder reaches the next run, also on a machine that is used again. */
export async function inFreshFolder<T>(
  parent: string,
  job: (folder: string, waitFor: WaitFor) => Promise<T>,
): Promise<T> {
  const explain = async (error: unknown): Promise<never> => {
    // Git does not always say why it could not write a file.
    if ((await roomIn(parent)) >= FULL_BYTES && !SAYS_DISK_IS_FULL.test(messageOf(error))) throw error;
    const remedy = 'Free some space, or use a larger disk: each check gets a copy of the project and its dependencies.';
    throw new Error(`The disk that holds ${parent} is full. ${remedy}\n${messageOf(error)}`, { cause: error });
  };
  await mkdir(parent, { recursive: true });
  const folder = await realpath(await mkdtemp(join(parent, 'ai-al-gaib-')).catch(explain));
  const background: Promise<unknown>[] = [];
  try {
    return await job(folder, (promise) => background.push(promise.catch(() => undefined))).catch(explain);
  } finally {
    await Promise.all(background);
    await removeFolder(folder);
  }
}
