import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundlePath, DEFAULT_BUNDLE } from './bundles.js';
import { git } from './github/repository.js';
import type { GitHub } from './github/server.js';
import { repositoryJson, userJson } from './github/shapes.js';
import { FULL_NAME, NAME, OWNER, type Token, type Webhook } from './github/state.js';
import { NO_NODE_MIRROR, PATH } from './path.js';
import { startCold, startWarm, type Ending } from './processes.js';

export interface RunnerOptions {
  /** The Action's inputs by their own names. As in the workflow, `listen` gets no model key. */
  inputs?: Record<string, string>;
  env?: Record<string, string>;
  /** `dist` for the committed bundle, or a program's path. By default, the one that TEST_BUNDLE names. */
  bundle?: string;
  /** A folder that outlives the job. By default each job has an empty one. */
  toolCache?: string;
  checkout?: { full?: boolean; persistCredentials?: boolean };
  /** Plays a workflow of one job, with `stage: all`. */
  oneJob?: boolean;
}

export interface JobRequest extends Pick<RunnerOptions, 'inputs' | 'env'> {
  stage: 'listen' | 'work' | 'all' | 'verify' | 'failed';
  task?: string;
  /** By default, the last event that was delivered, or else a tick of the schedule. */
  event?: Webhook;
}

export interface Job extends Pick<JobRequest, 'stage' | 'task'>, Ending {
  outputs: Record<string, string>;
  summary: string;
  workspace: string;
}

export interface RunningJob extends Pick<Job, 'stage' | 'task' | 'workspace'> {
  pid: number;
  done: Promise<Job>;
  logSoFar(): string;
  /** Reaches the entry process alone, as the runner's cancel does. */
  kill(signal?: NodeJS.Signals): void;
}

const MODEL_KEY = /-api-key$|^claude-oauth-token$/;
const MOST_JOBS = 500;
const READ_ONLY = { contents: 'read', issues: 'read', 'pull-requests': 'read', statuses: 'read' } as const;

/** The run of such an event has a read-only token and no secrets. */
const isFromFork = ({ payload }: Webhook): boolean =>
  (payload.pull_request as { head?: { repo?: { fork?: boolean } } } | undefined)?.head?.repo?.fork === true;

function parseOutputs(text: string): Record<string, string> {
  const entries = [...text.matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\n([^]*?)\n\3)$/gm)];
  return Object.fromEntries(entries.map(([, name = '', line, , block]) => [name, line ?? block ?? '']));
}

/** Plays the workflow: each job is the Action's bundle, started on a machine of its own. */
export class Runner {
  readonly running: RunningJob[] = [];
  readonly jobs: Job[] = [];
  /** A concurrency group holds one waiting job, and a newcomer replaces it. */
  private readonly waiting = new Map<string, Webhook>();
  private lastEvent?: Webhook;
  private started = 0;
  private stopped = false;

  constructor(
    private readonly github: GitHub,
    private readonly token: Token,
    private readonly root: string,
    readonly options: RunnerOptions,
  ) {}

  tick(): Webhook {
    const sender = userJson(this.github, 'maintainer');
    return { name: 'schedule', payload: { schedule: '0 * * * *', repository: repositoryJson(this.github), sender } };
  }

  /** A job whose group is busy is left for the next `settle`, so an agent's script may call this without waiting for itself. */
  async settle(): Promise<Job[]> {
    const jobs: Job[] = [];
    while (!this.stopped) {
      if (jobs.length > MOST_JOBS) throw new Error('The workflow keeps starting itself.');
      const event = this.github.webhooks.shift();
      if (event) {
        const { task } = (event.payload.inputs ?? {}) as { task?: string };
        const job = await this.start({ stage: this.options.oneJob ? 'all' : 'listen', task, event }).done;
        jobs.push(job);
        if (job.stage === 'listen' && job.code === 0)
          for (const task of JSON.parse(job.outputs.tasks ?? '[]') as string[]) this.waiting.set(task, event);
        continue;
      }
      const free = [...this.waiting].filter(
        ([task]) => !this.running.some((job) => job.stage === 'work' && job.task === task),
      );
      if (free.length === 0) break;
      for (const [task] of free) this.waiting.delete(task);
      jobs.push(...(await Promise.all(free.map(([task, event]) => this.start({ stage: 'work', task, event }).done))));
    }
    return jobs;
  }

  dropEvents(): void {
    this.github.webhooks.length = 0;
    this.waiting.clear();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    for (const job of this.running) job.kill('SIGKILL');
    await Promise.allSettled(this.running.map(({ done }) => done));
  }

