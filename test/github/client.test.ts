import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import nock from 'nock';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { fixedToken } from '../../src/git/credentials.js';
import { GitHub } from '../../src/github/api/api.js';
import { createClient } from '../../src/github/api/client.js';
import { postComment } from '../../src/github/api/comments.js';

const API = 'http://github.test/api/v3';
const COMMENTS = '/repos/o/r/issues/1/comments';
const comment = (id: number, more = {}) => ({ id, body: 'hi', user: null, created_at: 't', updated_at: 't', ...more });
const page = (from: number, length: number) => Array.from({ length }, (_, at) => comment(from + at));

function connect() {
  const warnings: string[] = [];
  const client = createClient({
    credentials: fixedToken(() => 'dummy'),
    apiUrl: API,
    fetch,
    retryMs: 1,
    warn: (line) => warnings.push(line),
  });
  const site = { owner: 'o', repo: 'r', serverUrl: 'http://github.test', graphqlUrl: 'http://github.test/api/graphql' };
  return { github: new GitHub(client, site), warnings };
}

// The worker goes on to other files.
afterAll(nock.restore);
beforeEach(() => {
  nock.disableNetConnect();
});
afterEach(() => {
  const unused = nock.pendingMocks();
  nock.cleanAll();
  expect(unused).toEqual([]);
});

test('every page is read, and a new page is found behind an unchanged full one', async () => {
  const { github } = connect();
  const get = (number: number) => nock(API).get(COMMENTS).query({ per_page: 100, page: number });
  get(1).reply(200, page(0, 100), { etag: '"one"' });
  get(2).reply(200, []);
  expect(await github.comments(1)).toHaveLength(100);

  get(1).matchHeader('if-none-match', '"one"').reply(304);
  get(2).reply(200, page(100, 30), { link: `<${API}${COMMENTS}?page=3>; rel="next"` });
  get(3).reply(200, page(130, 1));
  expect((await github.comments(1)).map(({ id }) => id)).toEqual([...Array(131).keys()]);
});

test('a read is retried after a 5xx and after a rate limit', async () => {
  const { github, warnings } = connect();
  nock(API)
    .matchHeader('x-github-api-version', '2022-11-28')
    .get('/repos/o/r')
    .reply(502)
    .get('/repos/o/r')
    .reply(403, { message: 'You have exceeded a secondary rate limit' }, { 'retry-after': '1' })
    .get('/repos/o/r')
    .reply(200, { default_branch: 'trunk' });
  expect(await github.defaultBranch()).toBe('trunk');
  expect(warnings).toEqual([expect.stringContaining('rate limit')]);
});

test('a reply that breaks off is asked for again, and its tag is not kept', async () => {
  const broken = Readable.from(
    (async function* () {
      yield '{"default_';
      await sleep(20);
      throw new Error('cut');
    })(),
  );
  nock(API)
    .get('/repos/o/r')
    .reply(200, () => broken, { 'content-type': 'application/json', etag: '"one"' });
  nock(API, { badheaders: ['if-none-match'] })
    .get('/repos/o/r')
    .reply(200, { default_branch: 'trunk' });
  expect(await connect().github.defaultBranch()).toBe('trunk');
});

test('a 401 is not retried', async () => {
  nock(API).get('/repos/o/r').reply(401, { message: 'Bad credentials' });
  await expect(connect().github.defaultBranch()).rejects.toThrow('Bad credentials');
});

test("a failed comment is posted again only if it did not land, and a stranger's copy does not count", async () => {
  const body = '<!-- ai-al-gaib:x -->\nhello';
  const forged = comment(1, { body, user: { login: 'mallory', type: 'User' } });
  nock(API).post(COMMENTS).twice().reply(502).get('/user').reply(403, {});
  nock(API).get(COMMENTS).query(true).reply(200, [forged]);
  nock(API)
    .get(COMMENTS)
    .query(true)
    .reply(200, [forged, comment(2, { body, user: { login: 'app[bot]', type: 'Bot' } })]);
  expect((await postComment(connect().github, 1, 'x', 'hello')).id).toBe(2);
});

test.each([
  [200, { permission: 'admin' }, true],
  [200, { permission: 'write', role_name: 'custom' }, true],
  [200, { permission: 'read', role_name: 'triage' }, false],
  [404, { message: 'Copilot is not a user' }, false],
])('a permission reply of %i %j makes a writer: %s', async (status, body, expected) => {
  nock(API).get('/repos/o/r/collaborators/ann/permission').reply(status, body);
  expect(await connect().github.isWriter({ login: 'ann', type: 'User' })).toBe(expected);
});

test('GraphQL goes to its own URL, and its errors are errors', async () => {
  nock('http://github.test')
    .post('/api/graphql')
    .reply(200, { data: null, errors: [{ message: 'Resource not accessible by integration' }] });
  await expect(connect().github.lastEdit(1)).rejects.toThrow('Resource not accessible');
});
