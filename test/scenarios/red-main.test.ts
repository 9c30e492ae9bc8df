import { expect, test } from 'vitest';
import { repositoryJson } from '../world/github/shapes.js';
import { scenario } from '../world/scenario.js';
import { service } from '../world/service.js';
import type { World } from '../world/world.js';
import { BREAKS, HONEST, testFile } from './pulls.js';
import { GREEN, issuesOf, withRecipe } from './recipes.js';
import { executorRuns, FIXED, plans, subtask, tick, writes } from './sample.js';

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
    { state: 'closed', comments: [{ body: expect.stringContaining('out of date') }] },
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

test('a break is found though the tip has no run of CI, and its closed issue hides no later break', async () => {
  const world = await scenario({ files: GREEN, agents: [], config: { maintenance: [{ use: 'red-main' }] } });
  world.push('main', { 'test/one.test.js': testFile(['one', 'assert.ok(false)'], ['two', 'assert.ok(false)']) });
  failsOnMain(world);
  world.push('main', { 'a.txt': '' }, 'Release [skip ci]');
  await tick(world);
  issuesOf(world)[0]?.close();
  const culprit = world.push('main', BREAKS);
  failsOnMain(world);
  await tick(world);
  expect(issuesOf(world)).toMatchObject([
    { state: 'closed', title: expect.stringContaining('one fails') },
    { state: 'open', title: `adds fails since ${culprit.slice(0, 7)}` },
  ]);
});

test('what is still red after half a fix gets an issue of its own', async () => {
  const world = await scenario({ files: GREEN, agents: [], config: { maintenance: [{ use: 'red-main' }] } });
  for (const one of [false, true]) {
    world.push('main', { 'test/one.test.js': testFile(['one', `assert.ok(${one})`], ['two', 'assert.ok(false)']) });
    failsOnMain(world);
    await tick(world);
  }
  expect(issuesOf(world)).toMatchObject([
    { state: 'closed', title: expect.stringContaining('one fails') },
    { state: 'open', title: expect.stringContaining('two fails') },
  ]);
});

test('a workflow that passes on later commits neither hides the break of another, nor closes its issue', async () => {
  const world = await scenario({ files: GREEN, agents: [], config: { maintenance: [{ use: 'red-main' }] } });
  world.push('main', BREAKS);
  failsOnMain(world);
  for (const text of ['a', 'b']) {
    const docs = world.github.failCi(world.push('main', { 'README.md': text }), { event: 'push', workflow: 'Docs' });
    docs.conclusion = 'success';
    await tick(world);
    expect(issuesOf(world)).toMatchObject([{ state: 'open' }]);
  }
});

test("a closed issue about one workflow hides no other's failure", async () => {
  const world = await scenario({ files: GREEN, agents: [], config: { maintenance: [{ use: 'red-main' }] } });
  for (const [at, workflow] of ['Docs', 'Docs', 'CI'].entries()) {
    world.github.failCi(world.push('main', { 'a.txt': `${at}` }), { event: 'push', workflow });
    await tick(world);
    if (at === 0) issuesOf(world)[0]?.close();
    expect(issuesOf(world)).toHaveLength(at === 2 ? 2 : 1);
  }
});

test('a check that fails only here hides no break, and gets no issue while CI has yet to run', async () => {
  const checks = { test: 'node --test', audit: 'exit 1' };
  const world = await scenario({ files: GREEN, agents: [], config: { checks, maintenance: [{ use: 'red-main' }] } });
  const culprit = world.push('main', BREAKS);
  failsOnMain(world);
  await tick(world);
  expect(issuesOf(world)).toMatchObject([{ title: `adds fails since ${culprit.slice(0, 7)}` }]);

  world.push('main', HONEST);
  await tick(world);
  expect(issuesOf(world)).toMatchObject([{ state: 'closed' }]);
});

test('a search that is out of time says so, and its job plans nothing more', async () => {
  const world = await withRecipe({ use: 'red-main' }, {}, { limits: { runMinutes: 0.0001 } });
  world.push('main', BREAKS);
  failsOnMain(world);
  await tick(world);
  expect(issuesOf(world)).toMatchObject([{ body: expect.stringContaining('The time ran out'), comments: [] }]);
});
