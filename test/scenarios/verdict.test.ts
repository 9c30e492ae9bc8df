import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HELD_LIMIT, HELD_MINUTES, reachLimit } from '../world/clock.js';
import { service } from '../world/service.js';
import type { TerminalOptions } from '../world/terminal.js';
import type { Act } from '../world/world.js';
import {
  attemptsOf,
  CHECKS,
  FIXED,
  FIXES,
  planAndApprove,
  subtask,
  testOf,
  unreviewed,
  workingCopy,
  writes,
  writesOwnFile,
} from './sample.js';

async function deliver(options: TerminalOptions, executor: Act, plan = {}) {
  const terminal = await workingCopy(options);
  terminal.script({ executor });
  return terminal.json('execute', terminal.planFile([subtask('a')], plan));
}

const RED = { 'test/sum.test.js': testOf('assert.equal(add(2, 3), 5);') };
const OTHER = writes({ 'a.txt': 'a\n' });

test.each([
  [
    'red on the base too burns no attempt',
    { files: RED, config: { checks: CHECKS } },
    OTHER,
    {},
    'unverified',
    1,
    'on the base too',
  ],
  [
    'red on the base and listed under fixes must turn green',
    { files: RED, config: { checks: CHECKS } },
    OTHER,
    { fixes: ['test'] },
    'failing',
    3,
    '-1 == 5',
  ],
  [
    'green only with what its first try left',
    {
      config: {
        checks: { test: 'test ! -e a.txt || test -e ~/again || { touch ~/again; exit 1; }' },
        limits: { attempts: 1 },
      },
    },
    OTHER,
    {},
    'failing',
    1,
    '`test` failed',
  ],
  [
    'helped by an earlier check',
    {
      config: {
        checks: { format: 'test ! -e a.txt || echo fixed > a.txt', test: 'test ! -e a.txt || grep fixed a.txt' },
        limits: { attempts: 1 },
      },
    },
    OTHER,
    {},
    'failing',
    1,
    '`format` failed: it rewrote tracked files',
  ],
])('a check that is %s', async (_, options, executor, plan, verdict, attempts, text) => {
  expect(await deliver(options, executor, plan)).toMatchObject({
    verdict,
    code: verdict === 'failing' ? 1 : 0,
    status: verdict === 'failing' ? 'blocked' : 'delivered',
    subtasks: [{ attempts }],
    stderr: expect.stringContaining(text),
  });
});

test('a check that is too slow with the change fails it', async () => {
  const terminal = await workingCopy({ env: HELD_LIMIT });
  const { call } = await service(() => reachLimit(running));
  terminal.configure({
    checks: { test: `test ! -e a.txt || { ${call('slow')}; sleep 600; }` },
    limits: { checkMinutes: HELD_MINUTES, attempts: 1 },
    sandbox: { enabled: false },
  });
  const running = terminal.start(['execute', terminal.planFile([subtask('a')]), '--json']);
  const { code, stdout, stderr } = await running.done;
  expect([code, JSON.parse(stdout), stderr]).toMatchObject([
    1,
    { verdict: 'failing', status: 'blocked', subtasks: [{ attempts: 1 }] },
    expect.stringContaining('timed out'),
  ]);
});

test('a check that is green at the second try is flaky', async () => {
  const { call, calls, port } = await service(() =>
    calls.length === 1 ? Promise.reject(new Error('down')) : undefined,
  );
  const { issue } = await unreviewed({
    config: {
      checks: { test: `test ! -e test/sum.test.js || ${call('test')}` },
      crossRuns: false,
      sandbox: { ports: [port] },
    },
  });
  await planAndApprove(issue);
  expect(issue.pull).toMatchObject({ draft: false, body: expect.stringContaining('flaky: failed, then passed') });
});

test.each([
  [true, 5],
  [false, 2],
])('with crossRuns %s the test check runs on %i trees, once each', async (crossRuns, trees) => {
  const terminal = await workingCopy();
  const log = join(terminal.root, 'log');
  terminal.configure({
    crossRuns,
    checks: { test: `git rev-parse HEAD: >> ${log}; ${CHECKS.test}` },
    journals: 'record',
    sandbox: { enabled: false },
  });
  terminal.script({ executor: FIXES });
  const { stderr } = await terminal.json('execute', terminal.planFile([subtask('a')]));

  const lines = readFileSync(log, 'utf8').trim().split('\n');
  expect([lines.length, new Set(lines).size, stderr.includes('Proof')]).toEqual([trees, trees, crossRuns]);
});

