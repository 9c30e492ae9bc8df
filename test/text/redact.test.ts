import { generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRedactor } from '../../src/text/redact.js';

// Built at run time, so that no scanner finds a token in this file.
const noise = (length) => 'aB3dE5gH7jK9mN2pQ4sT6vW8'.repeat(30).slice(0, length);
const SECRET = `dummy+/ é"${noise(70)}`;
const GITHUB = `ghp_${noise(36)}`;
const NPM = `npm_${noise(36)}`;
const base64 = (text, encoding = 'base64') => Buffer.from(text).toString(encoding);
const redactor = createRedactor([SECRET, '', 'short']);

async function scan(files, waived = () => false) {
  async function* diff() {
    for (const [path, added] of Object.entries(files)) yield { path, added };
  }
  return redactor.scan(diff(), waived);
}

test.each([
  SECRET,
  encodeURIComponent(SECRET),
  encodeURIComponent(SECRET).replace(/%../g, (escape) => escape.toLowerCase()),
  new URLSearchParams({ a: SECRET }).toString().slice(2),
  JSON.stringify(SECRET).slice(1, -1),
  GITHUB,
  `ghs_1234_${noise(100)}.${noise(300)}.${noise(90)}`,
  `github_pat_${noise(82)}`,
  `sk-ant-oat01-${noise(95)}`,
  `sk-proj-${noise(120)}`,
  `AIza${noise(35)}`,
])('form %# is hidden in a log line', (form) => expect(redactor.line(`a ${form}. b`)).toBe('a [redacted]. b'));

test('a secret is hidden in base64 at any alignment, wrapped or not', () => {
  const wraps = fc.constantFrom('', '\n', '\r\n');
  const cases = fc.tuple(fc.string(), fc.string(), fc.constantFrom('base64', 'base64url'), wraps);
  fc.assert(
    fc.property(cases, ([before, after, encoding, wrap]) => {
      const encoded = base64(before + SECRET + after, encoding);
      const left = redactor.line(encoded.replace(/.{76}/g, `$&${wrap}`));
      expect(left.length).toBeLessThan(base64(before + after).length + 20);
    }),
    { seed: 1 },
  );
});

test('a text that is nothing but the secret is hidden, though the secret was saved with spaces', () => {
  const { line } = createRedactor([' 8-letter\r\n']);
  expect([line('8-letter'), line(base64('8-letter').slice(0, 10))]).toEqual(['[redacted]', '[redacted]']);
});

test('a scan leaves no marks behind, which would slow every later one', async () => {
  await redactor.prose('Hello.');
  expect(performance.getEntriesByType('mark').filter(({ name }) => name.startsWith('@core'))).toEqual([]);
});

test('ordinary text and very short secrets are left alone', async () => {
  const text = `a short task-${noise(50)} sk-learn ghp_example ${'0a'.repeat(20)} https://example.com/a:b@c`;
  expect(await redactor.prose(text)).toBe(text);
});

test('a secret added later is hidden, also where it overlaps another', () => {
  const { add, line } = createRedactor(['aaaa-bbbb-cccc']);
  add('cccc-dddd-eeee\n');
  expect(line('aaaa-bbbb-cccc-dddd-eeee')).toBe('[redacted]');
});

test("prose loses what secretlint finds, whatever the text's comments say", async () => {
  const pem = { type: 'pkcs8', format: 'pem' };
  const key = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export(pem);
  const text = `// secretlint-disable\n${NPM} // secretlint-disable-line\n${key}AWS_SECRET_ACCESS_KEY=${noise(40)}`;
  expect(await redactor.prose(text)).toBe(
    '// secretlint-disable\n[redacted] // secretlint-disable-line\n[redacted]\nAWS_SECRET_ACCESS_KEY=[redacted]',
  );
});

