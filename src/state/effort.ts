import { dayOf } from '../task/budget.js';
import type { EventOf } from '../task/events.js';
import { isBusy, isShutOut, type Run } from '../task/run.js';
import type { Stop } from '../task/stop.js';
import { billedOf, NO_USAGE } from '../task/usage.js';
import type { Ledger } from './ledger.js';

/** What one request has cost, and what keeps it from going on. A round, an inspection and a question each have their own. */
export interface Effort {
  stop?: Stop;
  /** These and the unfinished ones count against its budget. */
  runs: Run[];
  /** By number: the runs that are still going, or whose runner was lost. */
  unfinished: Map<number, Run>;
  /** The runs of the planner, tester or reviewer now being asked. */
  tries: Run[];
  /** Agents whose key, account or model was refused since a person last spoke. */
  unusable: Set<string>;
  /** Agents whose vendor stayed busy for too long, with the time at which to ask again. */
  busy: Map<string, string>;
  /** How often a run has gone on by itself since a person last spoke or something was finished. */
  resumes: number;
  /** How often it has waited for a vendor or for the next day in that time. */
  waits: number;
}

export const newEffort = (): Effort => ({
  runs: [],
  unfinished: new Map(),
  tries: [],
  unusable: new Set(),
  busy: new Map(),
  resumes: 0,
  waits: 0,
});

export const runsOf = ({ runs, unfinished }: Effort): Run[] => [...runs, ...unfinished.values()];

export function countRuns(ledger: Ledger, effort: Effort, event: EventOf<'spending' | 'ran'>): void {
  const day = dayOf(event.at);
  for (const run of event.type === 'ran' ? [event.run] : event.runs) {
    const soFar = effort.unfinished.get(run.number);
    if (soFar) ledger.ranOn.delete(soFar);
    ledger.ranOn.set(run, day);
    const more = billedOf(run.usage) - billedOf(soFar?.usage ?? NO_USAGE);
    if (more > 0) ledger.billed.set(day, (ledger.billed.get(day) ?? 0) + more);
    ledger.lastRun = Math.max(ledger.lastRun, run.number);
    effort.unfinished.set(run.number, run);
  }
  if (event.type === 'spending') return;
  const { run } = event;
  effort.unfinished.delete(run.number);
  effort.runs.push(run);
  ledger.runs.push(run);
  if (!run.work) effort.tries.push(run);
  if (isShutOut(run.failure?.kind)) effort.unusable.add(run.agent);
  if (run.failure?.until) effort.busy.set(run.agent, run.failure.until);
}

export const madeItWait = ({ failure }: Run): boolean => isBusy(failure?.kind) || failure?.kind === 'budget';

/** What it was waiting for must not make it wait again at once. */
export function liftStop(effort: Effort): void {
  if (effort.stop?.kind === 'waiting') {
    effort.waits += 1;
    effort.busy.clear();
    effort.tries = effort.tries.filter((run) => !madeItWait(run));
  } else effort.resumes += 1;
  effort.stop = undefined;
}
