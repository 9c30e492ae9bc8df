import type { Readable } from 'node:stream';
import type { NotRun } from '../change/results.js';
import type { Service, Source, Toolchains } from '../change/terms.js';
import type { Env, ModelAccess, ModelEndpoint, Traffic } from '../gateway/access.js';
import type { LookUp } from '../gateway/guard.js';

export interface Launch {
  command: readonly string[];
  /** Added to the allow-listed environment. */
  env?: Readonly<Record<string, string>>;
  /** A stream is for a program that is talked to while it runs. */
  stdin?: string | Readable;
}

/** What a job will find when it starts. */
export interface Inside {
  /** Its working directory, by the path that it sees. */
  tree: string;
  /** The names of its variables, without those that its launch adds. */
  variables: readonly string[];
}

/** A checkout and the folders that go with it. */
export interface JobFolders {
  /** The worktree, and the job's working directory. */
  tree: string;
  /** A writable folder that serves as HOME. It keeps the package caches between set-up and the checks. */
  home: string;
  /** The folders of objects that the job's own git, in `tree/.git`, borrows. They are shown read-only. */
  gitPaths: readonly string[];
  /**
   * Where a sandboxed job that may write sees these two folders, besides at their own paths. It is the same for all
   * worktrees, because installed packages and build caches remember their paths.
   */
  shownAt?: { tree: string; home: string };
}

export interface Job {
  folders: JobFolders;
  writable: boolean;
  /** Gives the job what `SandboxSettings.setup` allows. */
  isSetup?: boolean;
  /** For a set-up on files that an agent wrote: it does not get that after all. */
  withoutExtras?: boolean;
  /** The services of these are up when it starts, and any other is started when it is called. Absent means all. */
  sources?: readonly Source[];
  /** Called once, when the gateway is ready. `endpoint` is set when the job has `model`. */
  launch(endpoint: ModelEndpoint | undefined, inside: Inside): Launch | Promise<Launch>;
  /** Further files or folders to show, read-only, at their own paths. */
  readable?: readonly string[];
  /** Further folders that the job may write, at their own paths. */
  scratch?: readonly string[];
  model?: ModelAccess;
  timeoutMs: number;
  signal: AbortSignal;
  /** Output as it comes, for a caller that cannot wait for the end of a line. */
  onText?(text: string, stream: 'stdout' | 'stderr'): void;
  /** Each line of output, cut if very long. After it returns 'done', the process is ended unless it exits soon. */
  onLine?(line: string, stream: 'stdout' | 'stderr'): 'done' | undefined;
}

export interface JobResult extends Traffic {
  /** 'done': ended by us after `onLine` said so. 'missing': the program could not be started. */
  ended: 'exit' | 'done' | 'timeout' | 'aborted' | 'missing';
  /** Null unless `ended` is 'exit'. Death by a signal is 128 plus its number, as in a shell. */
  code: number | null;
  /** Both streams, in the order of arrival. Long output keeps only its start and its end. */
  output: string;
  /** Set if it counted on a service that was not there, which this names. Its result then tells nothing. */
  lostService?: string | undefined;
  ms: number;
}

export interface SandboxSettings {
  enabled: boolean;
  hosts: readonly string[];
  ports: readonly number[];
  env: readonly string[];
  /** What a job with `isSetup` gets as well: any public host, and further variables. */
  setup?: { internet: boolean; env: readonly string[] } | undefined;
  toolchains?: Toolchains | undefined;
  services?: readonly Service[] | undefined;
}

/** Runs a script of ours as a job of its own, in a new folder that holds nothing of the project and lasts for the run. */
export type Errand = (
  script: string,
  env?: Readonly<Record<string, string>>,
) => Promise<{ passed: boolean; output: string; folder: string }>;

export interface Sandbox {
  /** Why jobs cannot start here, with the fix; undefined when they can. */
  problem(): Promise<string | undefined>;
  /** Whether a job would find this program on its PATH. */
  has(program: string): Promise<boolean>;
  /** What the settings ask for, and jobs do not get. */
  shortfalls(signal: AbortSignal): Promise<NotRun[]>;
  /** What a script of ours prints with the toolchains that jobs get. It sees nothing of the project, and runs once. */
  ask(script: string, signal: AbortSignal): Promise<string>;
  /** The settings' variables that set-up or checks get here. Their values may be secrets. */
  letIn(): Readonly<Record<string, string>>;
  /** Whether set-up gets anything here that a job `withoutExtras` does not. */
  setupHasExtras: boolean;
  run(job: Job): Promise<JobResult>;
}

export interface Machine {
  /** The host's environment. A job gets only an allow-listed part of it. */
  env: Env;
  /** This run's own fresh folder. A job sees only the parts of it that its `Job` names. */
  folder: string;
  /** Further folders that no job may see, such as the checkout. */
  hidden: readonly string[];
  /** The variables whose secrets the gateway holds. No job gets them, even if the config names them. */
  withheld?: readonly string[];
  /** Any set-up may reach public hosts, whoever wrote it. For a run that holds no secret. */
  opensSetup?: boolean;
  /** Where the toolchains that are fetched are kept for later runs. */
  toolchainsIn?: string;
  /** Resolves a name before a public host is opened. The machine's own resolver unless given. */
  lookUp?: LookUp;
  log(line: string): void;
}
