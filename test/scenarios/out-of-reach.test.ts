import { expect, test } from 'vitest';
import { executorRuns, lastWord, planAndApprove, tick, unreviewed } from './sample.js';

test('on a locked issue an unseen plan never runs, and the sweep is not held up', async () => {
  const { world, issue } = await unreviewed();
  await tick(world);
  issue.data.locked = true;
  issue.comment('/help');
  issue.comment('/plan');
  expect(await tick(world)).toEqual(['issue-1']);
  await issue.say('/approve');

  expect([await tick(world), executorRuns(world), issue.botComments]).toEqual([[], [], []]);
  expect(world.jobs.filter(({ code }) => code !== 0)).toEqual([]);
});

test('a task whose issue was deleted still ends with its pull request', async () => {
  const { world, issue } = await unreviewed();
  await planAndApprove(issue);
  issue.data.deleted = true;
  issue.pull?.close();
  await world.settle();

  expect(world.jobs.at(-1)).toMatchObject({ code: 0, outputs: { status: 'done' } });
  expect(world.git('for-each-ref', 'refs/ai-al-gaib/open')).toBe('');
});

test('the sweep works through a backlog of 1,100 issues, to a command whose times differ though nobody edited it', async () => {
  const { world, issue } = await unreviewed();
  await tick(world);
  for (let count = 0; count < 1_100; count++) world.openIssue();
  const comment = issue.comment('/plan');
  world.github.advance(1);
  comment.updatedAt = world.github.now();

  expect([await tick(world), await tick(world)].flat()).toEqual(['issue-1']);
  expect(lastWord(issue)).toContain('### Plan, revision 1');
  expect(world.file('refs/ai-al-gaib/sweep', 'sweep.json')).toContain(`"since":"${issue.data.updatedAt}"`);
});
