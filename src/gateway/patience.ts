import type { Cause } from './causes.js';

/** How long a vendor may stay busy before the job is told. The CLIs themselves give up on a call after five minutes. */
export const PATIENCE_MS = 240_000;
const FIRST_WAIT_MS = 1_000;
const LONGEST_STEP_MS = 30_000;
/** When to come back to a vendor that did not say, and at the latest. */
export const USUAL_PAUSE_MS = 15 * 60_000;
const LONGEST_PAUSE_MS = 7 * 86_400_000;

/** How long one job has waited since its vendor last answered. */
export class Patience {
  private busySince?: number;
  private tries = 0;

  constructor(private readonly limitMs = PATIENCE_MS) {}

  answered(): void {
    this.busySince = undefined;
    this.tries = 0;
  }

  /** How long to wait for the next try or, once that would take too long, when to come back. */
  next(cause: Cause, askedMs: number | undefined, now: number): { waitMs: number } | { until: string } {
    const left = (this.busySince ??= now) + this.limitMs - now;
    const backOff = Math.min(FIRST_WAIT_MS * 2 ** this.tries++, LONGEST_STEP_MS);
    const waitMs = askedMs === undefined ? backOff : Math.max(askedMs, backOff / 10);
    const takesHours = cause === 'usage-limit' && askedMs === undefined;
    if (waitMs <= left && !takesHours) return { waitMs };
    const pause =
      askedMs !== undefined && askedMs > this.limitMs ? Math.min(askedMs, LONGEST_PAUSE_MS) : USUAL_PAUSE_MS;
    return { until: new Date(now + pause).toISOString() };
  }
}
