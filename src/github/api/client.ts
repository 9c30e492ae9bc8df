import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import Bottleneck from 'bottleneck/light.js';
import { withToken, type Credentials } from '../../git/credentials.js';
import { statusOfError } from '../../text/errors.js';
import { isWorthWaiting, wholeReplies } from './transport.js';

export interface ClientOptions {
  credentials: Credentials;
  apiUrl: string;
  fetch: typeof fetch;
  warn: (line: string) => void;
  /** The unit of the waits between retries. */
  retryMs?: number;
}

/** The `request` options of a call that only saves time. It is not tried again, and does not wait for a rate limit. */
export const optional = (): object => ({ retries: 0, isOptional: true });

export function createClient({ credentials, apiUrl, retryMs = 1_000, ...options }: ClientOptions): Octokit {
  const onLimit = (seconds: number, call: { request?: object }, _client: unknown, retries: number): boolean => {
    if (call.request && 'isOptional' in call.request) return false;
    const waits = isWorthWaiting(seconds, retries);
    options.warn(`GitHub's rate limit is reached for ${seconds} s. ${waits ? 'Waiting.' : 'Giving up.'}`);
    return waits;
  };
  // The plugin's own pacing, 3 s between comments, suits bulk jobs. A run makes a dozen writes, one at a time.
  const serial = new Bottleneck.Group({ maxConcurrent: 1 });
  const quiet = (): void => undefined;
  const client = new (Octokit.plugin(retry, throttling))({
    baseUrl: apiUrl,
    userAgent: 'ai-al-gaib',
    // The default logs each 304 and 404 as an error, and those are ordinary answers here.
    log: { debug: quiet, info: quiet, error: quiet, warn: options.warn },
    request: {
      fetch: wholeReplies(options.fetch),
    },
    retry: { retryAfterBaseValue: retryMs },
    throttle: {
      onRateLimit: onLimit,
      onSecondaryRateLimit: onLimit,
      write: serial,
      notifications: new Bottleneck.Group({ maxConcurrent: 1 }),
      retryAfterBaseValue: retryMs,
    },
  });
  client.hook.wrap('request', (send, request) => {
    const call = async (token: string): Promise<Awaited<ReturnType<typeof send>>> => {
      // The hooks inside this one are bound to this very object.
      Object.assign(request.headers, { authorization: `Bearer ${token}`, 'x-github-api-version': '2022-11-28' });
      return send(request);
    };
    return withToken(credentials, call, (error) => statusOfError(error) === 401);
  });
  return client;
}
