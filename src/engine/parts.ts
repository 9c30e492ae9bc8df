import type { Terms } from '../change/terms.js';
import type { CheckRunner } from '../evidence/check-runner.js';
import { shellFor } from '../evidence/shell.js';
import type { WorktreePool } from '../evidence/worktree-pool.js';
import type { TaskRecord } from '../record/record.js';
import { AgentRunner } from '../steps/agent-runner.js';
import { TaskBranch } from '../steps/branch.js';
import type { Parts } from '../steps/parts.js';
import { preflight } from '../steps/preflight.js';
import { approvedWork } from '../task/state.js';
import type { Host } from './host.js';

/** What lasts from one step to the next. */
export interface Engine {
  host: Host;
  record: TaskRecord;
  worktrees: WorktreePool;
  /** The subtasks being worked on. */
  active: Set<string>;
  started: number;
}

/** Approved work runs under the terms that were approved. Planning runs under the config. */
export const termsInForce = ({ host, record }: Engine): Pick<Terms, 'limits' | 'sandbox' | 'policy'> =>
  approvedWork(record.state)?.terms ?? host.config;

export function partsFor(engine: Engine, halt: AbortController): Parts {
  const { host, record, worktrees, active } = engine;
  const terms = termsInForce(engine);
  const checks: CheckRunner = {
    ...host,
    worktrees,
    signal: halt.signal,
    known: record.state.checked,
    remember(result) {
      record.note({ type: 'checked', result });
    },
    log: host.log.activity,
  };
  const shell = shellFor(checks, terms);
  return {
    ...host,
    record,
    active,
    halt,
    checks,
    branch: new TaskBranch(host, record),
    agents: new AgentRunner({ ...host, worktrees, shell }, record, terms),
    preflight: (requirements) => preflight({ ...host, sandbox: shell.sandbox }, requirements),
  };
}
