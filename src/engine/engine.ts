import type { Terms } from '../change/terms.js';
import type { BaseChecker } from '../evidence/baseline.js';
import type { CheckRunner } from '../evidence/check-runner.js';
import type { Worktrees } from '../evidence/worktrees.js';
import type { TaskRecord } from '../record/record.js';
import type { Status, Worked } from '../state/state.js';
import { approvedWork, limitsOf } from '../state/task.js';
import type { Activity } from '../steps/activity.js';
import type { Sessions } from '../steps/agent-runner.js';
import type { Spending } from '../steps/spending.js';
import type { Inbox } from '../task/inbox.js';
import type { Host } from './host.js';

/** What lasts from one step to the next. */
export interface Engine {
  host: Host;
  record: TaskRecord<Worked>;
  worktrees: Worktrees;
  baseChecker: BaseChecker;
  spending: Spending;
  activity: Activity;
  sessions: Sessions;
  searched: NonNullable<CheckRunner['searched']>;
  /** The subtasks being worked on. */
  active: Set<string>;
  started: number;
  /** The latest look at the conversation during the step. */
  polled?: Inbox;
  /** The status that this run last put on the board. */
  shown?: Status;
}

/** Approved work runs under the terms that were approved. Planning runs under the config, and so does a `/review`'s agent. */
export function termsInForce({ host, record }: Engine): Pick<Terms, 'limits' | 'sandbox' | 'policy'> {
  if (!record.holds('task') || record.state.inspections.current) return host.config;
  const { round } = record.state;
  const terms = approvedWork(round)?.terms ?? host.config;
  return { ...terms, limits: limitsOf(round, terms.limits) };
}
