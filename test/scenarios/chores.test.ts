import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { configOrDefaults, parseConfig } from '../../src/config/parse.js';
import { hasRoom } from '../../src/maintenance/room.js';
import { newTask } from '../../src/state/task.js';
import { TERMS } from '../task/states.js';
import { IssuePage } from '../world/github/people.js';
import { scenario } from '../world/scenario.js';
import type { World } from '../world/world.js';
import { FILES, FIX_ADD, FIXES, gate, lastWord, plans, rolesOf, tick } from './sample.js';

const CHORE = {
  id: 'sums',
  every: '7d',
  when: 'echo "FOUND @victim"; grep -q + src/add.js',
  prompt: 'Make the sums right',
};

async function withChore(more = {}, config = {}) {
  const world = await scenario({ files: FILES, config: { ...config, maintenance: [{ ...CHORE, ...more }] } });
  world.script({ planner: plans([FIX_ADD]), executor: FIXES });
  const issues = () =>
    world.github.issues
      .filter((issue) => !('head' in issue))
      .map((issue) => new IssuePage(world.github, issue, () => world.settle()));
  return { world, issues };
}

function aWeekPasses(world: World, ...keys: string[]) {
  const earlier = (_: string, at: string) => `"at":"${new Date(Date.parse(at) - 7.1 * 86_400_000).toISOString()}"`;
  for (const key of keys)
    world.tamper(key, 'events.jsonl', (text) => text.replace(/(?<="v":1,)"at":"(.*?)"/g, earlier));
}

