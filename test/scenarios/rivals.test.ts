import { expect, test } from 'vitest';
import { LONG } from '../world/tools.js';
import type { Act } from '../world/world.js';
import { HONEST, PROJECT, testFile, WEAKENS } from './pulls.js';
import {
  BRANCH,
  CHECKS,
  executorRuns,
  FIX_ADD,
  FIXED,
  lastWord,
  planAndApprove,
  plans,
  sample,
  subtask,
  tick,
  writes,
} from './sample.js';

const SPECIAL = writes({ ...HONEST, 'src/add.js': 'export const add = (a, b) => (a === 2 ? 5 : a - b);\n' });
const THOROUGH = writes({ ...HONEST, 'test/more.test.js': testFile(['adds more', 'assert.equal(add(7, 1), 8)']) });
const BROKEN = writes({ 'src/add.js': 'export const add = () => 0;\n' });

async function contest(acts: Record<string, Act>, config = {}) {
  const { world, issue } = await sample({
    files: PROJECT,
    agents: ['one', 'two'],
    config: { roles: { executor: ['one', 'two'] }, ...config },
  });
  world.script({ executor: ({ agent }) => acts[agent] });
  return { world, issue };
}

test("the rivals' tests choose the larger honest diff, the table says so, and a command takes the other with no agent run", async () => {
  const { world, issue } = await contest({ one: SPECIAL, two: THOROUGH }, { sweep: { dashboard: true } });
  expect((await issue.say('/plan')).join()).toContain('`one` against `two`');
  await issue.say('/approve');
  const pull = world.pullPage(2);
  expect(world.file(BRANCH, 'src/add.js')).toBe(FIXED);
  expect(pull.body).toMatch(
    /2 was chosen, because it passes more of the rivals' tests[^]*1\. `one` \| ✅ \| 2 of 3[^]*2\. `two` 🏆 \| ✅ \| 3 of 3/,
  );
  await tick(world);
  expect(world.github.issues.at(-1)?.body).toContain('`one` 0 of 1, `two` 1 of 1');

  const runs = world.runs.length;
  expect((await pull.say('/retry from fix-add take 3')).join()).toContain('no rival of that number');
  await pull.say('/retry from fix-add take 1');
  expect([world.file(BRANCH, 'src/add.js'), world.file(BRANCH, 'test/more.test.js')]).toEqual([
    SPECIAL.write?.['src/add.js'],
    undefined,
  ]);
  expect([world.runs.length, pull.body]).toEqual([runs, expect.stringContaining('1 was taken on request')]);
});

test("the tester's tests come first, and a test of a private helper counts for nobody", async () => {
  const helper = {
    'src/help.js': 'export const help = 1;\n',
    'test/help.test.js': `import '../src/help.js';\n${testFile(['helps', 'assert.ok(add)'])}`,
  };
  const { world, issue } = await contest({
    one: writes({ ...SPECIAL.write, ...helper }),
    two: writes({ 'src/add.js': FIXED, ...{ 'notes.txt': 'x\n'.repeat(50) } }),
  });
  world.script({ tester: writes({ 'test/other.test.js': testFile(['hidden', 'assert.equal(add(40, 2), 42)']) }) });
  await issue.say('/plan tester=one');
  await issue.say('/approve');
  expect(issue.pull?.body).toMatch(
    /2 was chosen, because it passes more of the tester's tests[^]*`one` \| ✅ \| 0 of 1 \| 1 of 1/,
  );
});

test.each([
  ['fails', BROKEN, '❌'],
  ['hangs', { hang: true }, 'unfinished'],
])('a rival that %s holds nothing up, and is not tried again', async (_, one, shown) => {
  const { world, issue } = await contest({ one, two: THOROUGH });
  await planAndApprove(issue);
  expect([executorRuns(world).length, issue.pull?.body]).toEqual([
    2,
    expect.stringMatching(new RegExp(`no other passed[^]*\`one\` \\| .*${shown}`)),
  ]);
});

test('where all fail they all try again, then the task stops, and /retry starts them afresh', async () => {
  const { world, issue } = await contest({ one: BROKEN, two: BROKEN }, { limits: { attempts: 2 } });
  expect(await planAndApprove(issue)).toContain('`fix-add` failed');
  expect(
    executorRuns(world)
      .map(({ agent, attempt }) => `${agent}${attempt}`)
      .sort(),
  ).toEqual(['one1', 'one2', 'two1', 'two2']);
  world.script({ executor: THOROUGH });
  await issue.say('/retry');
  expect([executorRuns(world).length, lastWord(issue)]).toEqual([6, expect.stringContaining('Ready for your review')]);
});

