import type { Limits } from '../change/terms.js';
import type { Config } from '../config/schema.js';
import type { Log } from '../conversation/log.js';
import type { Git } from '../git/remote.js';
import { billedByOthers } from '../record/load.js';
import type { TaskRecord } from '../record/record.js';
import { runsOf } from '../state/effort.js';
import { effortIn, type Worked } from '../state/state.js';
import { dayOf, isSpent, spendOf, type Spend } from '../task/budget.js';
import type { Run } from '../task/run.js';
import type { Stop } from '../task/stop.js';
import { tokensOf } from '../task/usage.js';

/** How often running agents' spending is saved, and that of other tasks is read. */
export const SAVE_SPENDING_MS = 60_000;

const today = (): string => dayOf(new Date().toISOString());

/** A run whose `usage` is kept up to date while it goes on. */
interface Running {
  run: Run;
  briefing: string;
  started: number;
}

/** What the request in hand has spent, the runs that are still going included. All agents of a run share one. */
export class Spending {
  private readonly started: Running[] = [];
  private others?: { day: string; dollars: number; readAt: number };

  constructor(
    private readonly around: Git & { config: Config; log: Log },
    private readonly record: TaskRecord<Worked>,
  ) {}

  /** Counts `run` from now on. The caller changes its `usage` in place. */
  add(run: Run, briefing: string): void {
    this.started.push({ run, briefing, started: Date.now() });
  }

  /** Whether this run of the bot has started any agent. */
  get hasBegun(): boolean {
    return this.started.length > 0;
  }

  get total(): Spend {
    const running = this.running.map(({ run }) => run);
    const isRunning = ({ number }: Run): boolean => running.some((run) => run.number === number);
    return spendOf([...runsOf(effortIn(this.record.state)).filter((run) => !isRunning(run)), ...running]);
  }

  /** Why no further call may be made, if a limit has been reached. */
  stop(limits: Limits): Stop | undefined {
    const { total } = this;
    if (isSpent(total, limits)) return { kind: 'budget' };
    const { dailyDollars } = this.around.config.limits;
    const { state } = this.record;
    const day = today();
    const unsaved = total.billed - spendOf(runsOf(effortIn(state))).billed;
    const others = this.others?.day === day ? this.others.dollars : 0;
    if (dailyDollars === undefined || others + (state.billed.get(day) ?? 0) + unsaved < dailyDollars) return undefined;
    return { kind: 'waiting', until: new Date(Date.parse(day) + 86_400_000).toISOString(), dailyDollars };
  }

  /** Call this before an agent starts. */
  async readOtherTasks(): Promise<void> {
    const { config, log } = this.around;
    const [day, readAt] = [today(), Date.now()];
    const isFresh = this.others?.day === day && readAt - this.others.readAt < 1_000;
    if (config.limits.dailyDollars === undefined || isFresh) return;
    this.others = { day, dollars: await billedByOthers(this.around, day, this.record.state.key, log.warn), readAt };
  }

  /** Puts in the record what the running agents have used since it was last told. */
  async save(): Promise<void> {
    const { record, running } = this;
    const saved = ({ number }: Run): number =>
      spendOf([effortIn(record.state).unfinished.get(number) ?? []].flat()).tokens;
    const grown = running.filter(({ run }) => tokensOf(run.usage) > saved(run));
    if (grown.length > 0) {
      await record.append(
        { type: 'spending', runs: grown.map(({ run, started }) => ({ ...run, ms: Date.now() - started })) },
        { files: Object.fromEntries(grown.map(({ run, briefing }) => [run.briefing.path, briefing])) },
      );
    }
    if (running.length > 0) await this.readOtherTasks();
  }

  private get running(): Running[] {
    const { runs } = this.record.state;
    return this.started.filter(({ run }) => !runs.some(({ number }) => number === run.number));
  }
}
