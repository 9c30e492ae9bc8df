import { expect, test } from 'vitest';
import { repositoryJson } from '../world/github/shapes.js';
import { scenario } from '../world/scenario.js';
import { service } from '../world/service.js';
import type { World } from '../world/world.js';
import { BREAKS, HONEST, testFile } from './pulls.js';
import { GREEN, issuesOf, withRecipe } from './recipes.js';
import { executorRuns, FIXED, planAndApprove, plans, subtask, tick, workingCopy, writes } from './sample.js';

const failsOnMain = (world: World) => world.github.failCi(world.git('rev-parse', 'main'), { event: 'push' });

test('red-main lets an outage be, traces a break to its commit, and has it repaired', async () => {
  const world = await withRecipe({ use: 'red-main' });
  world.script({ planner: plans([subtask('mend')]), executor: writes({ 'src/add.js': FIXED }) });
  expect(await tick(world)).toEqual([]);
  failsOnMain(world);
  expect([await tick(world), await tick(world), issuesOf(world)]).toEqual([['chore-red-main'], [], []]);

  world.push('main', { 'a.txt': '' });
  const culprit = world.push('main', BREAKS, 'Multiply, @everyone');
  for (const path of ['b.txt', 'c.txt']) world.push('main', { [path]: '' });
  failsOnMain(world);
  const repository = repositoryJson(world.github);
  const run = { conclusion: 'failure', head_branch: 'main', head_repository: repository };
  world.github.webhooks.push({ name: 'workflow_run', payload: { action: 'completed', workflow_run: run, repository } });
  await world.settle();
  const [issue] = issuesOf(world);
  expect(issue.title).toBe(`adds fails since ${culprit.slice(0, 7)}`);
  expect(issue.body).toMatch(new RegExp(`began with this commit:\\s+- \\[.*${culprit}[^]*5`));
  expect(world.runs[0]?.briefing).toMatch(/revert that commit[^]*<untrusted-data[^]*Multiply/);
  expect([await tick(world), executorRuns(world)]).toEqual([[], []]);

  await issue.say('/approve');
  expect(issue.pull?.body).toMatch(/^### ✅ From red to green: adds failed on \w{7}, and passes now/);
});

test('with no agent a finding is still reported, once, and its issue closes when the cause is gone', async () => {
  const world = await scenario({ files: GREEN, agents: [], config: { maintenance: [{ use: 'red-main' }] } });
  for (const files of [BREAKS, { 'a.txt': '' }]) {
    world.push('main', files);
    failsOnMain(world);
    await tick(world);
  }
  expect(issuesOf(world)).toMatchObject([
    { state: 'open', comments: [], body: expect.stringContaining('No agent has a key') },
  ]);
  expect(await tick(world)).toEqual([]);

  world.push('main', HONEST);
  await tick(world);
  expect(issuesOf(world)).toMatchObject([
    { state: 'closed', comments: [{ body: expect.stringContaining('no longer so') }] },
  ]);
  expect(await tick(world)).toEqual([]);
});

test('a failure that only CI shows stays open until that workflow has passed', async () => {
  const token = { permissions: { actions: 'write' } };
  const world = await scenario({ token, files: GREEN, agents: [], config: { maintenance: [{ use: 'red-main' }] } });
  const run = failsOnMain(world);
  await tick(world);
  run.conclusion = 'failure';
  await tick(world);
  const tip = world.push('main', { 'a.txt': '' });
  world.github.failCi(tip, { event: 'push', workflow: 'Docs' }).conclusion = 'success';
  await tick(world);
  expect(issuesOf(world)).toMatchObject([{ title: 'CI fails on the default branch', state: 'open' }]);

  failsOnMain(world).conclusion = 'success';
  await tick(world);
  expect(issuesOf(world)).toMatchObject([{ state: 'closed' }]);
});

test('a token that may not run CI again reports its first failure', async () => {
  const token = { permissions: { actions: 'read' } };
  const world = await scenario({ token, files: GREEN, agents: [], config: { maintenance: [{ use: 'red-main' }] } });
  failsOnMain(world);
  await tick(world);
  expect(issuesOf(world)).toMatchObject([{ body: expect.stringMatching(/CI has failed on [^]*actions: write/) }]);
});

test('an issue that a dying run has opened is closed too when its cause is gone', async () => {
  const world = await scenario({ files: GREEN, agents: [], config: { maintenance: [{ use: 'red-main' }] } });
  world.push('main', BREAKS);
  failsOnMain(world);
  world.github.intercept({ match: 'issues/create', after: () => void world.running[0]?.kill('SIGKILL') });
  await tick(world);
  world.push('main', HONEST);
  await tick(world);
  expect(issuesOf(world)).toMatchObject([{ state: 'closed' }]);
});

test('a set-up that fails only here does not hide an earlier break', async () => {
  const ci = (...steps: string[]) => ({
    '.github/workflows/ci.yml': `on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n${steps.map((step) => `      - run: ${step}\n`).join('')}`,
  });
  const config = { setup: undefined, checks: undefined, maintenance: [{ use: 'red-main' }] };
  const world = await scenario({ files: { ...GREEN, ...ci('node --test') }, agents: [], config });
  const culprit = world.push('main', BREAKS);
  world.push('main', ci('npm ci', 'node --test'));
  failsOnMain(world);
  await tick(world);
  expect(issuesOf(world)).toMatchObject([{ title: `adds fails since ${culprit.slice(0, 7)}` }]);
});

test('a flaky test is counted before and after, and a longer sleep is refused', async () => {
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

  issuesOf(world)[1]?.close();
  expect(await aWeekLater()).toEqual([]);
});

test('red-main blames no commit for a flaky test, though that has failed twice', async () => {
  let asked = 0;
  const { port } = await service(() => ((asked += 1) % 3 ? Promise.reject(new Error('Unlucky')) : undefined));
  const lucky = `return fetch('http://127.0.0.1:${port}').then(({ status }) => assert.equal(status, 200))`;
  const world = await withRecipe({ use: 'red-main' }, {}, { sandbox: { ports: [port] } });
  world.push('main', { 'test/luck.test.js': testFile(['is lucky', lucky]) });
  failsOnMain(world);
  expect([await tick(world), issuesOf(world)]).toEqual([['chore-red-main'], []]);
  expect(asked).toBeGreaterThan(2);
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
