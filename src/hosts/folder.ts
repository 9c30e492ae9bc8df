import { mkdir, mkdtemp, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFolder } from '../git/worktree.js';

/** Nothing of one run reaches the next, also on a machine that is used again. */
export async function inFreshFolder<T>(parent: string, job: (folder: string) => Promise<T>): Promise<T> {
  await mkdir(parent, { recursive: true });
  const folder = await realpath(await mkdtemp(join(parent, 'ai-al-gaib-')));
  try {
    return await job(folder);
  } finally {
    await removeFolder(folder);
  }
}
