import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { newIssue } from './github/issues.js';
import { IssuePage, PullPage, type By } from './github/people.js';
import { followBranches, openPull, type PullRequest } from './github/pulls.js';
import { workflowsInOwnRefs } from './github/push-rules.js';
import { Repository, type Files } from './github/repository.js';
import { GitHub, type TokenOptions } from './github/server.js';
import type { Token } from './github/state.js';
import { Runner, type Job, type JobRequest, type RunnerOptions, type RunningJob } from './runner.js';
import { scratchFolder } from './scratch.js';
import { ScriptedAgents, type Run, type Script } from './scripted-agents.js';
import { hasBubblewrap } from './tools.js';

export type { IssuePage, PullPage } from './github/people.js';
export type { Job } from './runner.js';
export type { Act, Run, Script } from './scripted-agents.js';

const CONFIG = '.github/ai-al-gaib.yml';

interface Settings {
  agents?: Record<string, object>;
  sandbox?: { ports?: number[]; [key: string]: unknown };
  [key: string]: unknown;
}

export interface WorldOptions extends RunnerOptions {
  files?: Files;
  /** An object is merged with what the scripted agents need, a string is the file itself, and null is no file. */
  config?: Settings | string | null;
  defaultBranch?: string;
  /** The names of the scripted agents. */
  agents?: string[];
  /** What the workflow passes as `github-token`. */
  token?: TokenOptions;
}

export interface TaskRecord {
  files: string[];
  read(path: string): string;
  events: Record<string, unknown>[];
}

/** A repository on a simulated GitHub, the workflow that runs our Action there, and agents that follow a script. */
export class World {
  readonly token: Token;
  private readonly runner: Runner;
  private closed = false;

  constructor(
    readonly root: string,
    readonly github: GitHub,
    private readonly agents: ScriptedAgents,
    /** Read at the start of each job, so a test may change `inputs` or `env` between two. */
    readonly options: WorldOptions,
  ) {
    this.token = github.issueToken(options.token);
    this.runner = new Runner(github, this.token, root, options);
  }

  get runs(): Run[] {
    return this.agents.runs;
  }
  get running(): RunningJob[] {
    return [...this.runner.running];
  }
  /** Every job that has ended. */
  get jobs(): Job[] {
    return [...this.runner.jobs];
  }

  script(script: Script): void {
    Object.assign(this.agents.script, script);
  }

  /** Queues no event, as the workflow does not run when an issue or a pull request is opened. */
  openIssue({ title = 'A request', body = '', by }: { title?: string; body?: string; by?: By } = {}): IssuePage {
    const issue = newIssue(this.github, this.github.person(by), title, body);
    this.github.issues.push(issue);
    return new IssuePage(this.github, issue, () => this.settle());
  }

  openPull({ by, ...request }: Partial<PullRequest> & { head: string; by?: By }): PullPage {
    const defaults = { title: 'A change', base: this.github.repository.defaultBranch };
    const pull = openPull(this.github, this.github.person(by), { ...defaults, ...request });
    return new PullPage(this.github, pull, () => this.settle());
  }

  pullPage(number: number): PullPage {
    return new PullPage(this.github, this.github.pull(number), () => this.settle());
  }

  /** Queues a tick of the schedule. */
  cron(): void {
    this.github.webhooks.push(this.runner.tick());
  }

  /** Queues a press of "Run workflow". */
  dispatch(task: string): void {
    const { repository, sender } = this.runner.tick().payload;
    this.github.webhooks.push({ name: 'workflow_dispatch', payload: { inputs: { task }, repository, sender } });
  }

  /** Runs `listen` for each queued event, then `work` once for each key, until nothing is left. */
  settle(): Promise<Job[]> {
    return this.runner.settle();
  }

  dropEvents(): void {
    this.runner.dropEvents();
  }

  /** Starts at once, even while another job holds the task's concurrency group. */
  startJob(request: JobRequest): RunningJob {
    return this.runner.start(request);
  }

  git(...args: string[]): string {
    return this.github.repository.git(...args);
  }

  file(ref: string, path: string): string | undefined {
    return this.github.repository.read(ref, path)?.toString();
  }

