import { expect, test } from 'vitest';
import { service } from '../world/service.js';
import type { Act, WorldOptions } from '../world/world.js';
import {
  attemptsOf,
  BRANCH,
  executorRuns,
  FIX_ADD,
  FIXED,
  gate,
  lastWord,
  planAndApprove,
  plans,
  rolesOf,
  sample,
  subjectsOn,
  subtask,
  writes,
} from './sample.js';

const testFile = (title: string, from: string, assertion: string) =>
  `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport * as code from '../src/${from}.js';\n\ntest('${title}', () => {\n  assert.equal(${assertion});\n});\n`;
const SUM = { 'test/sum.test.js': testFile('adds', 'add', 'code.add(2, 3), 5') };
const FIXES = writes({ 'src/add.js': FIXED, ...SUM });
/** The new tests were tried on the old code. They prove nothing here, since every run calls the service that counts it. */
const TRIED = /^### ✅ Checks pass: the proof is weak, as all runs share one service/;
const FIX = { ...FIX_ADD, kind: 'fix' };

/** A project that tells a service of each set-up, and of each run of the suite with the test files that it finds. */
async function counted(options: WorldOptions = {}, hold?: (call: string) => unknown) {
  const { call, calls, port } = await service(hold);
  const { world, issue } = await sample({
    files: { 'test/zero.test.js': testFile('keeps', 'add', 'code.add(1, 0), 1'), ...options.files },
    config: {
      setup: call('setup'),
      checks: { test: `${call('$(ls test | cut -d. -f1 | paste -sd+)')}; node --test` },
      sandbox: { ports: [port] },
      ...(options.config as object),
    },
  });
  world.script({ planner: plans([FIX]), executor: FIXES });
  const wholeRuns = () => calls.filter((name) => name.includes('zero'));
  return { world, issue, calls, wholeRuns };
}

test('one subtask costs the suite on the base and on the change, and a revision costs it once', async () => {
  const { world, issue, calls, wholeRuns } = await counted();
  await planAndApprove(issue);

  // Planning and the work are on two machines, and each sets up the base. The new test runs on the old code, as the
  // canary, with marks and with a fault.
  expect(calls).toEqual(['setup', 'zero', 'setup', 'setup', 'sum+zero', 'sum', 'sum', 'sum', 'sum']);
  expect(issue.pull?.body).toMatch(TRIED);
  expect(issue.pull?.statuses).toMatchObject([{ state: 'success' }]);
  expect(world.jobs.at(-1)?.outputs).toMatchObject({ verdict: 'verified', proof: 'weak' });
  expect(subjectsOn(world).at(-1)).toBe("docs: add the task's journals");

  world.script({ executor: writes({ 'src/add.js': `// Adds.\n${FIXED}` }) });
  await issue.say('/revise add a comment');
  expect([wholeRuns().length, issue.pull?.body]).toEqual([3, expect.stringMatching(TRIED)]);
});

test('reports are files of the record, and events hold no name of a test that merely passes', async () => {
  const many = Array.from({ length: 300 }, (_, at) => `test('case ${at} of many', () => {});`).join('\n');
  const { world, issue } = await counted({
    files: { 'test/many.test.js': `import { test } from 'node:test';\n${many}\n` },
  });
  await planAndApprove(issue);

  const record = world.record('issue-1');
  expect(record.read('events.jsonl')).not.toContain('case 150 of many');
  const { result } = record.events.find(({ type }) => type === 'checked') as { result: { tests: { file: string } } };
  expect(result.tests).toMatchObject({ passed: 301, failed: 0 });
  expect(record.read(result.tests.file)).toContain('case 150 of many');
});

const feature = (id: string, value: number): Act =>
  writes({
    [`src/${id}.js`]: `export const value = () => ${value};\n`,
    [`test/${id}.test.js`]: testFile(id, id, 'code.value(), 7'),
  });
const FEATURES = ['a', 'b', 'c'].map((id) =>
  subtask(id, { kind: 'feat', files: [`src/${id}.js`, `test/${id}.test.js`] }),
);

/** Lets no first attempt end before all three have begun. */
function together(act: (subtask: string, attempt: number) => Act) {
  const all = gate();
  let begun = 0;
  return async ({ subtask: id = '', attempt }: { subtask?: string; attempt: number }) => {
    if ((begun += 1) === FEATURES.length) all.open();
    await all.opened;
    return act(id, attempt);
  };
}

test('subtasks that finish together are checked together, and keep a commit each', async () => {
  const { world, issue, wholeRuns } = await counted();
  world.script({ planner: plans(FEATURES), executor: together((id) => feature(id, 7)) });
  await issue.say('/plan');
  // An attempt waits for the others half as long as the checks took, and a minute at most.
  world.tamper('issue-1', 'events.jsonl', (text) => text.replace(/("type":"checked".*?"ms":)\d+/, '$1120000'));
  await issue.say('/approve');

  expect(wholeRuns()).toEqual(['zero', 'a+b+c+zero']);
  expect([subjectsOn(world).length, issue.pull?.body]).toEqual([4, expect.stringMatching(TRIED)]);
});

