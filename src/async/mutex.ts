export type Mutex = <T>(job: () => Promise<T>) => Promise<T>;

/** Jobs with the same key run one at a time, in the order given. */
export function keyedMutex(): <T>(key: string, job: () => Promise<T>) => Promise<T> {
  const last = new Map<string, Promise<unknown>>();
  return (key, job) => {
    const result = (last.get(key) ?? Promise.resolve()).then(job, job);
    last.set(key, result);
    return result.finally(() => last.get(key) === result && last.delete(key));
  };
}

export function mutex(): Mutex {
  const inTurn = keyedMutex();
  return (job) => inTurn('', job);
}
