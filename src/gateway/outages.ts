import { ruleFor, type Address } from './addresses.js';
import { Refusal } from './guard.js';
import { ProxyRefusal } from './upstream.js';

/** A job that hangs up sooner than this may just have finished. */
const SILENCE_MS = 10_000;
const MOST_OUTAGES = 1_000;

/** The hosts that one job was allowed to reach, and could not. A later try that succeeds takes a failure back. */
export class Outages {
  private readonly failed = new Map<string, Address>();

  /** Each is written as an entry of `sandbox.hosts`. */
  get hosts(): string[] {
    return [...new Set([...this.failed.values()].map(ruleFor))];
  }

  note(target: Address, isDown: boolean, path = ''): void {
    const key = ruleFor(target) + path;
    if (!isDown) this.failed.delete(key);
    else if (this.failed.size < MOST_OUTAGES) this.failed.set(key, target);
  }

  /** Notes what becomes of `attempt`: a connection to `target`, or a request for `path` there. */
  async watch<T extends object>(
    target: Address,
    signal: AbortSignal,
    attempt: () => Promise<T>,
    path = '',
  ): Promise<T> {
    const began = performance.now();
    try {
      const reply = await attempt();
      this.note(target, 'statusCode' in reply && Number(reply.statusCode) >= 500, path);
      return reply;
    } catch (error) {
      const isPolicy = error instanceof Refusal || error instanceof ProxyRefusal;
      if (!isPolicy && (!signal.aborted || performance.now() - began >= SILENCE_MS)) this.note(target, true, path);
      throw error;
    }
  }
}
