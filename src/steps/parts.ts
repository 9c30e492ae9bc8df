import type { Config } from '../config/schema.js';
import type { Conversation } from '../conversation/conversation.js';
import type { Log } from '../conversation/log.js';
import type { Server } from '../conversation/server.js';
import type { BaseChecker } from '../evidence/baseline.js';
import type { CheckRunner } from '../evidence/check-runner.js';
import type { Remote } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import type { Lessons } from '../lessons/lessons.js';
import type { TaskRecord } from '../record/record.js';
import type { Figures } from '../state/figures.js';
import type { Worked } from '../state/state.js';
import type { Stop } from '../task/stop.js';
import type { Redactor } from '../text/redact.js';
import type { AgentRunner } from './agent-runner.js';
import type { TaskBranch } from './branch.js';
import type { GiveWay } from './giving-way.js';
import type { Requirements } from './preflight.js';

/** Everything that a step can be given. The engine makes these afresh for each step. */
export interface Parts {
  config: Config;
  record: TaskRecord;
  branch: TaskBranch;
  agents: AgentRunner;
  checks: CheckRunner;
  baseChecker: BaseChecker;
  repository: Repository;
  remote: Remote;
  /** The base when neither the command nor the config names one. */
  defaultBase: () => Promise<string>;
  conversation: Conversation;
  server?: Server;
  lessons?: Lessons;
  redactor: Redactor;
  log: Log;
  /** Finds all that is missing on this machine, before anything is spent. */
  preflight: (requirements: Requirements) => Promise<Stop | undefined>;
  giveWay: GiveWay;
  /** About this repository's earlier tasks. They are only advice, so this never rejects. */
  figures: () => Promise<Figures>;
  /** The subtasks being worked on. */
  active: Set<string>;
  /** Aborting it ends the step's agents and checks. `/cancel`, the time limit and the runner's signals do so too. */
  halt: AbortController;
}

/** Each step names the parts that it uses. */
export type Uses<Name extends keyof Parts> = Pick<Parts, Name>;

/** The same, for what serves a question as well as a task. */
export type UsesAnyRecord<Name extends Exclude<keyof Parts, 'record' | 'branch'> = never> = Uses<Name> & {
  record: TaskRecord<Worked>;
};
