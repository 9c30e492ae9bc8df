import { spendOf, type Spend } from '../task/budget.js';
import type { State } from '../task/state.js';
import { NO_USAGE, type Usage } from '../task/usage.js';

/** What the task has spent, with the runs that are still going. */
export class Meter {
  private readonly earlier: number;
  private readonly own: { round: number; usage: Usage; ms: number }[] = [];
  private last: number;

  constructor(private readonly state: State) {
    this.earlier = state.runs.length;
    // Parallel runs are recorded out of order, so a killed process can leave gaps in the numbers.
    this.last = state.runs.reduce((most, { briefing }) => Math.max(most, Number(/\d+/.exec(briefing.path)?.[0])), 0);
  }

  /** Numbers a new run. The caller keeps its `usage` current. */
  begin(): { number: number; reading: { usage: Usage } } {
    const reading = { round: this.state.round, usage: NO_USAGE, ms: 0 };
    this.own.push(reading);
    return { number: (this.last += 1), reading };
  }

  spend(): Spend {
    const { runs, roundStart, round } = this.state;
    return spendOf([...runs.slice(roundStart, this.earlier), ...this.own.filter((reading) => reading.round === round)]);
  }
}
