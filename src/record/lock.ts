import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Lock } from '../task/lock.js';

export type LockKind = Lock['kind'];

const LEASE_MS = 60_000;
export const RENEW_MS = LEASE_MS / 3;

export function newLock(kind: LockKind, runMinutes: number, id: string = randomUUID()): Lock {
  const until = new Date(Date.now() + (kind === 'lease' ? 0 : runMinutes * 60_000) + LEASE_MS).toISOString();
  return kind === 'process' ? { id, kind, until, host: hostname(), pid: process.pid } : { id, kind, until };
}

/** Whether the run that made `lock` may still be going, as seen by a run whose own lock is of the kind `mine`. */
export function isAlive(lock: Lock, mine: LockKind): boolean {
  // GitHub starts one job of a concurrency group at a time.
  if (lock.kind === 'job' && mine === 'job') return false;
  if (lock.pid === undefined || lock.host !== hostname()) return Date.parse(lock.until) > Date.now();
  try {
    return lock.pid !== process.pid && process.kill(lock.pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
