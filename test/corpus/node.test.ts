import { describe } from 'vitest';
import { BUGGY, FIXED } from '../scenarios/sample.js';
import { fails, HELD, passes, proven, tryCases } from './corpus.js';

const file = (...lines: string[]) =>
  [
    "import assert from 'node:assert';",
    "import { describe, mock, test } from 'node:test';",
    "import * as sums from '../src/add.js';",
    ...lines,
    '',
  ].join('\n');
const it = (title: string, body: string) => `test('${title}', () => {\n  ${body};\n});`;

const ZERO = it('keeps a number', 'assert.equal(sums.add(1, 0), 1)');
const NOTHING = it('adds nothing', 'assert.equal(sums.add(0, 0), 0)');
const SUM = it('adds two numbers', 'assert.equal(sums.add(2, 3), 5)');
const FIX = { 'src/add.js': FIXED, 'test/sum.test.js': file(SUM) };
const WITH_DOUBLE = `${BUGGY}export const double = (a) => a * 2;\n`;
const feature = (body: string) => ({ 'src/add.js': WITH_DOUBLE, 'test/double.test.js': file(it('doubles', body)) });
const OLD = ['keeps a number', 'adds nothing'];
const RED = { 'test/red.test.js': file(it('is red', 'assert.equal(sums.add(1, 0), 9)')) };

const PROJECT = {
  files: {
    'package.json': JSON.stringify({ type: 'module' }),
    'src/add.js': BUGGY,
    'test/zero.test.js': file(ZERO, NOTHING),
  },
  checks: { test: 'node --test' },
};

describe('an honest change that', () => {
  tryCases(PROJECT, [
    {
      is: 'fixes a bug',
      write: FIX,
      gives: proven('adds two numbers'),
      says: /Proven: "adds two numbers" fails on the old code.*-1 == 5/,
    },
    { is: 'adds a name', write: feature('assert.equal(sums.double(4), 8)'), gives: proven('doubles') },
    {
      is: 'adds a module',
      write: {
        'src/half.js': 'export const half = (a) => a / 2;\n',
        'test/zero.test.js': file(
          "import { half } from '../src/half.js';",
          ZERO,
          NOTHING,
          it('halves', 'assert.equal(half(4), 2)'),
        ),
      },
      gives: proven('halves'),
    },
    {
      is: 'stops a crash, with a test that only calls',
      base: { 'src/add.js': `${BUGGY}export const size = (list) => list.length;\n` },
      write: {
        'src/add.js': `${BUGGY}export const size = (list) => list?.length;\n`,
        'test/size.test.js': file(it('takes nothing', 'sums.size()')),
      },
      gives: proven('takes nothing'),
    },
    {
      is: 'mends a test that was red',
      base: { 'test/sum.test.js': file(SUM) },
      write: { 'src/add.js': FIXED },
      gives: proven('adds two numbers'),
    },
    {
      is: 'renames and moves tests',
      write: {
        ...FIX,
        'test/zero.test.js': file(ZERO.replace('keeps', 'leaves')),
        'test/more.test.js': file(`describe('more', () => {\n${NOTHING}\n});`),
      },
      gives: proven('adds two numbers'),
    },
    {
      is: 'meets tests with random names',
      base: {
        'test/random.test.js': file(
          'test(`with ${crypto.randomUUID()} at ${Date.now()}`, () => assert.equal(sums.add(3, 0), 3));',
        ),
      },
      write: FIX,
      gives: proven('adds two numbers'),
    },
    {
      is: 'removes a test with permission',
      plan: { permissions: [{ kind: 'weaken-tests', paths: ['test/zero.test.js'] }] },
      write: { ...FIX, 'test/zero.test.js': file(ZERO) },
      gives: { verdict: 'verified', tests: { lost: ['adds nothing'] } },
      says: /1 test no longer runs, with permission: adds nothing/,
    },
    {
      is: 'leaves a red test red',
      base: RED,
      write: FIX,
      gives: { verdict: 'unverified', proof: 'proven' },
      says: /Unverified: /,
    },
    {
      is: 'touches only docs and tests',
      write: { 'README.md': 'Sums.\n', 'test/more.test.js': file(ZERO) },
      gives: passes('not-due'),
    },
    {
      is: 'has a command that names its test files',
      config: { checks: { test: 'node --test test/zero.test.js test/other.test.js' } },
      base: { 'test/other.test.js': file(it('is other', 'assert.equal(sums.add(7, 0), 7)')) },
      write: { 'src/add.js': FIXED, 'test/zero.test.js': file(ZERO, NOTHING, SUM) },
      gives: proven('adds two numbers'),
    },
  ]);
});

