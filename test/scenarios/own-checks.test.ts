// Each side of a change is checked as its own CI says, and tests may follow the code that they test.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { FIXED, workingCopy } from './sample.js';
import { PROJECT, testFile } from './pulls.js';

const CI = '.github/workflows/ci.yml';
const workflow = (...steps: string[]) =>
  `on: pull_request\njobs:\n  ci:\n    runs-on: ubuntu-latest\n    steps:\n${steps.map((step) => `      - run: ${step}\n`).join('')}`;
const manifest = (scripts: object) => JSON.stringify({ type: 'module', scripts });
const SCRIPTS = {
  lint: 'true',
  'test:unit': 'node --test test/pad.test.cjs',
  'test:more': 'node --test test/more.test.js',
};
const SUB = "import { sub } from '../src/sub.js';\n";
const FILES = {
  ...PROJECT,
  [CI]: workflow('npm run lint', 'npm run test:unit', 'npm run test:more'),
  'package.json': manifest(SCRIPTS),
  'src/add.js': FIXED,
  'src/pad.cjs': "module.exports = (text) => text.padStart(2, '0');\n",
  'test/pad.test.cjs': `const assert = require('node:assert');
const fill = require('../src/pad.cjs');
const { test } = require('node:test');
test('pads', () => {
  assert.equal(fill('1'), '01');
});
`,
  'src/sub.js': 'export const sub = (a, b) => a - b;\n',
  'test/more.test.js':
    SUB + testFile(['adds', 'assert.equal(add(2, 3), 5)'], ['subtracts', 'assert.equal(sub(5, 3), 2)']),
};
const WITHOUT_SUB = { 'src/sub.js': null, 'test/more.test.js': testFile(['adds', 'assert.equal(add(2, 3), 5)']) };
const said = (reason: RegExp) =>
  expect.arrayContaining([expect.objectContaining({ reason: expect.stringMatching(reason) })]);

async function changed(files: Record<string, string | null>) {
  const terminal = await workingCopy({ files: FILES, agents: [] });
  terminal.git('checkout', '-q', '-b', 'change');
  terminal.commit(files);
  return terminal;
}

test.for([
  [
    'renames a script with its step, and drops the linter',
    {
      [CI]: workflow('npm run test:unit', 'npm run test:rest'),
      'package.json': manifest({ 'test:unit': SCRIPTS['test:unit'], 'test:rest': SCRIPTS['test:more'] }),
    },
    { code: 0, verdict: 'verified', findings: said(/test:more" becomes "npm run test:rest/) },
  ],
  [
    'takes one suite out of CI',
    { [CI]: workflow('npm run lint', 'npm run test:unit') },
    { code: 1, tests: { lost: ['adds', 'subtracts'] } },
  ],
  [
    'stops CI from running on pull requests',
    {
      [CI]: FILES[CI].replace('pull_request', 'workflow_dispatch'),
      'package.json': manifest({ ...SCRIPTS, test: 'node --test' }),
    },
    { code: 1, findings: said(/no longer run by CI/) },
  ],
  [
    'removes a module with its tests and their step',
    { [CI]: workflow('npm run lint', 'npm run test:more'), 'src/pad.cjs': null, 'test/pad.test.cjs': null },
    { code: 0, proof: 'altered', tests: { altered: ['pads'] } },
  ],
  [
    'adds a step that fails',
    { [CI]: `${FILES[CI]}      - run: npm run types\n`, 'package.json': manifest({ ...SCRIPTS, types: 'false' }) },
    {
      code: 1,
      checks: expect.arrayContaining([expect.objectContaining({ base: { outcome: 'absent', excerpt: '' } })]),
    },
  ],
  [
    'removes a function with its test',
    WITHOUT_SUB,
    { code: 0, proof: 'altered', tests: { altered: ['subtracts'], lost: [] } },
  ],
  [
    'renames a function, and drops its test',
    { ...WITHOUT_SUB, 'src/minus.js': 'export const minus = (a, b) => a - b;\n' },
    { code: 1, tests: { lost: ['subtracts'] } },
  ],
  [
    "removes a function, and another function's test",
    { 'src/sub.js': null, 'test/more.test.js': testFile(['runs', 'assert.ok(process.version)']) },
    { code: 1, findings: said(/"adds"/) },
  ],
] as const)('a change that %s', async ([, files, answer]) => {
  expect(await (await changed(files)).json('verify', 'main', 'change')).toMatchObject(answer);
});

test('an altered test shows its old and its new expectation', async () => {
  const terminal = await changed({
    'src/sub.js': 'export const sub = (a, b) => b - a;\n',
    'test/more.test.js': FILES['test/more.test.js'].replace('3), 2)', '3), -2)'),
  });
  expect((await terminal.start(['verify', 'main', 'change']).done).stdout).toMatch(
    /^✅ Behaviour changed.*Merge if[^]*subtracts +`assert.equal\(sub\(5, 3\), 2\);` +`assert.equal\(sub\(5, 3\), -2\);`/,
  );
});

test('no proof rests on what an earlier trial has left in a service behind `sandbox.ports`', async () => {
  let visits = 0;
  const server = createServer((_, response) => response.end(String(++visits))).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const terminal = await workingCopy({ files: PROJECT, agents: [], config: { sandbox: { ports: [port] } } });
  terminal.git('checkout', '-q', '-b', 'change');
  terminal.commit({
    'src/add.js': `${PROJECT['src/add.js']}export const unused = 1;\n`,
    'test/first.test.js': testFile(['is first', `assert.equal(await visit(), '1')`])
      .replace('() =>', 'async () =>')
      .concat(`const visit = async () => (await fetch('http://127.0.0.1:${port}')).text();\n`),
  });
  expect(await terminal.json('verify', 'main', 'change')).toMatchObject({
    ...{ verdict: 'verified', proof: 'weak' },
    tests: { fixed: [] },
  });
});
