import { unlessAborted } from '../async/abort.js';

/** Something that is costly to make, and takes room until it is removed. */
interface Original<T> {
  made: Promise<T>;
  users: number;
}

const NEWEST_KEPT = 2;

/** Makes each original once, lends it to any number of readers, and removes those that are unlikely to be wanted again. */
export class Originals<T> {
  private readonly all = new Map<string, Original<T>>();

  constructor(
    private readonly isWorthKeeping: (made: T) => boolean,
    private readonly remove: (made: Promise<T>) => void,
  ) {}

  has(key: string): boolean {
    return this.all.has(key);
  }

  /** The original named `lasting` is never removed for its age. `signal` ends the wait for one that another reader is making. */
  async read<R>(
    key: string,
    lasting: string,
    make: () => Promise<T>,
    reader: (made: T) => Promise<R>,
    signal: AbortSignal,
  ): Promise<R> {
    const isOurs = !this.all.has(key);
    const original = this.all.get(key) ?? { made: make(), users: 0 };
    this.all.set(key, original);
    original.users += 1;
    let isKept = false;
    try {
      const made = await (isOurs ? original.made : unlessAborted(original.made, signal));
      isKept = this.isWorthKeeping(made);
      return await reader(made);
    } finally {
      original.users -= 1;
      if (!isKept) this.drop(key);
      for (const other of [...this.all.keys()].slice(0, -NEWEST_KEPT)) if (other !== lasting) this.drop(other);
    }
  }

  private drop(key: string): void {
    const original = this.all.get(key);
    if (!original || original.users > 0) return;
    this.all.delete(key);
    this.remove(original.made);
  }
}
