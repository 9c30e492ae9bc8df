import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listed, messageOf, project, SECRET, timeless } from './project.js';

const HEAD = `const { test, describe, it, before } = require('node:test'); const assert = require('node:assert');`;
const ONE = `${HEAD} test('one', () => {});`;

const FILES = {
  'package.json': '{ "scripts": { "test": "node --test test/*.test.js" } }',
  'lib.js': `exports.add = (a, b) => a - b; exports.parse = (text) => JSON.parse(text);`,
  'test/a.test.js': `${HEAD} const lib = require('../lib.js');
    describe('sums', () => {
      it('adds', () => assert.strictEqual(lib.add(1, 2), 3));
      describe('zero', () => { it('twice', () => {}); it('twice', () => {}); });
    });
    describe('prepared', () => { before(() => lib.parse('{')); it('waits', () => {}); });
    test('new', () => lib.multiply(1, 2));
    test('parses', () => lib.parse('{'));
    test('throws', () => { throw new Error(__filename + ' ${SECRET}'); });
    test('later', { skip: true }, () => {});
    test('some day', { todo: true }, () => assert.fail());
    test('parent', async (t) => { await t.test('good', () => {}); await t.test('bad', () => assert.ok(false)); });
    test('in ' + __dirname + ' ${SECRET}', () => {});`,
  'test/broken.test.js': `${HEAD} require('../absent.js'); test('never', () => {});`,
  'test/exits.test.js': `${HEAD} process.exit(0); test('never', () => {});`,
  'test/helper.js': `${HEAD} module.exports = (name) => test(name, () => {});`,
  'test/helped.test.js': `require('./helper.js')('helped');`,
};

test.each([true, false])(
  'node:test behind npm names each test, its file and why it failed (sandbox: %s)',
  async (on) => {
    const { run, tree, folder } = project(FILES, on ? {} : { sandboxed: false });
    const { result, report } = await run('npm test');
    expect(result.outcome).toBe('failed');
    expect(listed(report)).toEqual([
      'test/a.test.js: in test [redacted]: passed',
      'test/a.test.js: later: skipped',
      'test/a.test.js: new: missing-name',
      'test/a.test.js: parent > bad: assertion',
      'test/a.test.js: parent > good: passed',
      'test/a.test.js: parses: in-code',
      'test/a.test.js: prepared > waits: in-code',
      'test/a.test.js: some day: skipped',
      'test/a.test.js: sums > adds: assertion',
      'test/a.test.js: sums > zero > twice: passed',
      'test/a.test.js: sums > zero > twice: passed',
      'test/a.test.js: throws: other',
      'test/helped.test.js: helped: passed',
    ]);
    expect(messageOf(report, 'sums > adds')).toBe('AssertionError: Expected values to be strictly equal:\n\n-1 !== 3');
    expect(JSON.stringify(report)).not.toContain(SECRET);
    expect(messageOf(report, 'throws')).toBe('Error: test/a.test.js [redacted]');
    expect(report?.unloaded).toEqual([
      { file: 'test/broken.test.js', message: expect.stringContaining("Cannot find module '../absent.js'") },
    ]);
    expect(readdirSync(tree).sort()).toEqual(['lib.js', 'package.json', 'test']);
    expect(readdirSync(folder).sort()).toEqual(['home', 'tree']);
  },
);

test.each([
  'node a.test.js',
  'NODE_OPTIONS=--no-warnings node --test a.test.js',
  'node --test --test-reporter=dot a.test.js',
  'node --test --test-reporter=tap a.test.js',
  'NODE_OPTIONS="$NODE_OPTIONS --test-reporter=spec" node --test a.test.js',
])('`%s` reports its test once, and prints what it always does', async (command) => {
  const { run, plain } = project({ 'a.test.js': ONE });
  const { result, report } = await run(command);
  expect(listed(report)).toEqual(['a.test.js: one: passed']);
  expect(timeless(result.output)).toBe(timeless((await plain(command)).output));
});

