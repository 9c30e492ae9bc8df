import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import Bottleneck from 'bottleneck/light.js';

export interface ClientOptions {
  token: string;
  apiUrl: string;
  fetch: typeof fetch;
  warn: (line: string) => void;
  /** The unit of the waits between retries. */
  retryMs?: number;
}

const CALL_MS = 60_000;
const LONGEST_WAIT_SECONDS = 900;

export function createClient({ token, apiUrl, retryMs = 1_000, ...options }: ClientOptions): Octokit {
  const onLimit = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean => {
    const waits = retries < 3 && seconds <= LONGEST_WAIT_SECONDS;
    options.warn(`GitHub's rate limit is reached for ${seconds} s. ${waits ? 'Waiting.' : 'Giving up.'}`);
    return waits;
  };
  // The plugin's own pacing, 3 s between comments, suits bulk jobs. A run makes a dozen writes, one at a time.
  const serial = new Bottleneck.Group({ maxConcurrent: 1 });
  const quiet = (): void => undefined;
  const client = new (Octokit.plugin(retry, throttling))({
    auth: token,
    baseUrl: apiUrl,
    userAgent: 'ai-al-gaib',
    // The default logs each 304 and 404 as an error, and those are ordinary answers here.
    log: { debug: quiet, info: quiet, error: quiet, warn: options.warn },
    request: {
      fetch: (url: string, init: RequestInit) => options.fetch(url, { ...init, signal: AbortSignal.timeout(CALL_MS) }),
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
  client.hook.before('request', (request) => {
    request.headers['x-github-api-version'] = '2022-11-28';
  });
  return client;
}
