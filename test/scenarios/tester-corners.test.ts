import { expect, test } from 'vitest';
import { hasBubblewrap, hasGo } from '../world/tools.js';
import { evidenceOn, HONEST, openPull, PROJECT, testFile, withPull } from './pulls.js';
import { withCli } from './real-agents.js';
import {
  BRANCH,
  executorRuns,
  FIXED,
  lastWord,
  planAndApprove,
  rolesOf,
  sample,
  SUCCESS,
  tick,
  writes,
} from './sample.js';
import { OTHER_INPUTS, SPECIAL, TESTER, withTester } from './testers.js';

const goTest = (name: string, call: string, want: number) =>
  `package sums\n\nimport "testing"\n\nfunc ${name}(t *testing.T) {\n\tif got := ${call}; got != ${want} {\n\t\tt.Fatalf("got %d", got)\n\t}\n}\n`;
const goCode = (...functions: string[]) => `package sums\n\n${functions.map((each) => `func ${each}\n`).join('\n')}`;
const [ADD, ZERO] = ['Add(a, b int) int { return a + b }', 'zero() int { return 0 }'];

test.skipIf(!hasGo).each([
  [
    'tests a new function too, under the same name and another',
    {
      'sums.go': goCode(ADD, ZERO, 'Mul(a, b int) int { return a * b }'),
      'mul_test.go': goTest('TestMine', 'Mul(2, 3)', 6),
      'add_test.go': goTest('TestTheirs', 'Add(2, 3)', 5),
    },
    'Mul(21, 2)',
  ],
  [
    'renames what an old test calls',
    { 'sums.go': goCode(ADD, 'none() int { return 0 }'), 'zero_test.go': goTest('TestZero', 'none()', 0) },
    'Add(40, 2)',
  ],
])("only the tester's tests count in a Go package where the change %s", async (_, change, call) => {
  const { world, pull } = await withPull(change, {
    config: { checks: { test: 'go test ./...' }, crossRuns: false },
    files: {
      'go.mod': 'module example.com/sums\n\ngo 1.21\n',
      'sums.go': goCode(ADD.replace('+', '-'), ZERO),
      'zero_test.go': goTest('TestZero', 'zero()', 0),
    },
  });
  world.script({ tester: writes({ 'other_test.go': goTest('TestTheirs', call, 42) }) });
  await pull.say('/review tester=scripted');
  expect(evidenceOn(pull)).toMatch(/: agrees\..* 1 test fails on the old code/);
});

test('a tester that a stop kept from running runs when the work goes on', async () => {
  const mcp = { docs: { url: 'http://127.0.0.1:9/mcp', keyVariable: 'DOCS_TOKEN' } };
  const { world, issue } = await sample({ files: PROJECT, config: { mcp } });
  world.script({ executor: writes(SPECIAL), tester: TESTER });
  expect((await issue.say('/fix tester=scripted')).join()).toContain('has no key');
  world.configure({});
  await issue.say('/retry');
  expect(issue.pull?.body).toContain('an independent test disagrees');
});

test('a tester that has really failed is not paid for again', async () => {
  const { world, issue } = await sample({ files: PROJECT, config: { limits: { attempts: 1 } } });
  world.script({ executor: writes(HONEST), tester: { exit: 1 } });
  await issue.say('/fix tester=scripted');
  await issue.say('/retry');
  expect(rolesOf(world).sort()).toEqual(['executor', 'tester']);
});

const AN_HOUR = { status: 429, headers: { 'retry-after': '3600' } };
const WRITES_TESTS = ({ turn }: { turn: number }) =>
  turn === 0
    ? { write: { path: 'test/other.test.js', content: OTHER_INPUTS['test/other.test.js'] } }
    : { json: SUCCESS };
const CLAUDE_TESTS = { files: PROJECT, roles: { executor: 'scripted', tester: 'claude' } };

test.skipIf(!hasBubblewrap)("a tester's busy vendor pauses the task once the executors' work is pushed", async () => {
  const { world, issue, model } = await withCli('claude', [AN_HOUR], CLAUDE_TESTS);
  world.script({ executor: writes(HONEST) });
  expect(await planAndApprove(issue)).toContain('Paused until the vendor is ready');
  expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);

  model.script = WRITES_TESTS;
  world.tamper('issue-1', 'events.jsonl', (text) =>
    text.replace(/"until":"[^"]*"/g, '"until":"2020-01-01T00:00:00.000Z"'),
  );
  await tick(world);
  expect([executorRuns(world).length, issue.pull?.body]).toEqual([1, expect.stringContaining(': agrees.')]);
});