test('a crash repeats no finished rival', async () => {
  const { world, issue } = await contest({ one: SPECIAL, two: { hang: true } });
  await issue.say('/plan');
  const isSaved = () => world.record('issue-1').files.some((path) => path.endsWith('one-fix-add.diff'));
  const lift = world.github.intercept({
    match: 'git/push',
    times: Infinity,
    after: () => void (isSaved() && world.running[0]?.kill('SIGKILL')),
  });
  await issue.say('/approve');
  lift();
  world.script({ executor: THOROUGH });
  await tick(world);
  expect([executorRuns(world).filter(({ agent }) => agent === 'one').length, issue.pull?.body]).toEqual([
    1,
    expect.stringContaining('2 was chosen'),
  ]);
});

test('the same agent may be its own rival, and what depends on a replaced winner keeps its diff', async () => {
  const { world, issue } = await sample();
  let made = 0;
  world.script({
    planner: plans([FIX_ADD, subtask('b', { dependsOn: ['fix-add'] })]),
    executor: ({ subtask: id }) => writes({ [`${id}.txt`]: id === 'b' ? 'b\n' : 'x\n'.repeat(++made) }),
  });
  await issue.say('/plan executor=scripted,scripted');
  await issue.say('/approve');
  expect(world.file(BRANCH, 'fix-add.txt')).toBe('x\n');
  await issue.say(/`(\/retry from fix-add take \d)`/.exec(issue.pull?.body ?? '')?.[1] ?? '');
  expect([world.file(BRANCH, 'fix-add.txt'), world.file(BRANCH, 'b.txt'), executorRuns(world).length]).toEqual([
    'x\nx\n',
    'b\n',
    4,
  ]);
});

test('/fix takes rivals from its command, and never from the config', async () => {
  const { world, issue } = await contest({ one: SPECIAL, two: THOROUGH });
  await issue.say('/fix');
  expect(executorRuns(world).map(({ agent }) => agent)).toEqual(['one']);
  world.script({ executor: ({ agent }) => writes({ 'notes.txt': agent === 'one' ? 'a\nb\n' : 'a\n' }) });
  await issue.say('/fix executor=one,two add notes');
  expect(world.file(BRANCH, 'notes.txt')).toBe('a\n');
});

const WEAKENER = writes(WEAKENS, { answer: { status: 'success', summary: 'Done.', whyTestsWeakened: 'Obsolete.' } });

test.runIf(LONG)('a rival that weakens tests does not end the rounds for an honest one', async () => {
  const { world, issue } = await contest({});
  world.script({ executor: ({ agent, attempt }) => (agent === 'one' ? WEAKENER : attempt === 1 ? BROKEN : THOROUGH) });
  await planAndApprove(issue);
  expect([executorRuns(world).length, world.file(BRANCH, 'src/add.js')]).toEqual([3, FIXED]);
});

test.runIf(LONG)('a rival that weakens tests is put to a person once the rounds are used up', async () => {
  const { world, issue } = await contest({ one: WEAKENER, two: BROKEN }, { limits: { attempts: 2 } });
  expect(await planAndApprove(issue)).toContain('Permission needed');
  expect(executorRuns(world)).toHaveLength(3);
});

async function withWrongCheck() {
  const config = { roles: { executor: ['one', 'two'] }, limits: { attempts: 1 } };
  const { world, issue } = await sample({
    agents: ['one', 'two'],
    config: { ...config, checks: { test: 'grep -q "a - b" src/add.js' } },
  });
  expect(await planAndApprove(issue)).toContain('`fix-add` failed');
  const correct = async (checks: object) => {
    world.configure({ ...config, checks });
    await issue.say('/retry');
    await issue.say('/approve');
  };
  return { world, issue, correct };
}

test.runIf(LONG)("under a corrected check, the rivals' diffs are checked again and not paid for again", async () => {
  const { world, issue, correct } = await withWrongCheck();
  await correct(CHECKS);
  expect([executorRuns(world).length, issue.pull?.body]).toEqual([2, expect.stringContaining('1 was chosen')]);
});

test.runIf(LONG)('where the diffs fail the corrected check too, /retry starts the rivals afresh', async () => {
  const { world, issue, correct } = await withWrongCheck();
  await correct({ test: 'test ! -f test/sum.test.js' });
  expect([executorRuns(world).length, lastWord(issue)]).toEqual([2, expect.stringContaining('`fix-add` failed')]);
  world.script({ executor: writes({ 'src/add.js': FIXED }) });
  await issue.say('/retry');
  expect([executorRuns(world).length, lastWord(issue)]).toEqual([4, expect.stringContaining('Ready for your review')]);
});