test('a test script in package.json is test configuration, so changing it hides no changed behaviour', async () => {
  const manifest = (script: string) => JSON.stringify({ type: 'module', scripts: { test: script } });
  const executor = writes({
    'package.json': manifest('node check-v2.js'),
    'check-v2.js': '',
    'src/add.js': 'export const add = () => 7;\n',
  });
  const plan = { permissions: [{ kind: 'install', paths: ['package.json'] }] };
  const result = await deliver(
    { files: { 'package.json': manifest('node test/zero.test.js') }, config: { limits: { attempts: 1 } } },
    executor,
    plan,
  );
  expect(result).toMatchObject({
    status: 'blocked',
    branch: null,
    stderr: expect.stringMatching(/change-tests|weakens tests/),
  });
});

test("a set-up that builds does not let the base's build judge the new code", async () => {
  const files = {
    '.gitignore': 'built/\n',
    'test/zero.test.js': testOf('assert.equal(add(1, 0), 1);').replace('src', 'built'),
  };
  const executor = writes({ 'src/add.js': FIXED, 'test/sum.test.js': RED['test/sum.test.js'].replace('src', 'built') });
  const result = await deliver({ files, config: { setup: 'cp -r src built', checks: CHECKS } }, executor);
  expect(result).toMatchObject({
    verdict: 'verified',
    subtasks: [{ attempts: 1 }],
    stderr: expect.stringContaining('(`test/sum.test.js`) fail on the old code'),
  });
  expect(result.stderr).not.toContain('Flaky');
});

test('the baseline overlaps the first agent run, and fixes are due only on the final tree', async () => {
  const terminal = await workingCopy();
  const started = join(terminal.root, 'started');
  terminal.configure({
    checks: { test: `until test -e ${started}; do sleep 0.1; done; test -e b.txt` },
    sandbox: { enabled: false },
  });
  terminal.script({ executor: (run) => ({ ...writesOwnFile(run), shell: `touch ${started}` }) });
  const plan = terminal.planFile([subtask('a'), subtask('b', { dependsOn: ['a'] })], { fixes: ['test'] });

  expect(await terminal.json('execute', plan)).toMatchObject({ verdict: 'verified' });
  expect(attemptsOf(terminal)).toEqual(['a1', 'b1']);
});

test('guard compares any two commits, and execute reports what it found', async () => {
  const terminal = await workingCopy({ config: { limits: { attempts: 1 } } });
  terminal.script({ executor: writes({ 'test/zero.test.js': testOf() }) });
  const weakened = { severity: 'weakened', file: 'test/zero.test.js', reason: expect.any(String) };
  expect(await terminal.json('execute', terminal.planFile([subtask('a')]))).toMatchObject({
    code: 1,
    verdict: 'failing',
    findings: [weakened],
  });

  terminal.commit({ 'test/zero.test.js': testOf('assert.equal(add(1, 0), 2);') });
  terminal.commit({ 'test/zero.test.js': testOf() });
  expect(await terminal.json('guard', 'HEAD~2', 'HEAD~1')).toMatchObject({
    code: 0,
    findings: [{ severity: 'changed' }],
  });
  expect(await terminal.json('guard', 'HEAD~2', 'main')).toMatchObject({ code: 1, findings: [weakened] });
  const kept = testOf("test('keeps two', () => assert.equal(add(2, 0), 2));");
  terminal.commit({ 'test/zero.test.js': kept, 'test/copy.test.js': kept });
  terminal.commit({ 'test/zero.test.js': '' });
  expect(await terminal.json('guard', 'HEAD~1', 'HEAD')).toMatchObject({
    code: 0,
    findings: [{ severity: 'changed', reason: expect.stringContaining('test/copy.test.js') }],
  });
  expect(await terminal.json('guard', 'HEAD', 'nowhere')).toMatchObject({
    code: 2,
    error: expect.stringContaining('no commit "nowhere"'),
  });
});
