import { repeat } from '../async/repeat.js';
import { wantsStop } from '../decide/decide.js';
import { RecordRejected } from '../record/record.js';
import { SAVE_SPENDING_MS } from '../steps/spending.js';
import { messageOf, statusOfError } from '../text/errors.js';
import { showStatus } from './board.js';
import { termsInForce, type Engine } from './engine.js';
import { Halt } from './host.js';

export const POLL_MS = 5_000;
/** GitHub allows 500 new or edited comments an hour. */
const REDRAW_MS = 10_000;

/**
 * Runs a slow step and keeps the status current. `/cancel`, the time limit and the host's signal abort `halt`. However
 * the step ends, it has saved what it had by the time this returns or throws.
 */
export async function watching<T>(engine: Engine, halt: AbortController, step: () => Promise<T>): Promise<T> {
  const { host, record, started } = engine;
  const over = new AbortController();
  const passOn = (): void => {
    halt.abort(host.signal.reason);
  };
  if (host.signal.aborted) passOn();
  host.signal.addEventListener('abort', passOn, { signal: over.signal });

  const every = (firstMs: number, everyMs: number, job: () => Promise<void>): Promise<void> =>
    repeat({ firstMs, everyMs, signal: over.signal }, () =>
      job().catch((error: unknown) => {
        // When nothing more can be saved, nothing more is spent.
        if (statusOfError(error) === 401 || error instanceof RecordRejected) halt.abort(error);
        else host.log.warn(messageOf(error));
      }),
    );
  const watchers = [
    every(SAVE_SPENDING_MS, SAVE_SPENDING_MS, () => engine.spending.save()),
    every(POLL_MS, POLL_MS, async () => {
      const inbox = await host.conversation.read(record.state);
      engine.polled = inbox;
      if (wantsStop(record.state, inbox)) halt.abort(new Halt(inbox));
    }),
    every(POLL_MS, REDRAW_MS, () => showStatus(engine)),
  ];

  // The margin is for saving the work and saying so.
  const allowed = termsInForce(engine).limits.runMinutes * 60_000;
  const left = started + allowed - Math.min(60_000, allowed / 5) - Date.now();
  const outOfTime = (): void => {
    halt.abort(new Halt({ kind: 'out-of-time' }));
  };
  if (left <= 0) outOfTime();
  const timer = setTimeout(outOfTime, Math.max(0, left));
  try {
    halt.signal.throwIfAborted();
    return await step();
  } catch (error) {
    // Library calls wrap the reason in an AbortError of their own.
    throw error instanceof Error && error.name === 'AbortError' ? (error.cause ?? error) : error;
  } finally {
    clearTimeout(timer);
    over.abort();
    await Promise.all(watchers);
  }
}
