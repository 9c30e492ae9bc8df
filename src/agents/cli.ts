import * as z from 'zod';
import type { AgentSettings } from '../config/agents.js';
import type { Credential, ModelEndpoint } from '../gateway/access.js';
import type { Inside, Launch } from '../sandbox/job.js';
import type { Usage } from '../task/usage.js';
import type { Assignment } from './agent.js';
import type { Failure } from './failure.js';
import type { ServerStart } from './mcp.js';

/** A program on disk, and the folder that a job must see to start it. */
export interface Program {
  path: string;
  folder: string;
}

export interface Start {
  assignment: Assignment;
  program: string;
  /** A fresh folder of this run's own, which the job may write. */
  scratch: string;
  /** The CLI needs `baseUrl` only when there is no gateway. */
  settings: AgentSettings;
  /** Absent when the CLI runs on the user's own login. */
  gateway: (ModelEndpoint & Pick<Credential, 'kind'>) | undefined;
  inside: Inside;
  servers: readonly ServerStart[];
}

/** A CLI's prompt is text, whether it reads it from its input or is sent it. */
export type CliLaunch = Launch & { stdin: string };

/** What a CLI's events have said so far. */
export interface Transcript {
  text: string;
  /** Set by the final event. 'rejected': the CLI's own schema check refused `text`, and ours will say why. */
  end?: 'success' | 'rejected' | 'error';
  error?: string;
  status?: number;
  /** A failure that an event states directly. It ends the run at once, unless the final event has come. */
  failure?: Failure;
  model?: string;
  session?: string;
  usage?: Usage;
}

export interface KeySource {
  kind: 'key' | 'subscription';
  input: string;
  variables: readonly string[];
}

/** How an agent's program is started and understood. */
export interface Driver {
  /** The agent's name. */
  name: string;
  title: string;
  version?: string;
  /** Where it keeps its sessions in its own folder, if they can be resumed. */
  sessions?: string;
  launch(start: Start): CliLaunch | Promise<CliLaunch>;
  /** Takes in one line of standard output. Without this, the program speaks the Agent Client Protocol. */
  read?(line: string, transcript: Transcript, log: (line: string) => void): void;
  /** Takes in one line of standard error. */
  readError?(line: string, transcript: Transcript): void;
}

/** A program that we install. Its name is the agent's. */
export interface Pinned extends Driver {
  package: string;
  version: string;
  /** Finds the program, given the folder of the installed package. */
  locate(root: string): Program | undefined;
}

/** A vendor's own CLI. */
export interface Cli extends Pinned {
  vendor: 'anthropic' | 'openai' | 'google';
  /** The first one that is set is used. */
  keys: readonly KeySource[];
  baseUrl: { variable: string; standard: string };
  /** The variable that names the folder of its settings and login, when they are not in the home folder. */
  homeVariable: string;
}

export const withHouseRules = ({ briefing, houseRules }: Assignment): string =>
  houseRules ? `${briefing}\n${houseRules}` : briefing;

/** On the user's own login we write nothing in the CLI's home folder, so the house rules follow the briefing. */
export const promptOf = ({ assignment, gateway }: Start): string =>
  gateway ? assignment.briefing : withHouseRules(assignment);

export const ToolInput = z.record(z.string(), z.unknown());

/** The fields of a tool's input that say what it works on, the most telling first. */
const SUBJECTS = 'command file_path filePath notebook_path pattern dir_path path description title'.split(' ');

export function describeTool(name: string, input: z.infer<typeof ToolInput>): string {
  const subject = SUBJECTS.map((field) => input[field]).find((value) => typeof value === 'string');
  return subject === undefined ? name : `${name} ${subject}`;
}
