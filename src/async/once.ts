import { unlessAborted } from './abort.js';

export function lazily<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** Makes one value for each key, when that is first asked for. */
export function oncePerKey<K, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** Makes a value once. If the caller that began it gives up, the next one begins again. */
export function shared<T>(make: (signal: AbortSignal) => Promise<T>): (signal: AbortSignal) => Promise<T> {
  let making: { made: Promise<T>; signal: AbortSignal; isDone?: true } | undefined;
  return async function get(signal) {
    if (!making || (making.signal.aborted && !making.isDone)) making = { made: make(signal), signal };
    const own = making;
    try {
      const made = await unlessAborted(own.made, signal);
      own.isDone = true;
      return made;
    } catch (error) {
      if (signal.aborted || !own.signal.aborted) throw error;
      return get(signal);
    }
  };
}
