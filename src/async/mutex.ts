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

/** So many jobs run at once, and the others start in the order given. */
export class Slots {
  private readonly waiting: (() => void)[] = [];

  constructor(private free: number) {}

  async use<T>(job: () => Promise<T>): Promise<T> {
    if (this.free > 0) this.free -= 1;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.free += 1;
    }
  }
}
