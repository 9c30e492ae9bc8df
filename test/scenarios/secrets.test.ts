import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import type { IssuePage, World } from '../world/world.js';
import { BRANCH, executorRuns, FIX_ADD, FIXED, lastWord, planAndApprove, plans, sample, writes } from './sample.js';

const KEY = 'dummy/model+key=0123456789';
const TOKEN = ['ghp', 'Zq8'.repeat(12)].join('_');
const FORMS = [KEY, Buffer.from(KEY).toString('base64'), encodeURIComponent(KEY), TOKEN];
const pem = () =>
  generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();

/** Every comment, log and summary, and every object on the server. */
function everything(world: World, issue: IssuePage) {
  const objects = world.git('cat-file', '--batch-all-objects', '--batch');
  return JSON.stringify([
    issue.botComments,
    issue.pull?.body,
    issue.pull?.title,
    world.jobs.map(({ log, summary }) => log + summary),
    objects,
  ]);
}

test('secrets in prose are redacted everywhere, and a diff that adds one is not stored', async () => {
  const leak = FORMS.join(' and ');
  const { world, issue } = await sample({
    inputs: { 'gemini-api-key': KEY },
    env: { DB_PASSWORD: 'dummy-database-password' },
    config: {
      roles: { planReviewer: 'scripted', reviewer: 'scripted' },
      sandbox: { env: ['DB_PASSWORD'] },
      checks: { test: 'echo "failed with $DB_PASSWORD"; test ! -e bad' },
      limits: { attempts: 7 },
    },
  });
  issue.edit({ body: `My keys: ${leak}` });
  const attempts = [
    ...FORMS.map((form) => ({ 'src/add.js': `// ${form}\n` })),
    { [`${TOKEN}.txt`]: 'x' },
    { bad: 'x' },
    { 'src/add.js': FIXED },
  ];
  world.script({
    planner: plans([{ ...FIX_ADD, title: `Fix ${TOKEN}`, description: leak }], { summary: leak }),
    executor: ({ attempt }) => ({
      write: attempts[attempt - 1],
      stderr: leak,
      answer: { status: 'success', summary: leak, details: world.token.value },
    }),
    reviewer: { print: leak },
  });
  await issue.say(`/plan ${leak}`);
  await issue.say('/approve');

  expect(executorRuns(world)).toHaveLength(7);
  expect(executorRuns(world)[1]?.briefing).toContain('looks like a secret, so it was not stored: src/add.js');
  expect(executorRuns(world)[6]?.briefing).toContain('failed with [redacted]');
  expect(world.record('issue-1').files.filter((path) => path.endsWith('.diff'))).toHaveLength(2);
  expect(issue.pull?.body).toContain('redacted');
  const all = everything(world, issue);
  for (const secret of [...FORMS, world.token.value, 'dummy-database-password']) expect(all).not.toContain(secret);
});

test('a waiver lets a fixture hold a token pattern, and a secret that was there already blocks nothing', async () => {
  const { world, issue } = await sample({
    files: { 'old.txt': `${TOKEN}\nline\n`, 'key.pem': pem() },
    config: { policy: { secretFixtures: ['test/fixtures/**'] }, limits: { attempts: 2 } },
  });
  const attempts = [
    { 'key.pem': pem() },
    { 'test/fixtures/a.txt': world.token.value },
    { 'test/fixtures/a.txt': TOKEN, 'old.txt': `${TOKEN}\nchanged\n` },
  ];
  world.script({ executor: ({ attempt }) => writes(attempts[attempt - 1] ?? {}) });
  await planAndApprove(issue);
  expect(lastWord(issue)).toMatch(/Attempt 1: .*key\.pem.*\n- Attempt 2: .*known secret/);

  await issue.say('/retry');
  expect(world.file(BRANCH, 'test/fixtures/a.txt')).toBe(TOKEN);
  expect(issue.pull?.body).not.toContain(TOKEN);
});

test('a local address passes in an issue and a diff, and a real one loses only its password', async () => {
  const local = 'postgres://postgres:postgres@localhost:5432/app_test';
  const { world, issue } = await sample();
  issue.edit({ body: `It works with ${local}, but not with postgres://app:${'Zq8'.repeat(4)}@db.acme.io/app.` });
  world.script({ executor: writes({ 'src/add.js': `// ${local}\n${FIXED}` }) });
  await planAndApprove(issue);

  expect(world.git('show', `${BRANCH}:src/add.js`)).toContain(local);
  expect(everything(world, issue)).toContain(`${local}, but not with postgres://app:[redacted]@db.acme.io/app.`);
});

test('every value that was let in is hidden, whatever its name, and settings garble nothing', async () => {
  const key = pem();
  const hidden = { DB_PASS: 'hunter2', DB: 'postgres://app:tiger77@db/app', SIGNER: key };
  const env = { ...hidden, NODE_ENV: 'test', WORKERS: '1', MODULE: 'orders' };
  const check = 'echo "$DB_PASS $NODE_ENV/$MODULE.js:$WORKERS" >&2; echo "$DB" | cut -d: -f3 | cut -d@ -f1';
  const { world, issue } = await sample({
    env,
    files: { 'src/orders.js': '' },
    config: {
      sandbox: { env: Object.keys(env) },
      checks: { test: `echo "$SIGNER" | sed 's/^/> /'; seq -f 'in frame %g of the stack' 60; ${check}; test ! -e bad` },
    },
  });
  const attempts = [{ 'a.txt': 'hunter2' }, { bad: 'x' }, { 'src/orders.js': '// test orders 1\n' }];
  world.script({ executor: ({ attempt }) => writes(attempts[attempt - 1] ?? {}) });
  await planAndApprove(issue);

  expect(executorRuns(world)[1]?.briefing).toContain('a.txt (known secret)');
  expect(executorRuns(world)[2]?.briefing).toContain('[redacted] test/orders.js:1');
  expect(world.file(BRANCH, 'src/orders.js')).toBe('// test orders 1\n');
  const all = everything(world, issue);
  for (const secret of ['hunter2', 'tiger77', ...key.split('\n').slice(1, -3)]) expect(all).not.toContain(secret);
});
