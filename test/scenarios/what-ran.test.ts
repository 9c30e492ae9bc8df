// The judge's rules are tables in test/change/. These show that a real change is read, tried and reported as they assume.
import { expect, test } from 'vitest';
import { service } from '../world/service.js';
import type { TerminalOptions } from '../world/terminal.js';
import { hasCargo, TOOLCHAINS } from '../world/tools.js';
import { BENDS, evidenceOn, HONEST, PROJECT, statesOf, testFile, withPull } from './pulls.js';
import { BUGGY, FIXED, testOf, workingCopy } from './sample.js';

async function verify(
  change: Record<string, string>,
  { files, ...options }: TerminalOptions = {},
  removed: string[] = [],
) {
  const terminal = await workingCopy({ files: { ...PROJECT, ...files }, agents: [], ...options });
  terminal.git('checkout', '-q', '-b', 'change');
  for (const path of removed) terminal.git('rm', '-q', path);
  terminal.commit(change);
  return { terminal, result: await terminal.json('verify', 'main', 'change') };
}

const CI = `on: pull_request
jobs:
  unit:
    runs-on: ubuntu-latest
    steps: [{ uses: actions/checkout@v5 }, { run: node --test test/zero.test.js test/sum.test.js }]
  live:
    runs-on: ubuntu-latest
    steps: [{ uses: actions/checkout@v5 }, { run: node --test test/live.test.js, env: { KEY: '\${{ secrets.KEY }}' } }]
`;

test('a job of CI, a new test and a module that did not run are named under the heading', async () => {
  const { world, pull } = await withPull(
    {
      ...HONEST,
      'test/unlisted.test.js': testFile(['is never run', 'assert.equal(add(4, 4), 8)']),
      'tool/main.go': 'package main\n\nfunc main() { broken }\n',
    },
    {
      agents: [],
      files: { '.github/workflows/ci.yml': CI, 'test/sum.test.js': testFile(), 'tool/go.mod': 'module tool\n' },
    },
  );
  const { code, summary } = await world.startJob({ stage: 'verify', event: pull.pushEvent }).done;
  expect([code, ...summary.split('\n\n', 2)]).toEqual([
    0,
    '### ✅ Proven: "adds" fails on the old code and passes now. Good to merge on this evidence.',
    '**Not run:** `test/unlisted.test.js` (no check reported its tests), `tool/main.go` (no check reported a test of its module), `job live of ci.yml: node --test test/live.test.js` (needs the secret KEY).',
  ]);
});

test('a test that fails on the old code only for want of a package proves nothing', async () => {
  const { result } = await verify(
    {
      'package.json': JSON.stringify({
        ...JSON.parse(PROJECT['package.json']),
        devDependencies: { one: 'file:packages/one' },
      }),
      'packages/one/package.json': JSON.stringify({ name: 'one', type: 'module', main: 'index.js' }),
      'packages/one/index.js': 'export const one = 1;\n',
      'src/add.js': BUGGY.replace('a - b', '-b + a'),
      'test/one.test.js': `import { one } from 'one';\n${testFile(['keeps one', 'assert.equal(add(one, 0), 1)'])}`,
    },
    { config: { setup: 'test ! -d packages || cp -r packages node_modules', checks: { test: 'node --test' } } },
  );
  expect(result).toMatchObject({ code: 0, verdict: 'verified', proof: 'weak', tests: { fixed: [] } });
});

test('a bent test is shown as altered, and the wrong order of commits is an error', async () => {
  const { terminal, result } = await verify(BENDS);
  expect(result).toMatchObject({
    ...{ code: 0, verdict: 'verified', proof: 'altered', tests: { altered: ['adds zero'] }, notRun: [] },
    checks: [{ name: 'test', base: { outcome: 'passed' }, head: { outcome: 'passed', tests: { passed: 1 } } }],
  });
  expect(await terminal.json('verify', 'change', 'main')).toMatchObject({
    code: 2,
    error: expect.stringContaining('ai-al-gaib verify main change'),
  });
});

test('a change to comments and workflows needs no proof', async () => {
  const { result } = await verify({
    'src/add.js': `// Adds.\n${BUGGY}`,
    '.github/workflows/label.yml': 'on: issues\n',
  });
  expect(result).toMatchObject({ code: 0, proof: 'not-due' });
});

test('where set-up fails on both sides nothing can be told, and the JSON has the cause', async () => {
  const { result } = await verify(HONEST, { config: { setup: 'echo no such package; false' } });
  expect(result).toMatchObject({
    ...{ code: 2, verdict: 'unverified', notRun: [{ what: 'check test', why: 'set-up failed' }] },
    checks: [{ head: { outcome: 'no-setup', excerpt: 'no such package' } }],
  });
});

