import type { JobFolders, Sandbox } from '../sandbox/job.js';
import type { AgentFailure, Role } from '../task/run.js';
import type { Usage } from '../task/usage.js';

export interface Assignment {
  role: Role;
  /** Begins with our own words, never with a user's. */
  briefing: string;
  sandbox: Sandbox;
  /** Only an executor may write in it. */
  folders: JobFolders;
  /** Folders outside the worktree that the briefing points to. The agent's file tools must be able to read them. */
  readable: readonly string[];
  subtask?: string;
  attempt: number;
  /** The answer's JSON Schema, for CLIs that take one. Absent when prose is wanted. */
  schema?: Record<string, unknown>;
  denyCommands: readonly string[];
  timeoutMs: number;
  signal: AbortSignal;
  /** Told the run's running total, priced when the config has prices. */
  onUsage(total: Usage): void;
  mayCall(): boolean;
  /** What is left of the task's dollar limit, for CLIs that can hold to one. */
  dollarsLeft?: number;
  /** One short line per thing the agent does. Untrusted text. */
  log(line: string): void;
}

export type AgentRun = {
  usage: Usage;
  ms: number;
  model?: string;
  version?: string;
  refusedHosts: string[];
} & ({ outcome: 'answered'; text: string } | { outcome: Exclude<AgentFailure, 'malformed'>; detail: string });

export interface Agent {
  name: string;
  /** Agents with the same value share a maker. Each custom agent is its own. */
  vendor: string;
  /** Where its key comes from, to name in a fix, such as "the `anthropic-api-key` input". */
  keySource?: string;
  /** Makes it ready to run, once. Resolves to what is wrong, with the fix, or undefined. Spends nothing. */
  prepare(): Promise<string | undefined>;
  run(assignment: Assignment): Promise<AgentRun>;
}

export interface Roster {
  /** Agents that can run: custom ones first, then those that have a key. */
  available: ReadonlyMap<string, Agent>;
  /** A sentence on why `name` is not available and how to change that; without a name, on why none is. */
  whyNot(name?: string): string;
}
