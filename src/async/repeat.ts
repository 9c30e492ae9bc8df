import { setTimeout as sleep } from 'node:timers/promises';

/** Runs `job` after `firstMs`, and again `everyMs` after each run has ended, until `signal` aborts. */
export async function repeat(
  { firstMs, everyMs, signal }: { firstMs?: number; everyMs: number; signal: AbortSignal },
  job: () => Promise<void>,
): Promise<void> {
  for (let wait = firstMs ?? everyMs; await sleep(wait, true, { signal }).catch(() => false); wait = everyMs)
    await job();
}
