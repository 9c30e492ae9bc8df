import type { Roster } from '../agents/agent.js';
import type { Terms } from '../change/terms.js';
import type { Config } from '../config/schema.js';
import type { Conversation, Server } from '../conversation/conversation.js';
import type { Shell, WorktreePool } from '../evidence/worktree-pool.js';
import type { Remote } from '../git/remote.js';
import type { Repository } from '../git/repository.js';
import type { View } from '../messages/links.js';
import type { TaskRecord } from '../record/record.js';
import type { Sandbox, SandboxSettings } from '../sandbox/job.js';
import type { Figures } from '../task/figures.js';
import type { Redactor } from '../text/redact.js';
import { asTyped, visibleText } from '../text/visible.js';
import type { Meter } from './meter.js';

/** Lines may hold anyone's text. The host makes them safe for where they go. */
export interface Log {
  info: (line: string) => void;
  warn: (line: string) => void;
  group<T>(title: string, job: () => Promise<T>): Promise<T>;
}

/** What a host provides. */
export interface Host {
  key: string;
  config: Config;
  /** With any, `config` holds the defaults, and nothing may be spent. */
  configProblems: readonly string[];
  /** The base when neither the command nor the config names one. */
  defaultBase(): Promise<string>;
  /** Of this repository's earlier tasks. They are advice, so this never rejects. */
  figures(): Promise<Figures>;
  repository: Repository;
  remote: Remote;
  conversation: Conversation;
  server?: Server;
  roster: Roster;
  redactor: Redactor;
  sandbox(settings: SandboxSettings): Sandbox;
  /** This run's own fresh folder. */
  folder: string;
  prompts: string;
  log: Log;
  /** Aborted, with a `Halt`, when the process is told to end. */
  signal: AbortSignal;
}

/** What a flow works with. Its `signal` also fires on `/cancel` and at the time limit. */
export interface Context extends Host {
  task: TaskRecord;
  workbench: WorktreePool;
  meter: Meter;
  /** The subtasks being worked on. */
  active: Set<string>;
  /** The claim is pushed and the label set. No agent starts before, so a token that can do neither has cost nothing. */
  announced: Promise<void>;
  /** Has the status redrawn soon, without waiting for it. */
  showProgress(): void;
}

/** Why work was cut short. 'asked': the conversation holds the reason. */
export class Halt extends Error {
  constructor(readonly why: 'asked' | 'cancelled' | 'interrupted' | 'out-of-time') {
    super(why);
  }
}

/** Approved work runs under the terms that were approved. Planning runs under the config. */
export const termsInForce = ({ task: { state }, config }: Context): Pick<Terms, 'limits' | 'sandbox' | 'policy'> =>
  state.work && (state.stage === 'working' || state.stage === 'delivered') ? state.work.terms : config;

/** Keeps of people's text what they can see of it. */
export const seenIn = ({ conversation }: Context): ((text: string) => string) =>
  conversation.verbatim ? asTyped : visibleText;

export const shellOf = (context: Context): Shell => ({
  sandbox: context.sandbox(termsInForce(context).sandbox),
  timeoutMs: termsInForce(context).limits.checkMinutes * 60_000,
  signal: context.signal,
  redact: context.redactor.prose,
});

export const viewOf = ({ task, conversation }: Pick<Context, 'task' | 'conversation'>): View => ({
  state: task.state,
  links: conversation.links(task.head),
});