test('if that fails they are taken apart, and only the one at fault tries again, told which test failed', async () => {
  const { world, issue } = await counted();
  world.script({
    planner: plans(FEATURES),
    executor: together((id, attempt) => feature(id, id === 'b' && attempt === 1 ? 0 : 7)),
  });
  await planAndApprove(issue);

  expect(attemptsOf(world).sort()).toEqual(['a1', 'b1', 'b2', 'c1']);
  expect(executorRuns(world).at(-1)?.briefing).toMatch(/Kind: test\.[^]*- 1 test fails: b\n/);
  expect(issue.pull?.body).toMatch(TRIED);
});

test('in a slow suite only the last subtask runs all tests, and mends what an earlier one broke unseen', async () => {
  const hidden = `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { readdirSync } from 'node:fs';\nimport '../src/add.js';\n
const has = (name) => readdirSync('src').includes(name + '.js');
test('is slow', (_, done) => { setTimeout(done, has('a') ? 0 : 10_000); });
test('has no a without b', () => { assert.equal(has('a'), has('mended')); });\n`;
  const { world, issue, calls } = await counted({ files: { 'test/slow.test.js': hidden } });
  const [a, b] = FEATURES;
  world.script({
    planner: plans([{ ...a }, { ...b, dependsOn: ['a'] }]),
    executor: ({ subtask: id = '', attempt }) =>
      attempt === 1 ? feature(id, 7) : { ...feature(id, 7), shell: 'echo "export {};" > src/mended.js' },
  });
  await planAndApprove(issue);

  expect(calls.filter((name) => name.includes('zero'))).toEqual([
    'slow+zero',
    ...Array<string>(3).fill('a+b+slow+zero'),
  ]);
  expect(attemptsOf(world)).toEqual(['a1', 'b1', 'b2']);
  expect(executorRuns(world).at(-1)?.briefing).toContain('has no a without b');
  expect(issue.pull?.body).toMatch(TRIED);
});

test.each<[string, Act, RegExp]>([
  ['adds one', writes(SUM), TRIED],
  ['adds none', writes({}), /^### ✅ Checks pass: no test shows the change/],
  ['is blocked', { answer: { status: 'blocked', summary: 'No way.' } }, /^### ✅ Checks pass/],
  [
    'breaks the checks',
    writes({ 'test/sum.test.js': testFile('adds', 'add', 'code.add(2, 3), 6') }),
    /^### ✅ Checks pass/,
  ],
])('a fix with no test gets one turn to add one, and lands when that turn %s', async (_, second, heading) => {
  const { world, issue } = await counted();
  world.script({ executor: ({ attempt }) => (attempt === 1 ? writes({ 'src/add.js': FIXED }) : second) });
  await planAndApprove(issue);

  expect(attemptsOf(world)).toEqual(['fix-add1', 'fix-add2']);
  expect(executorRuns(world)[1]?.briefing).toMatch(/Add a test[^]*already in the working directory/);
  expect([world.file(BRANCH, 'src/add.js'), subjectsOn(world).length]).toEqual([FIXED, 2]);
  expect(issue.pull?.body).toMatch(heading);
  expect(rolesOf(world).filter((role) => role === 'reviewer')).toHaveLength(1);
});

const REFACTORED = 'export function add(a, b) {\n  const result = a - b;\n  return result;\n}\n';

test.each([
  ['is a refactoring that keeps behaviour', { kind: 'refactor' }, REFACTORED, {}, /^### ✅ Behaviour kept/],
  ['has no attempt left', {}, FIXED, { limits: { attempts: 1 } }, /^### ✅ Checks pass/],
])('a subtask that %s gets no such turn', async (_, more, code, config, heading) => {
  const { world, issue } = await counted({ config });
  world.script({ planner: plans([{ ...FIX, ...more }]), executor: writes({ 'src/add.js': code }) });
  await planAndApprove(issue);
  expect([executorRuns(world).length, issue.pull?.body]).toEqual([1, expect.stringMatching(heading)]);
});

test('a failure on the delivered code stays in the evidence when a later run passes', async () => {
  let isUp = false;
  const { call, port } = await service(() => (isUp ? undefined : Promise.reject(new Error('down'))));
  const check = `test ! -e broken || { echo 'the service is down'; ${call('test')}; }`;
  const { world, issue } = await sample({ config: { checks: { test: check }, sandbox: { ports: [port] } } });
  await planAndApprove(issue);
  world.push(BRANCH, { broken: '' });
  await issue.say('/retry');
  expect(lastWord(issue)).toContain('the result is failing');

  isUp = true;
  await issue.say('/retry');
  expect(issue.pull?.body).toMatch(/flaky: failed, then passed[^]*`test` on the head:\s+```\w*\s+the service is down/);
});

test("a test's name stays text, also in the commit status", async () => {
  const { world, issue } = await counted({ config: { checks: { test: 'node --test' } } });
  world.script({
    executor: writes({
      'src/add.js': FIXED,
      'test/sum.test.js': testFile('🐛 @octocat fixes #9 <b>', 'add', 'code.add(2, 3), 5'),
    }),
  });
  await planAndApprove(issue);

  expect(issue.pull?.statuses[0]?.description).toMatch(/^Proven: " +@octocat fixes #9 <b>"/);
  expect(issue.pull?.body.split('\n')[0]).not.toMatch(/ @octocat|fixes #9|[^\\]<b>/);
});
