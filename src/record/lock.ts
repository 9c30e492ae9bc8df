import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Lock } from '../task/facts.js';

/**
 * How a run holds its task. 'job': inside the workflow's concurrency group. 'lease': with no such group, so it renews
 * a short lease. 'process': on someone's own machine.
 */
export type LockKind = Lock['kind'];

const LEASE_MS = 60_000;
export const RENEW_MS = LEASE_MS / 3;

export function newLock(kind: LockKind, runMinutes: number, id: string = randomUUID()): Lock {
  const until = new Date(Date.now() + (kind === 'lease' ? 0 : runMinutes * 60_000) + LEASE_MS).toISOString();
  return kind === 'process' ? { id, kind, until, host: hostname(), pid: process.pid } : { id, kind, until };
}

/** Whether the run that made `claim` may still be going, as far as a run that holds by `mine` can tell. */
export function isAlive(claim: Lock, mine: LockKind): boolean {
  if (claim.kind === 'job' && mine === 'job') return false;
  if (claim.pid === undefined || claim.host !== hostname()) return Date.parse(claim.until) > Date.now();
  try {
    return claim.pid !== process.pid && process.kill(claim.pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
