import { setTimeout as sleep } from 'node:timers/promises';
import { NoToken } from '../../git/credentials.js';
import { messageOf, statusOfError } from '../../text/errors.js';

/** For `.catch`: the given statuses are answers, and become undefined. */
export const expecting =
  (...statuses: number[]) =>
  (error: unknown): undefined => {
    if (!statuses.includes(statusOfError(error) ?? 0)) throw error;
    return undefined;
  };

/** Now and then GitHub answers 404 for something that is there. So that is believed only the third time. */
export async function insisting<T>(read: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await read();
    } catch (error) {
      if (tries === 3 || statusOfError(error) !== 404) throw error;
    }
    await sleep(500 * tries);
  }
}

/** Nothing more can be said on that issue: it was deleted or moved, or it is locked, which shuts out bots. */
export const isOutOfReach = (error: unknown): boolean =>
  [404, 410].includes(statusOfError(error) ?? 0) || (statusOfError(error) === 403 && /locked/i.test(messageOf(error)));

/** What to do about an error that came from GitHub, if it is one that a maintainer can fix. */
export function adviceOn(error: unknown): string | undefined {
  if (error instanceof NoToken) return undefined;
  if (statusOfError(error) === 401) return 'GitHub no longer accepts the token. Check the `github-token` input.';
  if (!messageOf(error).includes('Resource not accessible')) return undefined;
  return 'The token lacks a permission. The work job needs `contents`, `issues`, `pull-requests` and `statuses` set to `write`; the listen job needs the first three.';
}