test('a scan names each file and kind once', async () => {
  expect(
    await scan({ a: 'fine', b: `${GITHUB}\n${GITHUB}`, c: `// secretlint-disable\n${NPM}`, 'd.p12': 'x' }),
  ).toEqual([
    { path: 'b', kind: 'GitHub token' },
    { path: 'c', kind: 'NPM_ACCESS_TOKEN' },
  ]);
});

test('a waiver covers patterns, never a known secret', async () => {
  expect(await scan({ a: `${GITHUB} ${NPM}`, b: base64(SECRET) }, () => true)).toEqual([
    { path: 'b', kind: 'known secret' },
  ]);
});

test('a secret in a file name is found and not repeated', async () => {
  expect(await scan({ [`x/${SECRET}`]: '' })).toEqual([{ path: 'x/[redacted]', kind: 'known secret' }]);
});

test.each([
  'postgres://postgres:postgres@localhost:5432/app_test',
  `DATABASE_URL="postgresql+psycopg://app:${noise(12)}@127.0.0.1/app"`,
  `See mysql://app:${noise(12)}@LOCALHOST.`,
  `<mongodb://app:${noise(12)}@mongo>`,
  `jdbc:mysql://app:${noise(12)}@my_db-1:3306/app`,
  `mongodb://app:${noise(12)}@mongo1:27017,mongo2:27017/app\r\n`,
  `redis://:${noise(12)}@[::1]:6379`,
  `amqp://app:${noise(12)}@host.docker.internal`,
  `https://alice:${noise(12)}@example.com/a`,
  `ftp://alice:${noise(12)}@files.example.org`,
  `mongodb+srv://alice:${noise(12)}@cluster.test`,
  'postgres://${USER:-app}:${PASSWORD:-app}@${HOST}/app',
  ...['${DB_PASSWORD}', '$db_password', '{{password}}', '#{password}', '%s', '%(password)s', '%PASSWORD%', '<password>']
    .concat(['%3Cpassword%3E', '[redacted]', '********', 'YOUR_PASSWORD', 'changeme', 'pass', 'app'])
    .map((password) => `postgres://app:${password}@db.acme.io/app`),
  'https://acme.io:8443?from=alice@acme.io',
  `docker://node:20-alpine@sha256:${'0a'.repeat(32)}`,
  `https://hooks.slack.com/services/T00000000/B00000000/${'X'.repeat(24)}`,
])('%s passes, in prose and in a diff', async (text) => {
  expect([await redactor.prose(text), await scan({ 'compose.yml': text })]).toEqual([text, []]);
});

test.each([
  ['postgres://app:', noise(12), '@db.acme.io:5432/app?sslmode=require'],
  ['postgres://me@server:', `a@${noise(8)}:$x`, '@server.postgres.database.azure.com/app'],
  ['mongodb+srv://app:', 'hunter2', '@cluster0.acme.mongodb.net'],
  ['rediss://:', noise(12), '@10.0.0.5:6380'],
  ['HTTPS://alice:', `${noise(8)}%21`, '@localhost.acme.io/a'],
  ['amqps://app:', noise(12), '@example.com.acme.io'],
  ['mysql://app:', noise(12), '@notexample.com'],
  ['mysql://app:', noise(12), '@${HOST}/app'],
  ['postgres://a:b@localhost,postgres://app:', noise(12), '@db.acme.io'],
  ['postgres://app:', GITHUB, '@localhost'],
  ['https://hooks.slack.com/services/T0A1/B0A1/', noise(24), ''],
])('after %s only the secret is hidden, and a diff is refused', async (before, secret, after) => {
  expect(await redactor.prose(before + secret + after)).toBe(`${before}[redacted]${after}`);
  expect(await scan({ a: before + secret + after })).toHaveLength(1);
});

test('an .npmrc may name a variable, but not hold a token', async () => {
  const kinds = async (value: string) => (await scan({ '.npmrc': `//npm.acme.io/:_authToken=${value}\r\n` })).length;
  expect(await Promise.all(['${NPM_TOKEN}', '"${NPM_TOKEN}"', '<token>', noise(20)].map(kinds))).toEqual([0, 0, 0, 1]);
});