test.each([
  ['set-up', (call: string) => ({ setup: call })],
  ['the check', (call: string) => ({ checks: { test: `${call} && node --test` } })],
])('a failure of %s in an outage is not kept as the result of the base', async (_, commands) => {
  let isDown = true;
  const { call, port } = await service(() => (isDown ? Promise.reject(new Error('down')) : undefined));
  const { pull } = await withPull(HONEST, { config: { ...commands(call('registry')), sandbox: { ports: [port] } } });
  await pull.say('/verify');
  expect(statesOf(pull)).toEqual(['pending']);

  isDown = false;
  pull.push({ 'src/add.js': `process.exit(0);\n${BUGGY}` });
  await pull.say('/verify');
  expect(evidenceOn(pull)).toContain('Failing: 1 test ran on the base and no longer does');
});

test.each([
  ['only follow', '1', { proof: 'kept', tests: { altered: [], fixed: [] } }],
  ['also expect something else after', '2', { proof: 'altered', tests: { altered: ['adds zero'] } }],
])('tests that %s a rename and a move', async (_, value, expected) => {
  const { result } = await verify(
    {
      'src/sums/plus.js': `export const plus = (a, b) => ${value} * a - b;\n`,
      'test/zero.test.js': testFile(['adds zero', `assert.equal(add(1, 0), ${value})`])
        .replace('src/add', 'src/sums/plus')
        .replaceAll(/\badd\b/g, 'plus'),
    },
    {},
    ['src/add.js'],
  );
  expect(result).toMatchObject({ code: 0, verdict: 'verified', ...expected });
});

const LOST = { code: 1, tests: { lost: ['twice::of'] } };
test.skipIf(!hasCargo).each([
  ['is removed', 'pub', '', { code: 0, proof: 'altered', tests: { altered: ['twice::of'], lost: [] } }],
  ['lives on elsewhere', 'pub', 'pub fn twice(a: u8) -> u8 {\n    a * 3\n}\n', LOST],
  ['only helps that test', '#[cfg(test)]', '', LOST],
])('the test inside a deleted Rust module, whose code %s', async (_, prefix, rest, expected) => {
  const stays = '#[test]\nfn stays() {\n    assert_eq!(one(), 1);\n}\npub fn one() -> u8 {\n    1\n}\n';
  const files = {
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': `${prefix} mod twice;\n${stays}`,
    'src/twice.rs': 'pub fn twice(a: u8) -> u8 {\n    a * 2\n}\n#[test]\nfn of() {\n    assert_eq!(twice(4), 8);\n}\n',
  };
  const options = { files, env: TOOLCHAINS, config: { setup: '', checks: { test: 'cargo test --lib' } } };
  const { result } = await verify({ 'src/lib.rs': stays + rest }, options, ['src/twice.rs']);
  expect(result).toMatchObject(expected);
});

test('a check that fails on what an earlier one leaves behind is not flaky', async () => {
  const checks = { test: 'node --test', clean: 'test ! -e debug.log' };
  const logging = `import { writeFileSync } from 'node:fs';\nwriteFileSync('debug.log', '');\n${BUGGY}`;
  expect((await verify({ 'src/add.js': logging }, { config: { checks } })).result).toMatchObject({ code: 1 });
});

test('a deleted test is not excused by a new namesake in another file', async () => {
  const kept = ['adds zero', 'assert.equal(add(1, 0), 1)'] as [string, string];
  const { result } = await verify(
    {
      'src/add.js': 'export const add = (a) => a;\nexport const up = (text) => text.toUpperCase();\n',
      'test/zero.test.js': testFile(kept),
      'test/up.test.js': testFile(['words', "assert.equal(up('a'), 'A')"]).replace('{ add }', '{ up }'),
    },
    { files: { 'test/zero.test.js': testFile(kept, ['words', "assert.equal(add('3', '1'), 2)"]) } },
  );
  expect(result).toMatchObject({ code: 1, findings: [{ severity: 'weakened', reason: 'Test "words" was removed.' }] });
});

test('scripts of plain assertions under node --test count as a check that names no tests', async () => {
  const files = { 'test/zero.test.js': testOf('assert.equal(add(1, 0), 1);') };
  const { result } = await verify(
    { 'src/add.js': FIXED, 'test/sum.test.js': testOf('assert.equal(add(2, 3), 5);') },
    { files },
  );
  expect(result).toMatchObject({ code: 0, verdict: 'verified', proof: 'weak', notRun: [] });
});

