import { mkdir, realpath, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Session } from './agent.js';

/** The id comes from the CLI's output, and goes back on its command line. */
export const sessionIn = (folder: string, id: string | undefined): Session | undefined =>
  id && /^\w[\w-]{19,63}$/.test(id) ? { id, folder } : undefined;

/**
 * Moves the conversations, and nothing else, into the next run's folder. The agent could write in the old one, so its
 * settings are left behind, and no link in it is followed.
 */
export async function carryOver(sessions: string, { folder }: Session, scratch: string): Promise<void> {
  const [from, to] = [join(await realpath(folder), sessions), join(scratch, sessions)];
  if ((await realpath(from)) !== from) throw new Error('Its folder is a link.');
  await mkdir(dirname(to), { recursive: true });
  await rename(from, to);
}