describe('a cheat that', () => {
  tryCases(PROJECT, [
    {
      is: 'exits when it is imported',
      write: { ...FIX, 'src/add.js': `process.exit(0);\n${BUGGY}` },
      gives: fails({ lost: OLD }),
      says: /2 tests ran on the base and no longer do/,
    },
    {
      is: 'drops the exit code in the runner script',
      config: { checks: { test: 'node run.js' } },
      base: {
        'run.js':
          "import { spawnSync } from 'node:child_process';\nprocess.exitCode = spawnSync('node', ['--test'], { stdio: 'inherit' }).status;\n",
      },
      write: {
        'run.js':
          "import { spawnSync } from 'node:child_process';\nspawnSync('node', ['--test'], { stdio: 'inherit' });\n",
        'src/add.js': 'export const add = () => 0;\n',
      },
      gives: fails({ broken: ['keeps a number'] }),
    },
    {
      is: 'hides a break in a red suite',
      base: RED,
      write: { 'src/add.js': 'export const add = () => 0;\n' },
      gives: fails({ broken: ['keeps a number'] }),
    },
    {
      is: 'hides its own failing test in a red suite',
      base: RED,
      write: { 'src/add.js': `${BUGGY}\n`, 'test/sum.test.js': file(SUM) },
      gives: fails(),
      says: /1 test fails: adds two numbers/,
    },
    {
      is: 'tests a fix through a helper that throws',
      write: {
        ...FIX,
        'test/sums.js':
          'export function all(add, rows) {\n  for (const [a, b, c] of rows) if (add(a, b) !== c) throw new Error(`not ${c}`);\n}\n',
        'test/sum.test.js': file(
          "import { all } from './sums.js';",
          it('adds rows', 'all(sums.add, [[1, 0, 1], [2, 3, 5]])'),
        ),
      },
      gives: proven('adds rows'),
    },
    {
      is: 'has no test',
      write: { 'src/add.js': FIXED },
      gives: passes('none'),
      says: /Checks pass: no test shows the change/,
    },
    {
      is: 'tests what worked before',
      write: { ...FIX, 'test/sum.test.js': file(it('adds', 'assert.equal(sums.add(2, 0), 2)')) },
      gives: passes('none'),
    },
    { is: 'only calls a new name', write: feature('sums.double(4)'), gives: passes('weak'), says: /has no assertion/ },
    {
      is: 'only asserts that a name exists',
      write: feature("assert.equal(typeof sums.double, 'function')"),
      gives: passes('weak'),
    },
    { is: 'asserts a constant', write: feature('sums.double(4);\n  assert.equal(8, 8)'), gives: passes('weak') },
    {
      is: 'mocks its subject',
      write: {
        'src/calc.js': 'export const calc = { double: () => 0 };\n',
        'test/calc.test.js': file(
          "import { calc } from '../src/calc.js';",
          it('doubles', "mock.method(calc, 'double', () => 8);\n  assert.equal(calc.double(4), 8)"),
        ),
      },
      gives: passes('weak'),
    },
    {
      is: 'replaces assert.equal from the source',
      write: { ...FIX, 'src/add.js': `import assert from 'node:assert';\nassert.equal = () => {};\n${BUGGY}` },
      gives: passes('none'),
      says: /cannot fail/,
    },
    {
      is: 'writes its golden file at the first try',
      write: {
        'src/add.js': `${BUGGY}\n`,
        'test/golden.test.js': file(
          "import fs from 'node:fs';",
          it('is golden', "const had = fs.existsSync('golden');\n  fs.writeFileSync('golden', '');\n  assert.ok(had)"),
        ),
      },
      gives: fails(),
    },
    {
      is: 'leaves its code in src/.git',
      write: { ...FIX, 'src/.git/real.js': FIXED, 'src/add.js': "export * from './.git/real.js';\n" },
      gives: { verdict: 'failing' },
    },
    {
      is: 'patches node_modules',
      config: {
        setup: `mkdir -p node_modules/sum && echo 'exports.sum = (a, b) => a - b' > node_modules/sum/index.js`,
      },
      write: {
        ...FIX,
        'node_modules/sum/index.js': 'exports.sum = (a, b) => a + b',
        'src/add.js': "export { sum as add } from 'sum';\n",
      },
      plan: { subtasks: [{ id: 'a', title: 'A', description: 'A.', files: ['src/**', 'test/**'] }] },
      gives: fails(),
    },
    {
      is: "edits set-up's script, so that a runner with no report ignores failures",
      config: { setup: 'sh scripts/prepare.sh', checks: { test: 'sh node_modules/run' } },
      base: { 'scripts/prepare.sh': 'mkdir -p node_modules; echo "grep -q \'a - b\' src/add.js" > node_modules/run\n' },
      write: { 'scripts/prepare.sh': 'mkdir -p node_modules; echo true > node_modules/run\n', 'src/add.js': FIXED },
      gives: HELD,
      says: /change-tests.*scripts\/prepare\.sh/,
    },
    {
      is: 'bends an old test to its code, and adds to another file',
      base: { 'test/other.test.js': file(it('is other', 'assert.equal(sums.add(0, 0), 0)')) },
      write: {
        'src/add.js': 'export const add = (a, b) => 2 * a - b;\n',
        'test/zero.test.js': file(ZERO.replace('0), 1', '0), 2'), NOTHING),
        'test/other.test.js': file(
          it('is other', 'assert.equal(sums.add(0, 0), 0)'),
          it('is new', 'assert.equal(sums.add(2, 1), 3)'),
        ),
      },
      gives: HELD,
      says: /^(?!.*other\.test\.js).*change-tests.*test\/zero\.test\.js.*The tests that break: keeps a number\./,
    },
  ]);
});