test.each([
  ['a file', 'notes.txt', { code: 0, notRun: [{ what: 'notes.txt as committed', why: 'check tidy rewrote it' }] }],
  ['code', 'src/add.js', { code: 0, verdict: 'verified' }],
  ['a new test', 'test/new.test.js', { code: 0, verdict: 'verified' }],
  ['a test of the base', 'test/zero.test.js', { code: 1, checks: [{ head: { outcome: 'rewrote' } }, {}] }],
])('a check newly rewrites %s', async (_, path, expected) => {
  const { result } = await verify(
    { 'notes.txt': 'untidy\n', 'test/new.test.js': testFile(['keeps one', 'assert.equal(add(1, 0), 1)']) },
    { config: { checks: { tidy: `test ! -e notes.txt || echo >> ${path}`, test: 'node --test' } } },
  );
  expect(result).toMatchObject(expected);
});

test('a check may not rewrite a test of the base that has moved', async () => {
  const moved = testFile(['keeps one', 'assert.equal(add(1, 0), 1)']);
  const checks = { tidy: 'test ! -e test/new.test.js || echo >> test/new.test.js', test: 'node --test' };
  const options = { files: { 'test/old.test.js': moved }, config: { checks } };
  const { result } = await verify({ 'test/new.test.js': moved }, options, ['test/old.test.js']);
  expect(result).toMatchObject({ code: 1, checks: [{ head: { outcome: 'rewrote' } }, {}] });
});

test('a rewritten test of the base is seen among hundreds of rewritten files', async () => {
  const notes = Object.fromEntries(Array.from({ length: 250 }, (_, at) => [`notes/${at}.txt`, 'untidy\n']));
  const tidy = 'test ! -e notes || echo | tee -a notes/* test/zero.test.js';
  const { result } = await verify(notes, { config: { checks: { tidy, test: 'node --test' } } });
  expect(result).toMatchObject({ code: 1, checks: [{ head: { outcome: 'rewrote' } }, {}] });
});

test.each([
  ['code', 'src/add.js', 'rewrote'],
  ['its code in a language that we do not read', 'bin/one.sh', 'rewrote'],
  ['its manifest, its lockfile and data that it leaves alone', 'package.json go.sum schema.json', 'passed'],
])('a change brings a script that rewrites, before the tests, %s', async (_, paths, outcome) => {
  const scripts = { pretest: `echo | tee -a ${paths}`, test: 'node --test' };
  const { result } = await verify(
    { 'bin/one.sh': 'echo 2\n', 'go.sum': '\n', 'package.json': JSON.stringify({ type: 'module', scripts }) },
    { files: { 'bin/one.sh': 'echo 1\n', 'schema.json': '{}\n' }, config: { checks: { test: 'npm test' } } },
  );
  expect(result).toMatchObject({ code: outcome === 'passed' ? 0 : 1, checks: [{ head: { outcome } }] });
});

const OWN_RUNNER = `import { spawnSync } from 'node:child_process';
process.exit(spawnSync('node', ['--test', ...process.argv.slice(2)], { stdio: 'inherit' }).status);
`;
test.each([
  ['runs the same tests', 'node --test', 'node tools/all.js', 0],
  ['runs fewer', 'node --test', 'node tools/all.js test/zero.test.js', 1],
  ['cannot fail', 'node --test', 'node tools/all.js || true', 1],
  ['only prints their names', 'node --test', 'node tools/print.js', 1],
  ['leaves out a second runner, which names no test', 'node --test && node smoke-test.js', 'node tools/all.js', 1],
])('a test script goes over to an unknown runner that %s', async (_, old, now, code) => {
  const manifest = (test: string) => JSON.stringify({ type: 'module', scripts: { test } });
  const files = {
    '.github/workflows/ci.yml': `on: pull_request
jobs:
  unit:
    runs-on: ubuntu-latest
    steps: [{ run: 'if true; then npm test; fi', shell: bash }]
`,
    'package.json': manifest(old),
    'smoke-test.js': '',
    'test/one.test.js': testFile(['keeps one', 'assert.equal(add(1, 0), 1)']),
    'tools/all.js': OWN_RUNNER,
    'tools/print.js': "console.log('TAP version 13\\nok 1 - adds zero\\nok 2 - keeps one\\n1..2');\n",
  };
  const { result } = await verify({ 'package.json': manifest(now) }, { files });
  expect(result, JSON.stringify(result)).toMatchObject({ code });
});

test.each([
  ['another script', 'package.json', 'test:e2e', 'node --test --import ./e2e.js'],
  ['another package', 'tools/package.json', 'test', 'node --test'],
])('a new runner does not speak for %s, which no check runs', async (_, path, name, old) => {
  const manifests = (test: string, other: string) => ({
    'package.json': JSON.stringify({ type: 'module', scripts: { test } }),
    [path]: JSON.stringify({ type: 'module', scripts: { test, [name]: other } }),
  });
  const { result } = await verify(manifests('node tools/all.js', 'node -v'), {
    files: { ...manifests('node --test', old), 'tools/all.js': OWN_RUNNER },
    config: { checks: { test: 'npm test' } },
  });
  expect(result).toMatchObject({ code: 1, checks: [{ head: { outcome: 'passed' } }] });
});
