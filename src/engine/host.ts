import type { Roster } from '../agents/agent.js';
import type { KeptCaches } from '../evidence/kept-caches.js';
import type { Store } from '../evidence/store.js';
import type { Sandbox, SandboxSettings } from '../sandbox/job.js';
import type { Uses } from '../steps/parts.js';
import type { Inbox } from '../task/inbox.js';
import type { Stop } from '../task/stop.js';

/** What a host, which is the Action or the CLI, provides for working on one task. */
export interface Host extends Uses<
  | 'config'
  | 'repository'
  | 'conversation'
  | 'server'
  | 'lessons'
  | 'redactor'
  | 'log'
  | 'figures'
  | 'remote'
  | 'defaultBase'
> {
  key: string;
  /** If there are any, `config` holds the defaults, and nothing may be spent. */
  configProblems: readonly string[];
  roster: Roster;
  sandbox: (settings: SandboxSettings) => Sandbox;
  /** When `limits.runMinutes` began, if that was before the work on this task. */
  started?: number;
  /** This run's own fresh folder. */
  folder: string;
  prompts: string;
  /** What outlives this run, where the machine has a place for it. */
  store?: Store | undefined;
  caches?: KeptCaches | undefined;
  /** Aborted, with a `Halt`, when the process is told to end. */
  signal: AbortSignal;
}

/** Why work was cut short: a stop, or else the inbox in which a person asks for it. */
export class Halt extends Error {
  constructor(readonly why: Stop | Inbox) {
    super('kind' in why ? why.kind : 'asked');
  }
}
