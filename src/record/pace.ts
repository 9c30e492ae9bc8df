const MINUTE_MS = 60_000;
/** What GitHub recommends for a repository. */
const PUSHES_A_MINUTE = 6;

/** Spaces out one run's pushes. The waits add up to no more than its agents have worked, so a quick run stays quick. */
export class Pace {
  private readonly pushes: number[] = [];
  private allowanceMs = 0;

  constructor(private readonly longestWaitMs: number) {}

  agentWorked(ms: number): void {
    this.allowanceMs += ms;
  }

  /** How long to hold back the next push. */
  waitMs(now: number): number {
    const wait = (this.pushes.at(-PUSHES_A_MINUTE) ?? -Infinity) + MINUTE_MS - now;
    if (wait <= 0 || wait > Math.min(this.allowanceMs, this.longestWaitMs)) return 0;
    this.allowanceMs -= wait;
    return wait;
  }

  pushed(now: number): void {
    this.pushes.push(now);
  }
}
