import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { Excerpt } from '../../src/text/excerpt.js';
import { createRedactor } from '../../src/text/redact.js';

const KEY = generateKeyPairSync('rsa', { modulusLength: 2048 })
  .privateKey.export({ type: 'pkcs8', format: 'pem' })
  .toString();
const BODY = KEY.split('\n').slice(1, -2);
const CODE = 'aB3dE5gH7jK9mN2pQ4sT6vW8zY1xC0bV';

function hiding(name: string, value: string) {
  const redactor = createRedactor([]);
  redactor.letIn(name, value);
  return redactor;
}

async function* diffOf(added: string) {
  yield await Promise.resolve({ path: 'a.txt', added });
}

test.each([
  ['hunter2', 'it is hunter2, xhunter2x', 'it is [redacted], x[redacted]x'],
  [' hunter2\r\n', 'hunter2', '[redacted]'],
  ['hunter2', Buffer.from('me:hunter2').toString('base64'), 'bWU6[redacted]g=='],
  ['4821', 'pin 4821 at 148210', 'pin [redacted] at 148210'],
  ['tiger', 'tigers \x1b[31mtiger a\\ntiger', 'tigers \x1b[31m[redacted] a\\n[redacted]'],
  ['postgres://app:s3%21x@db/app', 'app: s3!x or s3%21x', 'app: [redacted] or [redacted]'],
  ['app:tiger@proxy:3128', 'tiger', '[redacted]'],
  ['Server=db;User=app;Password=tiger;', 'app tiger', 'app [redacted]'],
  ['{"user":"anna","password":"two words"}', 'anna two words', 'anna [redacted]'],
  ['first line\r\n  second line', '# second line', '# [redacted]'],
  [CODE, `'${CODE.slice(0, 18)}...${CODE.slice(-16)}'`, "'[redacted]...[redacted]'"],
  [CODE, "assert 'aB3dE5gH7jK9...T6vW8zY1xC0bV' == 'x'", "assert '[redacted]...[redacted]' == 'x'"],
  ['open sesame, if you please', "expected 'open sesame, if y…' to be", "expected '[redacted]…' to be"],
  ['open sesame, if you please', "'open ses[10 chars]u please' != ''", "'[redacted][10 chars][redacted]' != ''"],
  ['open sesame, if you please', 'open sesame, you please', 'open sesame, you please'],
])('with %j let in, %j becomes %j', (value, text, hidden) => {
  expect(hiding('ANY', value).line(text)).toBe(hidden);
});

test.each(['test', '1', 'UTC', 'production', 'True', '', 'postgres://postgres:postgres@localhost/app'])(
  'the setting %j garbles nothing and is no secret in a diff',
  async (value) => {
    const text = 'test/postgres.test.js:1 > in production it is True at 1 UTC';
    const { line, scan } = hiding('ANY', value);
    expect([line(text), await scan(diffOf(text), () => false)]).toEqual([text, []]);
  },
);

test.each([
  ['DB_NAME', 'orders', false, '[redacted]', 1],
  ['DB_NAME', 'orders', true, 'orders', 0],
  ['DB_PASS', 'orders', true, '[redacted]', 0],
  ['ANY', 'hunter2', true, '[redacted]', 0],
  ['ANY', 'hunter2', false, '[redacted]', 1],
])(
  '%s=%s, committed: %s, is shown as %s and found in a diff %i times',
  async (name, value, isCommitted, shown, found) => {
    const redactor = hiding(name, value);
    await redactor.spare((texts) => Promise.resolve(isCommitted ? texts : []));
    redactor.letIn(name, value);
    expect(redactor.line(value)).toBe(shown);
    expect(await redactor.scan(diffOf(value), () => true)).toHaveLength(found);
  },
);

test('the start of a value, before dots, is no secret in a diff', async () => {
  expect(await hiding('DB', 'postgres://db/app').scan(diffOf('DB=postgres://...'), () => true)).toEqual([]);
});

test("a secret of the run's own is never spared", async () => {
  const redactor = createRedactor(['dummy-token']);
  redactor.letIn('ANY', 'dummy-token');
  await redactor.spare((texts) => Promise.resolve(texts));
  expect(await redactor.scan(diffOf('dummy-token'), () => true)).toHaveLength(1);
});

test('a value of many kilobytes is hidden, and found in a diff', async () => {
  const value = randomBytes(9_000).toString('base64');
  const { line, scan } = hiding('KEYSTORE', value);
  expect([line(`a ${value} b`), (await scan(diffOf(value), () => true)).length]).toEqual(['a [redacted] b', 1]);
});

const STACK = Array.from({ length: 25 }, (_, at) => `    in frame${String(at)} (src/some/file.js:1:1)`);

test.each([
  ['that was let in', KEY, KEY, ''],
  ['that was let in, with a prefix on each line', KEY, KEY, 'app | '],
  ['from inside JSON that was let in', JSON.stringify({ private_key: KEY }), KEY, '  '],
  ['in wrapped base64', KEY, Buffer.from(KEY).toString('base64').replace(/.{76}/g, '$&\n'), ''],
  ['on one long line', BODY.join('').repeat(3), BODY.join('').repeat(3), ''],
  ['that we were never told of', '', KEY, '# '],
])('nothing of a key %s is left in an excerpt', async (_, value, printed, prefix) => {
  const excerpt = new Excerpt();
  const lines = printed.trim().split('\n');
  for (const line of [...lines.map((each) => prefix + each), ...STACK]) excerpt.add(line);
  const text = await excerpt.text(hiding('ANY', value).prose);
  expect(text).toMatch(/\[redacted\][^]*frame24/);
  expect(
    lines.filter((line) => !line.startsWith('-----') && line.length > 15 && text.includes(line.slice(0, 16))),
  ).toEqual([]);
});

test("a message that names a key's first line loses nothing", async () => {
  const lines = ['Error: expected -----BEGIN PRIVATE KEY-----', 'but got nothing', 'in setup'];
  const excerpt = new Excerpt();
  for (const line of lines) excerpt.add(line);
  expect(await excerpt.text(createRedactor([]).prose)).toBe(lines.join('\n'));
});

test('a text is cut only after its secrets are hidden', async () => {
  expect(await hiding('ANY', 'open sesame please').shorten('It is open sesame please. And more.', 18)).toBe(
    'It is [redacted].…',
  );
});