  /** A person's commit, which no rule stops. Gives its SHA. */
  push(branch: string, files: Files, message = 'Change some files'): string {
    this.github.advance(1);
    const sha = this.github.repository.commit(branch, files, message);
    followBranches(this.github);
    return sha;
  }

  /** A person's force-push. */
  reset(branch: string, to: string): void {
    this.git('update-ref', `refs/heads/${branch}`, to);
    followBranches(this.github);
  }

  /** Gives the branch a history of one commit, in which these files never were. */
  purge(branch: string, ...paths: string[]): void {
    const tip = this.push(branch, Object.fromEntries(paths.map((path) => [path, null])));
    this.reset(branch, this.git('commit-tree', `${tip}^{tree}`, '-m', 'Start again'));
  }

  renameBranch(from: string, to: string): void {
    const { repository, renamed, pulls } = this.github;
    this.git('branch', '-m', from, to);
    renamed.set(from, to);
    if (repository.defaultBranch === from) repository.defaultBranch = to;
    for (const pull of pulls) if (pull.base === from) pull.base = to;
  }

  /** The text of a config file. */
  configText(config: Settings = {}): string {
    const names = this.options.agents ?? ['scripted'];
    const scripted = names.map(
      (name) => [name, { command: this.agents.command(name), ...config.agents?.[name] }] as const,
    );
    const isSandboxed = config.sandbox?.enabled ?? hasBubblewrap;
    const ports = [...(names.length > 0 && isSandboxed ? [this.agents.port] : []), ...(config.sandbox?.ports ?? [])];
    return stringify({
      ...config,
      agents: { ...config.agents, ...Object.fromEntries(scripted) },
      sandbox: { ...(!hasBubblewrap && { enabled: false }), ...config.sandbox, ports },
    });
  }

  /** Commits a config to the default branch in place of the old one, together with any other files. */
  configure(config: WorldOptions['config'], files: Files = {}, message = 'Change the settings'): void {
    const text = typeof config === 'string' || config === null ? config : this.configText(config);
    this.push(this.github.repository.defaultBranch, { [CONFIG]: text, ...files }, message);
  }

  /** The record as it is now; empty when the task has none. */
  record(key: string): TaskRecord {
    const sha = this.github.repository.resolve(`refs/ai-al-gaib/tasks/${key}`);
    const files = sha ? this.github.repository.lines('ls-tree', '-r', '--name-only', sha) : [];
    const read = (path: string): string => {
      const text = sha && this.file(sha, path);
      if (text === undefined) throw new Error(`The record of ${key} has no ${path}. It has: ${files.join(', ')}`);
      return text;
    };
    const lines = files.includes('events.jsonl') ? read('events.jsonl').split('\n').filter(Boolean) : [];
    return { files, read, events: lines.map((line) => JSON.parse(line) as Record<string, unknown>) };
  }

  /** Changes one file of a record, as someone with push access could. */
  tamper(key: string, path: string, change: (text: string) => string): void {
    const ref = `refs/ai-al-gaib/tasks/${key}`;
    this.git('branch', '-f', 'scratch', ref);
    this.git('update-ref', ref, this.push('scratch', { [path]: change(this.record(key).read(path)) }));
  }

  /** Throws if a call broke GitHub's API description or rules, or a script threw. */
  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await this.runner.stop();
    await Promise.all([this.github.close(), this.agents.close()]);
    const problems = [...this.github.violations, ...workflowsInOwnRefs(this.github), ...this.agents.errors];
    await rm(this.root, { recursive: true, force: true, maxRetries: 5 });
    if (problems.length > 0) throw new Error(`The simulated world was misused:\n${problems.join('\n')}`);
  }
}

export async function startWorld(options: WorldOptions = {}): Promise<World> {
  const root = scratchFolder('world-');
  const github = new GitHub(new Repository(join(root, 'origin.git'), options.defaultBranch ?? 'main'));
  const agents = new ScriptedAgents();
  await Promise.all([github.listen(), agents.listen()]);
  const world = new World(root, github, agents, { ...options });
  world.configure(options.config, options.files, 'Start the project');
  return world;
}