test('runners in subfolders, also under tsx, give paths from the root', async () => {
  const typed = `import { test } from 'node:test'; const name: string = 'typed'; test(name, () => {});`;
  const { run } = project({ 'a/x.test.js': ONE, 'b c/x.test.ts': typed }, { packages: true });
  const { report } = await run('(cd a && node --test) && cd "b c" && ../node_modules/.bin/tsx --test x.test.ts');
  expect(listed(report)).toEqual(['a/x.test.js: one: passed', 'b c/x.test.ts: typed: passed']);
});

test.each(['node --test outer.js', 'node outer.js'])('under `%s` a test sees nothing of the hooks', async (command) => {
  const outer = `${HEAD} test('outer', () => {
    assert.doesNotMatch(JSON.stringify([process.env, process.argv, process.execArgv]), /AL_GAIB|node\\.cjs/);
    assert.equal(process.env.NODE_OPTIONS, '--no-deprecation');
    const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
    assert.match(require('node:child_process').execSync('node --test inner.js', { env }).toString(), /pass 1/);
  });`;
  const { run } = project({ 'outer.js': outer, 'inner.js': ONE }, { env: { NODE_OPTIONS: '--no-deprecation' } });
  expect(listed((await run(command)).report)).toEqual(['outer.js: outer: passed']);
});

test.each(['node -e 1', `NODE_OPTIONS= ${process.execPath} --test --test-reporter=dot a.test.js`])(
  '`%s` passes with no report',
  async (command) => {
    expect(await project({ 'a.test.js': ONE }).run(command)).toEqual({
      result: expect.objectContaining({ outcome: 'passed' }),
    });
  },
);

test('a failure is put down to the hooks only if they caused it', async () => {
  const { run } = project({ 'a.js': '', 'red.js': `require('./absent.js')` });
  const flag = process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission';
  const strict = await run(`node ${flag} --allow-fs-read="$PWD" a.js`);
  expect(strict.result.outcome === 'passed' || strict.mayBeOurFault).toBe(true);
  expect(await run('node red.js')).toEqual({ result: expect.objectContaining({ outcome: 'failed' }) });
});

test('a version manager that looks `node` up again does not loop', async () => {
  const manager = `#!/bin/sh
    exec "$(PATH=$(echo "$PATH" | sed 's|[^:]*/manager:||') command -v node)" "$@"`;
  const { run, addProgram } = project({ 'a.test.js': ONE }, { sandboxed: false });
  addProgram('manager/node', manager);
  const { report } = await run('PATH=$(echo "$PATH" | sed "s|/shims/node:|&$PWD/manager:|") && node a.test.js');
  expect(listed(report)).toEqual(['a.test.js: one: passed']);
});

test.each([
  'mkfifo "$AI_AL_GAIB_REPORTS/x"',
  'ln -s "$PWD/forged" "$AI_AL_GAIB_REPORTS/x"',
  'echo \'{"kind":"test","name":7}\' > "$AI_AL_GAIB_REPORTS/x"',
  'truncate -s 65M "$AI_AL_GAIB_REPORTS/x"',
  'echo \'{"kind":"fault"}\' > "$AI_AL_GAIB_REPORTS/x"',
])('after `%s` the other results stay, and the gap is named', async (command) => {
  const forged = '{"kind":"test","name":"forged","path":["forged"],"outcome":"passed"}\n';
  const { report } = await project({ 'a.test.js': ONE, forged }).run(`node a.test.js; ${command}`);
  expect(listed(report)).toEqual(['a.test.js: one: passed']);
  expect(report?.unreadable).toEqual([{ what: 'the results of a test runner', why: expect.any(String) }]);
});

test('the hooks come back after a tool has dropped all variables but PATH', async () => {
  const { report } = await project({ 'a.test.js': ONE }).run('env -i PATH="$PATH" node --test a.test.js');
  expect(listed(report)).toEqual(['a.test.js: one: passed']);
});
