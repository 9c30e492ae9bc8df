import { expect, test } from 'vitest';
import { service } from '../world/service.js';
import { BREAKS, testFile } from './pulls.js';
import { GREEN, issuesOf, withRecipe } from './recipes.js';
import { executorRuns, planAndApprove, plans, subtask, tick, workingCopy, writes } from './sample.js';

test('a flaky test is counted before and after, a longer sleep is refused, and its issue closes once it is steady', async () => {
  let asked = 0;
  const { port } = await service(() => ((asked += 1) % 2 ? undefined : Promise.reject(new Error('Unlucky'))));
  const flaky = (wait = '') =>
    testFile([
      'is lucky',
      `${wait}return fetch('http://127.0.0.1:${port}').then(({ status }) => assert.equal(status, 200))`,
    ]);
  const world = await withRecipe(
    { use: 'flaky-tests', mode: 'auto' },
    { 'test/luck.test.js': flaky(), 'test/zero.test.js': null, 'test/sum.test.js': null },
    { sandbox: { ports: [port] } },
  );
  world.script({
    planner: plans([subtask('steady')], { permissions: [{ kind: 'change-tests', paths: ['test/**'] }] }),
    executor: ({ attempt }) =>
      writes({
        'test/luck.test.js': flaky(attempt === 1 ? 'setTimeout(() => {}, 50);\n  ' : '').replace(
          /fetch\(.*?\)/,
          'Promise.resolve({ status: 200 + add(0, 0) })',
        ),
      }),
  });
  await tick(world);
  const [issue] = issuesOf(world);
  expect([issue.title, issue.body]).toEqual([
    'Flaky test: is lucky',
    expect.stringContaining('failed in 15 of 30 runs'),
  ]);
  expect(executorRuns(world)[1]?.briefing).toContain('the change waits longer');
  expect(issue.pull?.body).toMatch(/^### ✅ Steady: is lucky failed in 5 of \d+ runs before, and in 0 of 10 now/);

  // Had it been this rare, the usual 30 runs would not show that a person has mended it.
  const longAgo = (text: string) => text.replace(/"at":"\d{4}/g, '"at":"2000').replace(/"runs":\d+/, '"runs":50');
  world.tamper('chore-flaky-tests', 'events.jsonl', longAgo);
  world.push('main', { 'test/luck.test.js': world.file(issue.pull.head, 'test/luck.test.js') });
  await tick(world);
  expect(issue.state).toBe('closed');
});

const SIGN = 'export function sign(x) {\n  if (x > 0) return 1;\n  if (x < 0) return -1;\n  return 0;\n}\n';
const signTest = (...cases: string[]) =>
  testFile(...cases.map((each): [string, string] => [each, `assert.equal(${each})`])).replace(
    /\{ add \}.*add/,
    "{ sign } from '../src/sign",
  );

const READS_SIGN = `import { readFileSync } from 'node:fs';\n${testFile(['is as written', "assert.ok(readFileSync('src/sign.js', 'utf8').includes('if (x < 0) return -1;'))"])}`;

test('missing-tests plans tests alone, and shows the faults that they catch', async () => {
  const world = await withRecipe(
    { use: 'missing-tests', mode: 'auto' },
    { 'test/sign.test.js': signTest('sign(5), 1') },
  );
  for (const version of [1, 2, 3]) world.push('main', { 'src/sign.js': `${SIGN}// ${version}\n` });
  const more = { 'test/more.test.js': signTest('sign(-5), -1', 'sign(0), 0') };
  world.script({
    planner: plans([subtask('test-sign')]),
    executor: ({ attempt }) =>
      writes({
        ...(attempt === 2 ? { 'test/more.test.js': READS_SIGN } : more),
        'src/sign.js': attempt === 1 ? SIGN.replace('return 0', 'return x') : `${SIGN}// 3\n`,
      }),
  });
  await tick(world);
  const [issue] = issuesOf(world);
  expect(issue.body).toMatch(/`src\/sign.js` was changed by 3[^]*```diff\n- [^]*No test runs these lines: 3 to 4/);
  expect(executorRuns(world)[1]?.briefing).toContain('only tests may be added');
  expect(executorRuns(world)[2]?.briefing).toContain("is as written only reads the source's text");
  expect(issue.pull?.body).toMatch(/^### ✅ Faults caught: the new tests catch (\d) of \1 faults/);
});

test('the digest says nothing of an idle week, and then keeps one issue up to date', async () => {
  const world = await withRecipe({ use: 'digest' }, {}, { checks: {} });
  const aWeekLater = () => {
    world.tamper('chore-digest', 'events.jsonl', (text) => text.replace(/"at":"\d{4}/g, '"at":"2000'));
    return tick(world);
  };
  await tick(world);
  expect(issuesOf(world)).toEqual([]);

  world.script({ planner: plans([subtask('a')]), executor: writes({ 'a.txt': '' }) });
  const issue = world.openIssue({ title: 'Add a' });
  await planAndApprove(issue);
  await aWeekLater();
  expect(issuesOf(world)[1]?.body).toMatch(/Waiting\s+- #2 Add a: for `maintainer`, to review/);
  issue.pull?.merge();
  await world.settle();
  await aWeekLater();
  expect(issuesOf(world).slice(1)).toMatchObject([
    { comments: [], body: expect.stringMatching(/Merged: 1 pull request[^]*#2 Add a: Unverified/) },
  ]);

  // It reaches back to its last look, so a longer period or a late sweep leaves no merge out.
  world.tamper('issue-1', 'events.jsonl', (text) => text.replace(/"at":"\d{4}/g, '"at":"2004'));
  await aWeekLater();
  expect(issuesOf(world)[1]?.body).toMatch(/Since 2000-[^]*Merged: 1 pull request/);

  issuesOf(world)[1]?.close();
  expect(await aWeekLater()).toEqual([]);
});

test('a recipe can be tried on the terminal', async () => {
  const terminal = await workingCopy({ files: GREEN });
  expect(await terminal.json('chore', 'red-main')).toMatchObject({ found: [] });
  terminal.commit(BREAKS, 'Multiply');
  expect(await terminal.json('chore', ' Red-Main')).toMatchObject({
    found: [{ body: expect.stringContaining('Multiply') }],
  });
  expect(await terminal.json('chore', 'green-main')).toMatchObject({
    error: expect.stringContaining('Name one of red-main'),
  });
});