  start(request: JobRequest): RunningJob {
    const { stage, task } = request;
    if (stage !== 'work') this.lastEvent = request.event ?? this.lastEvent;
    const { bundle = DEFAULT_BUNDLE } = this.options;
    const program = bundle === 'source' || bundle === 'dist' ? bundlePath('action', bundle) : bundle;
    const machine = join(this.root, `machine-${String(++this.started)}`);
    const env = this.prepare(machine, request);
    const workspace = env.GITHUB_WORKSPACE;
    if (stage !== 'listen' && stage !== 'failed') this.checkOut(workspace);

    // Node reads some variables only as it starts.
    const isPlain = bundle === 'source' && !this.options.env && !request.env;
    const { pid, ended, logSoFar, kill } = (isPlain ? startWarm : startCold)(program, workspace, env);
    const done = ended.then((ending) => {
      const job: Job = {
        stage,
        task,
        ...ending,
        outputs: parseOutputs(readFileSync(env.GITHUB_OUTPUT, 'utf8')),
        summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
        workspace,
      };
      this.running.splice(this.running.indexOf(running), 1);
      this.jobs.push(job);
      return job;
    });
    const running: RunningJob = { stage, task, workspace, pid, done, logSoFar, kill };
    this.running.push(running);
    return running;
  }

  /** The workflow gives `listen` a default token that cannot set a status. */
  private tokenFor(stage: Job['stage'], event: Webhook): Token {
    const { kind, permissions, revoked } = this.token;
    if (isFromFork(event) || stage === 'verify') return this.github.issueToken({ permissions: READ_ONLY });
    if (stage !== 'listen' || kind !== 'actions') return this.token;

    const token = this.github.issueToken({ permissions: { ...permissions, statuses: 'none' } });
    return Object.assign(token, { revoked });
  }

  private prepare(
    machine: string,
    request: JobRequest,
  ): NodeJS.ProcessEnv & Record<'GITHUB_WORKSPACE' | 'GITHUB_OUTPUT' | 'GITHUB_STEP_SUMMARY', string> {
    const { github, options } = this;
    const { stage, task = '', event = this.lastEvent ?? this.tick() } = request;
    const folder = (...path: string[]): string => {
      mkdirSync(join(machine, ...path), { recursive: true });
      return join(machine, ...path);
    };
    const file = (name: string, content = ''): string => {
      const path = join(folder('work', '_temp', '_runner_file_commands'), name);
      writeFileSync(path, content);
      return path;
    };
    const inputs = Object.entries({
      stage,
      task,
      'github-token': this.tokenFor(stage, event).value,
      ...options.inputs,
      ...request.inputs,
    })
      .filter(([name]) => stage !== 'listen' || !MODEL_KEY.test(name))
      .filter(([name]) => !isFromFork(event) || !(MODEL_KEY.test(name) || name.startsWith('app-')))
      .map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value] as const);
    return {
      ...Object.fromEntries(inputs),
      PATH,
      ...NO_NODE_MIRROR,
      HOME: folder('home'),
      LANG: 'C.UTF-8',
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTOR: (event.payload.sender as { login: string } | undefined)?.login ?? 'maintainer',
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event.payload)),
      GITHUB_REPOSITORY: FULL_NAME,
      GITHUB_REPOSITORY_OWNER: OWNER,
      GITHUB_SERVER_URL: github.url,
      GITHUB_API_URL: github.apiUrl,
      GITHUB_GRAPHQL_URL: github.graphqlUrl,
      GITHUB_JOB: stage,
      ...(stage === 'verify' && {
        GITHUB_WORKFLOW_REF: `${FULL_NAME}/.github/workflows/ai-al-gaib-verify.yml@refs/heads/main`,
      }),
      GITHUB_RUN_ID: String(1000 + this.started),
      GITHUB_RUN_NUMBER: String(this.started),
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_WORKSPACE: folder('work', NAME, NAME),
      GITHUB_OUTPUT: file('output'),
      GITHUB_STEP_SUMMARY: file('summary'),
      GITHUB_ENV: file('env'),
      GITHUB_PATH: file('path'),
      GITHUB_STATE: file('state'),
      RUNNER_TEMP: folder('work', '_temp'),
      RUNNER_TOOL_CACHE: options.toolCache ?? folder('tool-cache'),
      RUNNER_ENVIRONMENT: 'self-hosted',
      RUNNER_OS: 'Linux',
      ...options.env,
      ...request.env,
    };
  }

  /** Leaves what actions/checkout leaves. It reads the bare repository directly, so it meets no fault and logs no call. */
  private checkOut(workspace: string): void {
    const { repository, url, cloneUrl } = this.github;
    const { full, persistCredentials } = this.options.checkout ?? {};
    const branch = repository.defaultBranch;
    const run = (...args: string[]): string => git(workspace, args);
    const wanted = full ? '*' : branch;
    const source = [pathToFileURL(repository.path).href, `+refs/heads/${wanted}:refs/remotes/origin/${wanted}`];
    run('init', '--quiet', '--template=');
    const origin = `[remote "origin"]\nurl = ${cloneUrl}\nfetch = +refs/heads/*:refs/remotes/origin/*\n`;
    appendFileSync(join(workspace, '.git/config'), origin);
    run('fetch', '--no-tags', '--no-auto-gc', ...(full ? [] : ['--depth=1']), ...source);
    run('checkout', '--force', '-B', branch, `refs/remotes/origin/${branch}`);
    const credentials = Buffer.from(`x-access-token:${this.token.value}`).toString('base64');
    if (persistCredentials) run('config', `http.${url}/.extraheader`, `AUTHORIZATION: basic ${credentials}`);
  }
}