test('a chore that finds something becomes one issue and goes through the gates, though the config is in auto mode', async () => {
  const { world, issues } = await withChore({}, { mode: 'auto' });
  expect([await tick(world), await tick(world)]).toEqual([['chore-sums'], []]);
  const [issue] = issues();
  expect(issue).toMatchObject({
    title: 'Make the sums right',
    body: expect.stringMatching(/exited non-zero:\n\n```\nFOUND/),
  });
  expect(rolesOf(world)).toEqual(['planner', 'planReviewer']);
  expect(world.runs[0]?.briefing).toMatch(/Make the sums right[^]*<untrusted-data[^]*FOUND/);
  expect(world.record('chore-sums').events).toContainEqual(
    expect.objectContaining({ type: 'chore-ran', commit: world.git('rev-parse', 'main') }),
  );

  aWeekPasses(world, 'chore-sums', 'issue-1');
  expect(await tick(world)).toEqual([]);
  await issue?.say('/approve');
  expect([issues().length, issue?.pull?.state]).toEqual([1, 'open']);
});

test('a chore in auto mode opens one pull request, and after a close none before its next period', async () => {
  const { world, issues } = await withChore({ mode: 'auto' });
  for (let ticks = 0; ticks < 3; ticks++) await tick(world);
  expect(world.github.pulls).toHaveLength(1);

  aWeekPasses(world, 'chore-sums');
  issues()[0]?.pull?.close();
  await world.settle();
  expect(await tick(world)).toEqual([]);
  aWeekPasses(world, 'issue-1');
  expect(await tick(world)).toEqual(['chore-sums']);
  expect(world.github.pulls.map(({ state }) => state)).toEqual(['closed', 'open']);
});

test('a chore whose command passes posts nothing, and runs again when it is due', async () => {
  const { world, issues } = await withChore({ when: 'true' });
  expect([await tick(world), await tick(world)]).toEqual([['chore-sums'], []]);
  aWeekPasses(world, 'chore-sums');
  expect(await tick(world)).toEqual(['chore-sums']);
  expect([issues(), world.runs]).toEqual([[], []]);
});

test('a report is not made twice of the same output, and a newer one closes it', async () => {
  const { world, issues } = await withChore({ when: 'cat src/add.js; false' });
  world.script({ planner: { answer: { summary: 'One sum.', report: 'It is in src/add.js.' } } });
  await tick(world);
  aWeekPasses(world, 'chore-sums', 'issue-1');
  expect([await tick(world), issues().length, rolesOf(world)]).toEqual([['chore-sums'], 1, ['planner']]);

  world.push('main', { 'src/add.js': '// Nothing.\n' });
  aWeekPasses(world, 'chore-sums');
  await tick(world);
  expect(issues().map(({ state }) => state)).toEqual(['closed', 'open']);
});

test('a run that dies after opening the issue is finished by the next tick, with no second issue', async () => {
  const { world, issues } = await withChore();
  world.github.intercept({ match: 'issues/create', after: () => void world.running[0]?.kill('SIGKILL') });
  await tick(world);
  await tick(world);
  expect(issues().map(lastWord)).toEqual([expect.stringContaining('### Plan')]);
});

test('of two chores whose jobs find room for one pull request at the same time, one waits', async () => {
  const maintenance = ['one', 'two'].map((id) => ({ ...CHORE, id, mode: 'auto' }));
  const world = await scenario({ files: FILES, config: { maintenance, sweep: { pulls: 1 } } });
  world.script({ planner: plans([FIX_ADD]), executor: FIXES });
  const both = gate();
  let arrived = 0;
  world.github.intercept({
    match: ({ refs }) => refs.some((ref) => /\/(room|tasks\/issue-\d+)$/.test(ref)),
    times: 2,
    before: () => ((arrived += 1) === 2 ? both.open() : both.opened),
  });
  expect([await tick(world), await tick(world)]).toEqual([['chore-one', 'chore-two'], []]);
  expect(world.github.pulls).toHaveLength(1);

  world.pullPage(world.github.pulls[0].number).close();
  await world.settle();
  await tick(world);
  expect(world.github.pulls.map(({ state }) => state)).toEqual(['closed', 'open']);
});

test('what an earlier release found and never planned is planned, and its issue is not taken for a later finding', async () => {
  const { world, issues } = await withChore();
  const at = '2020-01-01T00:00:00.000Z';
  const { number } = world.openIssue({ title: 'Make the sums right', body: '<!-- ai-al-gaib:chore-sums-u-1 -->' });
  const events = [
    { type: 'opened', uuid: 'u', key: 'chore-sums' },
    { type: 'chore-ran', commit: world.git('rev-parse', 'main'), output: 'FOUND earlier' },
    { type: 'chore-opened', issue: number },
  ];
  world.git('update-ref', 'refs/heads/scratch', 'main');
  const log = events.map((event) => `${JSON.stringify({ at, v: 1, ...event })}\n`).join('');
  world.git('update-ref', 'refs/ai-al-gaib/tasks/chore-sums', world.push('scratch', { 'events.jsonl': log }));
  await tick(world);
  expect(world.runs[0]?.briefing).toMatch(/Make the sums right[^]*<untrusted-data[^]*FOUND earlier/);

  issues()[0]?.close();
  await world.settle();
  aWeekPasses(world, 'chore-sums', 'issue-1');
  await tick(world);
  expect(issues().map(({ state }) => state)).toEqual(['closed', 'open']);
});

test.each([
  ['working', undefined, false],
  ['working', 'out-of-time', false],
  ['working', 'cancelled', true],
  ['proposed', undefined, true],
  [
    'proposed',
    undefined,
    false,
    { auto: true, opinion: { verdict: 'APPROVED' }, plan: { permissions: [] }, terms: TERMS },
  ],
])('a task that is %s, with the stop %s, leaves room under the cap: %s', (stage, kind, isRoom, proposal?) => {
  const task = newTask('issue-1');
  Object.assign(task.round, { stage, proposal, request: { auto: true, trusted: true }, stop: kind && { kind } });
  expect(hasRoom([task], configOrDefaults('sweep: { pulls: 1 }').config)).toBe(isRoom);
});

test("the manual's examples are valid configs", () => {
  const manual = readFileSync('docs/scheduled-work.md', 'utf8');
  const examples = [...manual.matchAll(/```yaml\n(maintenance:[^]*?)```/g)].map(([, yaml]) => parseConfig(yaml));
  expect(examples).toMatchObject([5, 3].map((length) => ({ ok: true, config: { maintenance: { length } } })));
});
