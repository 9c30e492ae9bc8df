import { setImmediate } from 'node:timers/promises';

const TURN_MS = 20;
let turnEnds = 0;

/** For each step of a long computation: lets the event loop run now and then, and throws once `signal` has aborted. */
export async function pause(signal?: AbortSignal): Promise<void> {
  if (performance.now() > turnEnds) {
    await setImmediate();
    turnEnds = performance.now() + TURN_MS;
  }
  signal?.throwIfAborted();
}
