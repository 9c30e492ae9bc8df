import { Octokit } from '@octokit/rest';
import { afterEach, expect, test, vi } from 'vitest';
import type { Credentials } from '../../src/git/credentials.js';
import { appCredentials } from '../../src/github/api/app-token.js';
import { createClient } from '../../src/github/api/client.js';
import { scenario } from '../world/scenario.js';

const quiet = () => undefined;
const ourClient = (credentials: Credentials, apiUrl: string) =>
  createClient({ credentials, apiUrl, fetch, warn: quiet });

/** Our client's throttling is shared by the process, and would wait for a clock that a test has put back. */
function unthrottled(credentials: Credentials, baseUrl: string) {
  const client = new Octokit({ baseUrl, log: { debug: quiet, info: quiet, warn: quiet, error: quiet } });
  client.hook.before('request', async ({ headers }) => {
    headers.authorization = `Bearer ${await credentials.token()}`;
  });
  return client;
}

async function asApp(client = ourClient) {
  const { github } = await scenario();
  const app = github.installApp();
  const told: string[] = [];
  const credentials = appCredentials({
    id: app.id,
    privateKey: app.inputs['app-private-key'],
    where: { owner: 'example', repo: 'sample' },
    clientFor: (credentials) => client(credentials, github.apiUrl),
    onToken: (token) => told.push(token),
  });
  const minted = () => app.tokens.map(({ value }) => value);
  return { github, app, credentials, told, minted };
}

const thrice = <T>(call: () => Promise<T>) => Promise.all([call(), call(), call()]);

afterEach(() => void vi.useRealTimers());

test.each([0, 900, -900])(
  'with the clocks %i s apart, callers share each token, and the last is revoked',
  async (skew) => {
    const { github, app, credentials, told, minted } = await asApp();
    github.advance(skew);
    const [first = ''] = await thrice(() => credentials.token());
    const renewed = await thrice(() => credentials.renew(first).then(() => credentials.token()));
    await credentials.renew(first);

    expect(new Set([...renewed, await credentials.token()])).toEqual(new Set([minted()[1]]));
    expect([told, minted().length]).toEqual([minted(), 2]);
    expect(github.calls.at(-1)?.body).toEqual({ repositories: ['sample'] });
    await credentials.revoke();
    expect(app.tokens[1]?.revoked).toBe(true);
  },
);

test("a token is replaced before it expires, also when the runner's clock has jumped since", async () => {
  const { github, credentials, told, minted } = await asApp(unthrottled);
  await credentials.token();
  vi.setSystemTime(Date.now() + 3_550_000);
  github.advance(-900);

  expect(new Set(await thrice(() => credentials.token()))).toEqual(new Set([minted()[1]]));
  expect([told, minted().length]).toEqual([minted(), 2]);
});

test('nothing is minted just to be revoked, and a failure is not remembered', async () => {
  const { github, app, credentials, minted } = await asApp();
  await credentials.revoke();
  expect(github.calls).toEqual([]);

  app.installed = false;
  await expect(credentials.token()).rejects.toThrow('is not installed on example/sample');
  app.installed = true;
  expect([await credentials.token()]).toEqual(minted());
});
