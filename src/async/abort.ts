import { once } from 'node:events';

/** Waits for `result`, unless `signal` aborts first. That ends the waiting, and not the work. */
export async function unlessAborted<T>(result: Promise<T>, signal: AbortSignal): Promise<T> {
  const over = new AbortController();
  const aborted = (signal.aborted ? Promise.resolve() : once(signal, 'abort', over)).then(() =>
    Promise.reject(signal.reason as Error),
  );
  return Promise.race([aborted, result]).finally(over.abort.bind(over));
}