test.skipIf(!hasBubblewrap)('a /review does not wait for its tester', async () => {
  const { world } = await withCli('claude', [AN_HOUR], CLAUDE_TESTS);
  const pull = openPull(world, HONEST);
  await pull.say('/review');
  expect(evidenceOn(pull)).toMatch(/Proven[^]*: none\. The agent's vendor is busy/);
});

test.skipIf(!hasBubblewrap)(
  'finished work is delivered without a tester that the budget cut short, and /retry asks it again',
  async () => {
    const { world, issue, config } = await withCli('claude', WRITES_TESTS, { ...CLAUDE_TESTS, limits: { tokens: 1 } });
    world.script({ executor: writes(HONEST) });
    await planAndApprove(issue);
    expect(issue.pull?.body).toContain(': none. The budget is spent.');

    world.configure({ ...config, limits: {} });
    await issue.say('/retry');
    expect([executorRuns(world).length, issue.pull?.body, lastWord(issue)]).toEqual([
      1,
      expect.stringContaining(': agrees.'),
      expect.stringContaining('Ready for your review'),
    ]);
  },
);

const OLD: [string, string] = ['adds zero', 'assert.equal(add(1, 0), 1)'];

test('an assertion that the tester adds to an old test counts', async () => {
  const tester = writes({ 'test/zero.test.js': testFile([OLD[0], `${OLD[1]}; assert.equal(add(40, 2), 42)`]) });
  const { issue } = await withTester(SPECIAL, tester);
  await planAndApprove(issue);
  expect(issue.pull?.body).toMatch(/an independent test disagrees[^]*1 of 1 still fails: `adds zero`/);
});

test('in a file that loads only on the new code, an old test counts if the tester has changed it', async () => {
  const untouched: [string, string] = ['is there', 'assert.ok(add)'];
  const { world, pull } = await withPull(
    { 'src/two.js': 'export const two = 3;\n' },
    { files: { 'test/zero.test.js': testFile(OLD, untouched) } },
  );
  const tests = testFile([OLD[0], 'assert.equal(add(two, 0), 2)'], untouched);
  world.script({ tester: writes({ 'test/zero.test.js': `import { two } from '../src/two.js';\n${tests}` }) });
  await pull.say('/review tester=scripted');
  expect(evidenceOn(pull)).toContain('1 of 1 still fails: `adds zero`');
});

test("a test that already fails in the base's own suite is not the tester's", async () => {
  const red: [string, string] = ['adds', 'assert.equal(add(2, 3), 5)'];
  const { world, pull } = await withPull({ 'src/add.js': FIXED }, { files: { 'test/zero.test.js': testFile(red) } });
  world.script({ tester: writes({ 'test/zero.test.js': testFile(red, OLD) }) });
  await pull.say('/review tester=scripted');
  expect(evidenceOn(pull)).toContain(': none.');
});

test("a link to our pull request does not show an executor the tester's tests, and a bare `tests=show` does", async () => {
  const { world, issue } = await withTester(SPECIAL);
  await planAndApprove(issue);
  issue.comment('The attempt is in #2.');
  world.script({ executor: () => writes({ 'notes.md': String(world.runs.length) }) });
  await issue.say('/revise it is not general enough');
  await issue.say('/revise tests=show');
  expect(executorRuns(world).map(({ briefing }) => briefing.includes('add(40, 2)'))).toEqual([false, false, true]);
});

test("the tester of a /fix on someone else's pull request is shown no comment", async () => {
  const { world, pull } = await withPull(SPECIAL);
  pull.comment('It reads `a === 2 ? 5`.');
  world.script({ executor: writes(HONEST), tester: TESTER });
  await pull.say('/fix tester=scripted make it general');
  const heard = world.runs.map(({ role, briefing }) => [role, briefing.includes('It reads')]);
  expect(Object.fromEntries(heard)).toEqual({ executor: true, tester: false });
});

test("a /fix that was cancelled has no tester's tests to hand over, and stays open", async () => {
  const { world, issue } = await withTester(HONEST);
  world.script({ executor: { answer: { status: 'blocked', summary: 'I cannot.' } } });
  await issue.say('/fix tester=scripted');
  await issue.say('/cancel');
  expect((await issue.say('/revise tests=show make them pass')).join()).not.toContain('The record holds no');
  world.script({ executor: writes(HONEST) });
  await issue.say('/retry');
  expect(issue.pull?.state).toBe('open');
});
