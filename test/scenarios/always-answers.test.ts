import { expect, test } from 'vitest';
import { HELD_LIMIT, HELD_MINUTES, reachLimit } from '../world/clock.js';
import type { World } from '../world/world.js';
import { executorRuns, FIXES, lastWord, planAndApprove, rolesOf, sample, tick, unreviewed } from './sample.js';

test('each command whose run fails gets an answer of its own, and the sweep adds none', async () => {
  const { world, issue } = await unreviewed();
  await tick(world);
  const lift = world.github.intercept({
    match: (call) => call.operation.startsWith('git/'),
    status: 403,
    times: Infinity,
  });
  for (const command of ['/plan', '/retry'])
    expect(await issue.say(command)).toEqual([
      expect.stringMatching(/The run failed: Could not fetch[^]*the run's log/),
    ]);
  world.dispatch('issue-1');
  await world.settle();
  lift();

  world.options.env = { RUNNER_TEMP: '/dev/null/temp' };
  expect(await issue.say('/retry')).toEqual([expect.stringContaining('The run failed')]);
  expect(issue.botComments).toHaveLength(3);
  world.options.env = undefined;
  expect((await issue.say('/retry'))[0]).toContain('### Plan, revision 1');
});

const withoutGit = (world: World) =>
  world.github.intercept({ match: (call) => call.operation.startsWith('git/'), status: 403, times: Infinity });

test('a failed /status is answered each time, and a failed /cancel is not turned into a /retry', async () => {
  const { world, issue } = await unreviewed();
  await issue.say('/plan');
  withoutGit(world);
  for (const command of ['/status', '/status', '/cancel'])
    expect(await issue.say(command)).toEqual([expect.stringMatching(`The run failed[^]*then \`${command}\``)]);
});

test('a command that is given again after its run failed is paid for once', async () => {
  const { world, issue } = await sample();
  await tick(world);
  world.script({ advisor: { answer: { summary: 'Yes.' } }, executor: FIXES });
  const commands = ['/fix Make add add.', '/magi Is it wise?'];
  const lift = withoutGit(world);
  for (const command of commands) await issue.say(command);
  lift();
  for (const command of commands) await issue.say(command);
  await tick(world);
  expect(rolesOf(world)).toEqual(['executor', 'advisor']);
});

test('the /retry that is advised after a failed /fix carries it out', async () => {
  const { world, issue } = await sample();
  world.script({ executor: FIXES });
  const lift = withoutGit(world);
  expect(await issue.say('/fix Make add add.')).toEqual([expect.stringContaining('then `/retry`')]);
  lift();
  await issue.say('/retry');
  expect([rolesOf(world), issue.pull?.state]).toEqual([['executor'], 'open']);
});

test('a failure in `listen` is answered where a writer spoke, and not where a stranger did', async () => {
  const { world, issue } = await unreviewed();
  await planAndApprove(issue);
  world.github.intercept({ match: 'repos/get-content', status: 400, times: Infinity });
  expect(await issue.pull?.say('/revise More.', 'stranger')).toEqual([]);
  expect(await issue.pull?.say('/revise More.')).toEqual([expect.stringContaining('The run failed')]);
});

test('a step that fails before the Action is answered', async () => {
  const { world, issue } = await unreviewed();
  issue.label('ai-al-gaib');
  const [event] = world.github.webhooks.splice(0);
  await world.startJob({ stage: 'failed', task: 'issue-1', event }).done;
  expect(lastWord(issue)).toContain('A step before the Action failed.');
});

test('a poll that gets a 404 ends nothing', async () => {
  const { world, issue } = await unreviewed();
  world.script({
    executor: () =>
      new Promise((resolve) => {
        world.github.intercept({ match: 'issues/get', status: 404 });
        world.github.intercept({ match: 'issues/get', skip: 1, after: () => resolve(FIXES) });
      }),
  });
  expect([await planAndApprove(issue), executorRuns(world).length]).toEqual([
    expect.stringContaining('Ready for your review'),
    1,
  ]);
});

test('an issue that is deleted during a run ends its task quietly', async () => {
  const { world, issue } = await unreviewed();
  world.script({ executor: () => ((issue.data.deleted = true), { hang: true }) });
  await planAndApprove(issue);
  expect([executorRuns(world).length, await tick(world), world.jobs.filter(({ code }) => code !== 0)]).toEqual([
    1,
    [],
    [],
  ]);
  expect(world.git('for-each-ref', 'refs/ai-al-gaib/open')).toBe('');
});

test.each([
  ['the runner shuts down', [], 'delivered'],
  ['GitHub says only later that a person cancelled', [0, 20], 'cancelled'],
  ['one job met its timeout, and a waiting one gave way', [135, 0], 'delivered'],
])('after SIGINT, when %s', async (_, cancelledAfter, status) => {
  const workflow = 'jobs: { listen: { timeout-minutes: 10 }, work: { timeout-minutes: 135 } }';
  const { world, issue } = await unreviewed({ files: { '.github/workflows/ai-al-gaib.yml': workflow } });
  world.script({
    executor: ({ attempt }) => {
      if (attempt > 1) return FIXES;
      world.running[0]?.kill('SIGINT');
      return { hang: true };
    },
  });
  expect(await planAndApprove(issue)).toContain('### Interrupted');
  const jobs = cancelledAfter.map((minutes, id) => ({ id, name: 'work', conclusion: 'cancelled', log: '', minutes }));
  world.github.cancelledRuns = (id) => {
    world.github.ciRuns.push({
      id,
      sha: '0'.repeat(40),
      workflow: 'Bot',
      event: 'issues',
      conclusion: 'cancelled',
      jobs,
    });
    return jobs.length > 0;
  };
  await tick(world);
  expect(issue.labels).toEqual([`ai-al-gaib:${status}`]);
});

test('a broken config is said once, in an issue that closes when it is mended, and each tick ends green', async () => {
  const { world } = await sample();
  world.configure('limits: { dollars: lots }');
  expect([await tick(world), await tick(world)]).toEqual([[], []]);
  const said = world.github.issues.slice(1);
  expect(said).toMatchObject([{ body: expect.stringContaining('limits.dollars'), comments: [], state: 'open' }]);
  world.configure({});
  await tick(world);
  expect(said[0]?.state).toBe('closed');
});

test('a task that meets its time limit starts its own next run', async () => {
  const workflow = { '.github/workflows/ai-al-gaib.yml': 'on: { workflow_dispatch: { inputs: { task: {} } } }' };
  const { world, issue } = await unreviewed({
    files: workflow,
    env: HELD_LIMIT,
    config: { limits: { runMinutes: HELD_MINUTES } },
    token: { permissions: { actions: 'write' } },
  });
  const outlasts = { tell: () => world.running.forEach(reachLimit), hang: true };
  world.script({ executor: ({ attempt }) => (attempt > 1 ? FIXES : outlasts) });
  await planAndApprove(issue);
  expect(issue.botComments.map(({ body }) => body).join()).toMatch(/Paused at the time limit[^]*Ready for your review/);
});
