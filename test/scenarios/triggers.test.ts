import { expect, test } from 'vitest';
import { FIXES, lastWord, rolesOf, sample } from './sample.js';

test('a comment that is no command costs no API call', async () => {
  const { world, issue } = await sample();
  for (const body of ['thanks', '/planet', "don't /approve yet", '> /plan', '```\n/plan\n```']) issue.comment(body);
  issue.comment('/plan', null);
  issue.label('ai-al-gaib:running');
  const jobs = await world.settle();

  expect(jobs.map(({ code, outputs }) => [code, outputs.tasks])).toEqual(Array(7).fill([0, '[]']));
  expect(world.github.calls).toEqual([]);
});

test('someone without write access is told once, and stays refused after a promotion', async () => {
  const { world, issue } = await sample();
  expect(await issue.say('/plan', 'reader')).toEqual([expect.stringContaining('`reader` has no write access')]);
  expect(await issue.say('/PLAN again', 'reader')).toEqual([]);
  issue.label('ai-al-gaib', 'triager');
  await world.settle();
  expect(issue.botComments).toHaveLength(2);

  world.github.setPermission('reader', 'write');
  world.github.setPermission('triager', 'write');
  expect(await issue.say('/approve')).toEqual([expect.stringContaining('There is no open task here')]);
  expect(world.runs).toEqual([]);
  expect(world.record('issue-1').files).toEqual([]);

  await issue.say('\r\n/Plan\r\nmind the tests', 'reader');
  expect(world.runs[0]?.briefing).toContain('### Instruction from reader\n\nmind the tests');
});

test('/help, /status and a mistyped command are answered without a work job', async () => {
  const { world, issue } = await sample();
  expect(await issue.say('/help')).toEqual([expect.stringContaining('`/revise <text>`')]);
  expect(await issue.say('/status')).toEqual([expect.stringContaining('Nothing has been planned here')]);
  expect(await issue.say('/revise')).toEqual([expect.stringContaining('Say what to change')]);
  expect(world.jobs.map(({ stage }) => stage)).toEqual(['listen', 'listen', 'listen']);

  await issue.say('/plan');
  expect(await issue.say('/status')).toEqual([expect.stringMatching(/waiting for approval[^]*`\/approve`/)]);
});

test('the label and the short forms follow the config', async () => {
  const { world, issue } = await sample({ config: { label: 'Robot', bareCommands: false } });
  issue.label('ai-al-gaib');
  expect(await issue.say('/plan')).toEqual([]);
  issue.label('robot');
  await world.settle();
  expect(lastWord(issue)).toContain('`/ai-al-gaib approve` to run this plan');

  expect(await issue.say('/approve')).toEqual([]);
  await issue.say('/ai-al-gaib approve');
  expect(issue.pull).toBeDefined();
});

test.each(['app', 'pat'] as const)(
  'our own comments and labels start nothing under a token of kind %s',
  async (kind) => {
    const { world, issue } = await sample({ token: { kind } });
    await issue.say('/plan');
    await issue.say('/approve');

    expect(world.jobs.filter(({ stage }) => stage === 'listen').length).toBeGreaterThan(4);
    expect(world.jobs.filter(({ stage }) => stage === 'work')).toHaveLength(2);
    expect(world.runs).toHaveLength(4);
    expect(issue.botComments).toHaveLength(3);
    expect(issue.pull?.body).not.toContain('Approve workflows to run');
  },
);

test('thanks and a second /approve during a run make one run and one pull request', async () => {
  const { world, issue } = await sample();
  world.script({
    executor: () => {
      issue.comment('thanks');
      issue.comment('/approve');
      return FIXES;
    },
  });
  await issue.say('/plan');
  await issue.say('/approve');

  expect(rolesOf(world)).toEqual(['planner', 'planReviewer', 'executor', 'reviewer']);
  expect(issue.pulls).toHaveLength(1);
  expect(issue.botComments.filter(({ body }) => body.includes('Nothing is waiting for approval'))).toHaveLength(1);
});

test('a dropped event costs only time, and a repeated one nothing', async () => {
  const { world, issue } = await sample();
  issue.label('ai-al-gaib');
  world.dropEvents();
  world.dispatch('issue-1');
  await world.settle();
  const record = world.git('rev-parse', 'refs/ai-al-gaib/tasks/issue-1');
  world.dispatch('issue-1');
  await world.settle();

  expect(rolesOf(world)).toEqual(['planner', 'planReviewer']);
  expect(issue.botComments).toHaveLength(1);
  expect(world.git('rev-parse', 'refs/ai-al-gaib/tasks/issue-1')).toBe(record);
});

test.each([
  [{ stage: 'lissen' }, 'must be listen, work, all'],
  [{ stage: 'work' }, 'needs the input `task`'],
  [{ stage: 'work', task: '../../heads/main' }, 'must be the key of a task'],
])('the inputs %o are refused', async (request, message) => {
  const { world } = await sample();
  const job = await world.startJob(request as never).done;
  expect([job.code, job.log]).toEqual([1, expect.stringContaining(message)]);
});
