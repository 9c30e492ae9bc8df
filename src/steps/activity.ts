import type { Doing } from '../messages/status.js';

/** GitHub allows 500 new or edited comments an hour, for all of a repository's tasks. */
const SHOW_EVERY_MS = 60_000;

/** What each running agent is doing. */
export class Activity {
  private readonly latest = new Map<number, Doing>();
  private shown = new Map<number, Doing>();
  private shownAt = -Infinity;

  /** `run` is the run's number. */
  note(run: number, doing: Doing): void {
    this.latest.set(run, doing);
  }

  end(run: number): void {
    this.latest.delete(run);
    this.shown.delete(run);
  }

  /** It takes up new lines once a minute at most. */
  toShow(now: number): Doing[] {
    if (this.latest.size > 0 && now - this.shownAt >= SHOW_EVERY_MS)
      [this.shown, this.shownAt] = [new Map(this.latest), now];
    return [...this.shown.values()];
  }
}
