import { setTimeout as sleep } from 'node:timers/promises';
import { Halt, termsInForce, type Context } from '../steps/parts.js';
import { wantsStop } from '../task/decide.js';
import type { Stop } from '../task/facts.js';
import { messageOf, statusOfError } from '../text/errors.js';
import { showStatus } from './board.js';

export const POLL_MS = 5_000;
/** GitHub allows 500 new or edited comments an hour. */
const REDRAW_MS = 10_000;

/**
 * Runs a slow step while watching for `/cancel` and the time limit, and keeps the status current. However the step
 * ends, it has saved what it had by the time this returns or throws.
 */
export async function watching(
  outer: Context,
  started: number,
  step: (context: Context) => Promise<Stop | undefined>,
): Promise<Stop | undefined> {
  const halt = new AbortController();
  const over = new AbortController();
  let stale = true;
  const context: Context = {
    ...outer,
    signal: AbortSignal.any([outer.signal, halt.signal]),
    showProgress: () => void (stale = true),
  };

  const every = async (first: number, interval: number, job: () => Promise<void>): Promise<void> => {
    for (let wait = first; await sleep(wait, true, { signal: over.signal }).catch(() => false); wait = interval) {
      await job().catch((error: unknown) => {
        // With a dead token nothing more can be saved, so nothing more is spent.
        if (statusOfError(error) === 401) halt.abort(error);
        else context.log.warn(messageOf(error));
      });
    }
  };
  const watchers = [
    every(POLL_MS, POLL_MS, async () => {
      const { state } = context.task;
      if (wantsStop(state, await context.conversation.read(state))) halt.abort(new Halt('asked'));
    }),
    every(POLL_MS, REDRAW_MS, async () => {
      if (!stale) return;
      stale = false;
      await context.announced;
      await showStatus(context);
    }),
  ];

  // The margin is for saving the work and saying so.
  const allowed = termsInForce(context).limits.runMinutes * 60_000;
  const left = started + allowed - Math.min(60_000, allowed / 5) - Date.now();
  if (left <= 0) halt.abort(new Halt('out-of-time'));
  const timer = setTimeout(
    () => {
      halt.abort(new Halt('out-of-time'));
    },
    Math.max(0, left),
  );
  try {
    context.signal.throwIfAborted();
    return await step(context);
  } catch (error) {
    // Library calls wrap the reason in an AbortError of their own.
    throw error instanceof Error && error.name === 'AbortError' ? (error.cause ?? error) : error;
  } finally {
    clearTimeout(timer);
    over.abort();
    await Promise.all(watchers);
  }
}
