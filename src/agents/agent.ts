import type { McpServer } from '../config/agents.js';
import type { JobFolders, Sandbox } from '../sandbox/job.js';
import type { Role } from '../task/run.js';
import type { Usage } from '../task/usage.js';
import type { Failure } from './failure.js';

/** An agent's conversation, as its CLI left it on this machine. */
export interface Session {
  id: string;
  folder: string;
}

export interface Assignment {
  role: Role;
  /** The prompt. It begins with our own words, so that a CLI cannot take a user's text for a command of its own. */
  briefing: string;
  /** The repository's instructions and skills. The CLI must not look for any in the worktree. */
  houseRules: string;
  /** The conversation to go on with. The briefing then holds only what is new. */
  session?: Session;
  sandbox: Sandbox;
  folders: JobFolders;
  /** Whether the agent may write in the worktree and run commands. */
  writable: boolean;
  /** Folders outside the worktree that the briefing points to. The agent's file tools must be able to read them. */
  readable: readonly string[];
  /** Pictures in those folders, which the briefing names. */
  pictures: readonly { path: string; type: string }[];
  mcp: Readonly<Record<string, McpServer>>;
  subtask?: string;
  attempt: number;
  /** The answer's JSON Schema, for CLIs that take one. Absent when prose is wanted. */
  schema?: Record<string, unknown>;
  denyCommands: readonly string[];
  timeoutMs: number;
  signal: AbortSignal;
  /** Called with the run's total so far. */
  onUsage(total: Usage): void;
  mayCall(): boolean;
  /** For a CLI that can enforce a limit itself. It is needed only on the user's own login, where there is no gateway. */
  dollarsLeft?: number;
  /** Hides secrets. Output goes through this before any of it is cut. */
  hide: (text: string) => string;
  /** Called for each thing that the agent does. The text is untrusted and whole, and may hold secrets. */
  log(action: string): void;
}

export type AgentRun = {
  usage: Usage;
  ms: number;
  model?: string;
  version?: string;
  refusedHosts: string[];
  refusedTools?: string[];
  session?: Session;
  /** The start of a plain program's standard error, which is all that it tells of its steps. It may hold secrets. */
  printed?: string;
} & ({ outcome: 'answered'; text: string } | Failure);

export interface Agent {
  name: string;
  /** The company that made the model, wherever it runs. Each plain custom agent counts as a vendor of its own. */
  vendor: string;
  /** Where its key comes from, for error messages, such as "the `anthropic-api-key` input". */
  keySource?: string;
  /** Installs or finds the program, and calls no model. Resolves to a problem and its fix, or to undefined. */
  prepare(): Promise<string | undefined>;
  run(assignment: Assignment): Promise<AgentRun>;
}

export interface Roster {
  /** Agents that can run: custom ones first, then those that have a key. */
  available: ReadonlyMap<string, Agent>;
  /** Says why `name` is not available and how to change that. Without a name, it says why no agent is. */
  whyNot(name?: string): string;
  /** Says which of these MCP servers lacks its key, if one does. */
  whyNoServer(servers: Assignment['mcp']): string | undefined;
}
