const GRACE_MS = 20_000;

/** For jobs that run side by side. Once one has finished, the others get twice the time so far, and 20 seconds at least. */
export class Stragglers {
  private readonly began = Date.now();
  private readonly controller = new AbortController();
  private deadline?: NodeJS.Timeout;
  readonly signal = this.controller.signal;

  oneHasFinished(): void {
    this.deadline ??= setTimeout(
      () => {
        this.controller.abort();
      },
      Math.max(GRACE_MS, 2 * (Date.now() - this.began)),
    );
  }

  readonly close = (): void => {
    clearTimeout(this.deadline);
  };
}
