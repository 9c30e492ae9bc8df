import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import { defaults } from '@actions/github/lib/utils';
import type { Octokit } from '@octokit/rest';
import * as z from 'zod';
import { agentSecrets } from '../../agents/roster.js';
import type { Log } from '../../conversation/log.js';
import { fixedToken, type Credentials } from '../../git/credentials.js';
import type { Git } from '../../git/remote.js';
import { Repository } from '../../git/repository.js';
import { GitHub, type Site } from '../../github/api/api.js';
import { appCredentials } from '../../github/api/app-token.js';
import { createClient } from '../../github/api/client.js';
import { adviceOn } from '../../github/api/errors.js';
import type { WebhookEvent } from '../../github/api/payload.js';
import { readLabelled, type Labelled } from '../../github/conversation/labelled.js';
import { listen } from '../../github/conversation/listen.js';
import type { Loaded } from '../../state/replay.js';
import { issueKey } from '../../task/target.js';
import { messageOf } from '../../text/errors.js';
import { logLine } from '../../text/escape.js';
import { createRedactor, type Redactor } from '../../text/redact.js';
import { inFreshFolder } from '../folder.js';

const Environment = z.object({
  GITHUB_REPOSITORY: z
    .string('GITHUB_REPOSITORY is not set. This program runs as a GitHub Action.')
    .regex(/^[^/]+\/[^/]+$/),
  GITHUB_SERVER_URL: z.string().default('https://github.com'),
  GITHUB_API_URL: z.string().default('https://api.github.com'),
  GITHUB_GRAPHQL_URL: z.string().optional(),
});

const IDENTITY = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };

export interface Runner {
  env: NodeJS.ProcessEnv;
  github: GitHub;
  redactor: Redactor;
  log: Log;
  temp: string;
  git(folder: string, checkout?: string): Promise<Git>;
  /** An error as a line for the log. */
  describe(error: unknown): string;
  close(): Promise<void>;
}

export function connect(env: NodeJS.ProcessEnv, told: Pick<Site, 'defaultBranch' | 'app'> = {}): Runner {
  const [token = '', id = '', privateKey = ''] = ['github-token', 'app-id', 'app-private-key'].map((name) =>
    core.getInput(name),
  );
  const isApp = Boolean(id || privateKey);
  const site = Environment.safeParse(env);
  if (!site.success) throw new Error(z.prettifyError(site.error));
  if (!token && !isApp) throw new Error('The input `github-token` is empty.');
  const [owner = '', repo = ''] = site.data.GITHUB_REPOSITORY.split('/');
  const serverUrl = site.data.GITHUB_SERVER_URL.replace(/\/$/, '');
  const apiUrl = site.data.GITHUB_API_URL.replace(/\/$/, '');
  const graphqlUrl = site.data.GITHUB_GRAPHQL_URL ?? `${apiUrl.replace(/\/v3$/, '')}/graphql`;

  const redactor = createRedactor([token, privateKey, env.ACTIONS_RUNTIME_TOKEN ?? '', ...agentSecrets(env)]);
  const safe = (line: string): string => logLine(redactor.line(line));
  const log: Log = {
    info: (line) => {
      core.info(safe(line));
    },
    activity: (who, line) => {
      log.info(`[${who}] ${line}`);
    },
    warn: (line) => {
      core.warning(safe(line));
    },
    group: core.group,
  };
  // The toolkit's fetch honours the runner's proxy settings.
  const clientFor = (credentials: Credentials): Octokit =>
    createClient({ credentials, apiUrl, fetch: defaults.request?.fetch as typeof fetch, warn: log.warn });
  const app = isApp
    ? appCredentials({ id, privateKey, where: { owner, repo }, clientFor, onToken: redactor.add })
    : undefined;
  const credentials = app ?? fixedToken(() => token);
  const workflow = /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0];
  const github = new GitHub(clientFor(credentials), { owner, repo, serverUrl, graphqlUrl, workflow, ...told });
  return {
    env,
    github,
    redactor,
    log,
    temp: env.RUNNER_TEMP ?? tmpdir(),
    git: async (folder, checkout) => {
      // Most events are answered without git.
      const [repository, { Remote }] = await Promise.all([
        Repository.create({ folder, env, identity: IDENTITY, checkout }),
        import('../../git/remote.js'),
      ]);
      return { repository, remote: new Remote(repository, `${github.url}.git`, credentials) };
    },
    describe: (error) => safe([messageOf(error), adviceOn(error)].filter(Boolean).join(' ')),
    close: async () => app?.revoke(),
  };
}

export function listenTo(runner: Runner, event: WebhookEvent): Promise<string[]> {
  // A fork's review starts a run that can write nothing, so it is left to the sweep.
  if (event.kind === 'review' && runner.github.isFork(event)) return Promise.resolve([]);
  const load = (key: string): Promise<Loaded> =>
    inFreshFolder(runner.temp, async (folder) =>
      (await import('../../record/load.js')).loadState(await runner.git(folder), key),
    );
  const conflicting = (): Promise<string[]> =>
    inFreshFolder(runner.temp, async (folder) =>
      (await import('../../maintenance/conflicts.js')).conflictingNow(await runner.git(folder), runner.log.warn),
    );
  return listen({ github: runner.github, load, conflicting, warn: runner.log.warn }, event);
}

export const readAhead = (
  { github, log }: Runner,
  key: string,
  event: WebhookEvent | undefined,
): Promise<Labelled | undefined> | undefined =>
  event?.kind === 'label' && key === issueKey(event.number) ? readLabelled(github, event, log.warn) : undefined;

export async function sweepOn(runner: Runner): Promise<string[]> {
  const { sweep } = await import('../../maintenance/sweep.js');
  return inFreshFolder(runner.temp, async (folder) =>
    sweep({ ...(await runner.git(folder)), github: runner.github, log: runner.log }),
  );
}

/** What a run was doing: the task, if it knows one yet, and the event that started it. */
interface Occasion {
  key?: string;
  heard?: WebhookEvent;
}

/** The outermost guard: whatever `job` throws fails the step, and the command that led to it is answered. */
export async function guarded(runner: Runner, occasion: Occasion, job: () => Promise<void>): Promise<void> {
  await job().catch(async (error: unknown) => {
    core.setFailed(runner.describe(error));
    await tellOfFailure(runner, occasion, runner.describe(error));
  });
}

export async function tellOfFailure(
  { github, env, log }: Runner,
  { key, heard }: Occasion,
  detail: string,
): Promise<void> {
  const { answerFailure } = await import('../../github/conversation/failure.js');
  // Only what a writer has just asked for is answered, and never an older command because a stranger spoke.
  const isAsking = heard && 'user' in heard && (await github.isWriter(heard.user).catch(() => false));
  const comment = heard?.kind === 'comment' ? heard.id : undefined;
  const heardOn = isAsking
    ? { number: heard.number, onPull: heard.kind === 'review' || heard.onPull, comment }
    : undefined;
  const run = env.GITHUB_RUN_ID && `${github.url}/actions/runs/${env.GITHUB_RUN_ID}`;
  await answerFailure(github, { key, heardOn }, { detail, log: run }).catch((error: unknown) => {
    // If GitHub itself is what failed, the log is all that is left.
    log.warn(`Could not say so in a comment: ${messageOf(error)}`);
  });
}
