import type { Octokit as Client } from '@octokit/rest';
import Bottleneck from 'bottleneck/light.js';
import { pino } from 'pino';
import { createProbot, ProbotOctokit, type Probot } from 'probot';
import * as z from 'zod';
import { GitHub } from '../../github/api/api.js';
import { EVENT_NAMES, readWebhook } from '../../github/api/payload.js';
import { isWorthWaiting, wholeReplies } from '../../github/api/transport.js';
import { messageOf } from '../../text/errors.js';
import { relay } from './relay.js';
import { slugOf } from './slug.js';

const Origin = z.object({
  installation: z.object({ id: z.number() }),
  repository: z.object({ name: z.string(), owner: z.object({ login: z.string() }), html_url: z.url() }),
});

const Post = z.object({ body: z.string().includes('@'), user: z.object({ type: z.literal('User') }) });
const MayMention = z.union([z.object({ comment: Post }), z.object({ review: Post })]);

const waits = (seconds: number, _request: unknown, client: ProbotOctokit, retries: number): boolean => {
  client.log.warn(`GitHub's rate limit is reached for ${seconds} s.`);
  return isWorthWaiting(seconds, retries);
};

/**
 * Each limit is for one installation. By default Octokit makes one write a second, so a burst would miss GitHub's 10 s,
 * and Probot drops a call that meets a secondary limit. We slow down when GitHub says so. It allows 100 calls at once.
 */
const throttle = {
  enabled: true,
  global: new Bottleneck.Group({ maxConcurrent: 50 }),
  write: new Bottleneck.Group({ maxConcurrent: 50 }),
  notifications: new Bottleneck.Group({ maxConcurrent: 50 }),
  onRateLimit: waits,
  onSecondaryRateLimit: waits,
};

const Octokit = ProbotOctokit.defaults((options: object) => ({
  ...options,
  throttle,
  request: {
    fetch: wholeReplies(fetch),
  },
}));

export async function createApp(env: Record<string, string>): Promise<Probot> {
  // Probot hangs the whole payload on an error, signed or not. People's text does not belong in the log.
  const logger = pino({ level: env.LOG_LEVEL, serializers: { err: messageOf } });
  const probot = await createProbot({ env, overrides: { Octokit, log: logger } }).ready();
  const pages = new Bottleneck.Group({ maxConcurrent: 1 });
  const slug = slugOf(probot);

  probot.on([...EVENT_NAMES], async ({ name, payload, log }) => {
    const event = readWebhook(name, payload);
    if (!event) return;
    const { installation, repository } = Origin.parse(payload);
    // This asks for no token before the first call.
    const client = await probot.auth(installation.id);
    client.hook.before('request', (request) => {
      request.headers['x-github-api-version'] = '2022-11-28';
    });
    // It lacks only the old spellings without `.rest`, which we never use.
    const github = new GitHub(client as unknown as Client, {
      owner: repository.owner.login,
      repo: repository.name,
      serverUrl: new URL(repository.html_url).origin,
      graphqlUrl: `${client.request.endpoint.DEFAULTS.baseUrl.replace(/\/v3$/, '')}/graphql`,
    });
    const warn = (line: string): void => {
      log.warn(`${github.url}: ${line}`);
    };
    if (MayMention.safeParse(payload).success)
      github.site.app = await slug(github.where).catch((error: unknown): undefined => {
        warn(`Could not ask for the App's name, so no mention is heard: ${messageOf(error)}`);
      });
    // An answer is posted only if it is not there yet, which holds only while nothing else looks at that issue.
    const page = `${github.url}/${'number' in event ? event.number : ''}`;
    const keys = await pages
      .key(page)
      .schedule(() => relay(github, event, warn))
      .catch((error: unknown) => {
        // Probot would pass on the status of GitHub's reply to us as the status of ours.
        throw new Error(`${github.url}: ${messageOf(error)}`);
      });
    for (const key of keys) log.info(`${github.url}: dispatched ${key}`);
  });
  return probot;
}
