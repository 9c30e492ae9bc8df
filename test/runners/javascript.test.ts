import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { identified, listed, messageOf, NO_TESTS, project, timeless } from './project.js';

const RUNNERS = [
  {
    name: 'Vitest',
    command: 'vitest run --globals',
    bail: '--bail 1',
    before: 'beforeAll',
    equal: (a: string, b: string) => `expect(${a}).toBe(${b})`,
  },
  {
    name: 'Jest',
    command: 'jest --runInBand',
    bail: '--bail',
    before: 'beforeAll',
    equal: (a: string, b: string) => `expect(${a}).toBe(${b})`,
  },
  {
    name: 'Mocha',
    command: 'mocha',
    bail: '--bail',
    before: 'before',
    equal: (a: string, b: string) => `require('node:assert').strictEqual(${a}, ${b})`,
  },
];

const ONE = `it('one', () => {});`;
const withScript = (command: string, files: Record<string, string>) =>
  project({ 'package.json': JSON.stringify({ scripts: { test: command } }), ...files }, { packages: true });

describe.each(RUNNERS)('$name', ({ name, command, bail, before, equal }) => {
  test('names each test behind npm, its file and why it failed', async () => {
    const { run } = withScript(command, {
      'lib.js': `exports.add = (a, b) => a - b; exports.parse = (text) => JSON.parse(text);`,
      'test/a.test.js': `const lib = require('../lib.js');
        describe('sums', () => {
          it('adds', () => { ${equal('lib.add(1, 2)', '3')} });
          describe('zero', () => { it('twice', () => {}); it('twice', () => {}); });
        });
        it('new', () => { lib.multiply(1, 2) });
        it('parses', () => { lib.parse('{') });
        it.skip('later', () => {});`,
      'test/b.test.js': `describe('prepared', () => {
        ${before}(() => { require('../lib.js').parse('{') });
        it('waits', () => {});
      });`,
    });
    const { result, report } = await run('npm test');
    expect(result.outcome).toBe('failed');
    expect(listed(report)).toEqual([
      'test/a.test.js: later: skipped',
      'test/a.test.js: new: missing-name',
      'test/a.test.js: parses: in-code',
      'test/a.test.js: sums > adds: assertion',
      'test/a.test.js: sums > zero > twice: passed',
      'test/a.test.js: sums > zero > twice: passed',
      expect.stringMatching(/^test\/b.test.js: prepared > .*waits.*: in-code$/),
    ]);
    expect(messageOf(report, 'sums > adds')).toMatch(/^AssertionError: .*-1/s);
    expect(report?.stoppedEarly).toBe(false);
  });

  test('a file that does not load has no tests', async () => {
    const { run } = withScript(command, { 'test/a.test.js': `require('../absent.js'); ${ONE}` });
    const { report } = await run('npm test');
    const unloaded = [{ file: 'test/a.test.js', message: expect.stringContaining('absent.js') }];
    expect(report).toEqual({ ...NO_TESTS, unloaded, stoppedEarly: name === 'Mocha' });
  });

  test('a title stays whole, and a retried test is one', async () => {
    const retry = { Vitest: '--retry 1', Mocha: '--retries 1' }[name] ?? '';
    const { run } = withScript(`${command} ${retry}`, {
      'test/a.test.js': `${retry ? '' : 'jest.retryTimes(1);'} let tries = 0;
        describe('a > b', () => { it('again', () => { ${equal('tries++', '1')} }); it('once', () => {}); });`,
    });
    expect(identified((await run('npm test')).report)).toEqual([
      'test/a.test.js: a > b | again: flaky',
      'test/a.test.js: a > b | once: passed',
    ]);
  });

  test('a run that bails out says so', async () => {
    const red = `it('red', () => { throw new Error() }); ${ONE}`;
    const { run } = withScript(`${command} ${bail}`, { 'test/a.test.js': red, 'test/b.test.js': red });
    expect((await run('npm test')).report?.stoppedEarly).toBe(true);
  });

  test('prints what it always does, also with its own NODE_OPTIONS, and its tests see nothing of the hooks', async () => {
    const { run, plain } = withScript(`NODE_OPTIONS=--no-warnings ${command}`, {
      'test/a.test.js': `it('one', () => {
        ${equal('/AL_GAIB|report-/.test(JSON.stringify(process.env))', 'false')};
        ${equal(`'ctx' in {}`, 'false')};
      });`,
    });
    const { result, report } = await run('npm test');
    expect(listed(report)).toEqual(['test/a.test.js: one: passed']);
    const withoutTimes = (output: string) => timeless(output).replace(/0m?s|, estimated 0 s/g, '');
    expect(withoutTimes(result.output)).toBe(withoutTimes((await plain('npm test')).output));
  });
});

test.each([
  ['vitest run --globals', 'fails'],
  ['jest --runInBand', 'failing'],
])('with %s, a test that fails as expected has not passed', async (command, mark) => {
  const { run } = withScript(command, { 'a.test.js': `it.${mark}('known', () => { expect(1).toBe(2) });` });
  expect(listed((await run('npm test')).report)).toEqual(['a.test.js: known: skipped']);
});

test("Vitest keeps the project's reporters, and their JUnit file repeats no test", async () => {
  const config = `export default { test: { globals: true, reporters: ['junit'], outputFile: 'junit.xml' } }`;
  const { run, tree } = project(
    { 'vitest.config.mjs': config, 'a.test.js': ONE },
    { packages: true, testReports: ['junit.xml'] },
  );
  expect(listed((await run('node_modules/.bin/vitest run')).report)).toEqual(['a.test.js: one: passed']);
  expect(existsSync(join(tree, 'junit.xml'))).toBe(true);
});

test.each(['jest --maxWorkers 2', 'mocha --parallel --jobs 2 --reporter tap', 'mocha --no-warnings'])(
  '`%s` reports each test once',
  async (command) => {
    const { run } = withScript(command, { 'test/a.test.js': ONE, 'test/b.test.js': ONE });
    expect(listed((await run('npm test')).report)).toEqual([
      'test/a.test.js: one: passed',
      'test/b.test.js: one: passed',
    ]);
  },
);

test('Mocha passes no test if a file exits while it loads, or in a dry run', async () => {
  const { run } = withScript('mocha', { 'test/a.test.js': ONE, 'exits.js': 'process.exit(0)' });
  expect((await run('npm test exits.js')).report).toEqual(NO_TESTS);
  expect(listed((await run('npm test -- --dry-run')).report)).toEqual(['test/a.test.js: one: skipped']);
});
