const GRACE_MS = 20_000;

/** A job that was saved by an earlier run finishes at once. The others then first get the time that it took. */
export function timeLeft(elapsedMs: number, ranMs: number): number {
  const soFar = Math.max(elapsedMs, ranMs);
  return soFar - elapsedMs + Math.max(GRACE_MS, 2 * soFar);
}

/** For jobs that run side by side. Once one has finished, the others get twice the time so far, and 20 seconds at least. */
export class Stragglers {
  private readonly began = Date.now();
  private readonly controller = new AbortController();
  private deadline?: NodeJS.Timeout;
  readonly signal = this.controller.signal;

  oneHasFinished(ranMs: number): void {
    this.deadline ??= setTimeout(
      () => {
        this.controller.abort();
      },
      timeLeft(Date.now() - this.began, ranMs),
    );
  }

  readonly close = (): void => {
    clearTimeout(this.deadline);
  };
}
