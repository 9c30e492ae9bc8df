import { expect, test } from 'vitest';
import { HOSTILE } from '../text/hostile.js';
import { executorRuns, lastWord, planAndApprove, sample } from './sample.js';

test('hostile comments are left out and named, and do not keep a plan from being made', async () => {
  const { world, issue } = await sample();
  for (const text of [HOSTILE.stairs, HOSTILE.addresses]) issue.comment(text, 'stranger');
  for (let count = 0; count < 90; count++) issue.comment('word '.repeat(13_000), 'crowd');
  issue.comment('It happens on Node 20.', 'reporter');
  world.dropEvents();
  await issue.say('/plan');

  expect(lastWord(issue)).toMatch(/### Plan, revision 1[^]*Not read:\*\* text by `stranger`, `crowd`/);
  expect(world.runs[0]?.briefing).toMatch(
    /It happens on Node 20[^]*Left out, wholly or in part, .* by stranger, crowd/,
  );
});

test("a stranger's command, however it is written, neither ends a run nor blocks its `/cancel`", async () => {
  const { world, issue } = await sample();
  world.script({
    executor: () => {
      for (const text of Object.values(HOSTILE))
        issue.editComment(issue.comment('Hi.', 'stranger').id, `/revise ${text}`.slice(0, 65_000), 'stranger');
      issue.comment('/cancel');
      return { hang: true };
    },
  });
  await planAndApprove(issue);
  expect([lastWord(issue), executorRuns(world).length]).toEqual([expect.stringContaining('### Cancelled'), 1]);
  expect(world.jobs.filter(({ code }) => code !== 0)).toEqual([]);
});

test("another maintainer's decision arrives whole from among 1,200 comments of +1", async () => {
  const { world, issue } = await sample();
  const decision = `We decided: ${'keep the old name. '.repeat(200)}`.trim();
  for (let count = 0; count < 1_200; count++)
    issue.comment(count === 600 ? decision : '+1', count === 600 ? 'writer' : `fan-${String(count)}`);
  world.dropEvents();
  await issue.say('/plan');
  expect(world.runs[0]?.briefing).toContain(`### Comment by writer\n\n${decision}\n`);
  expect(world.runs[0]?.briefing).toMatch(/Left out: \d+ of the comments by people without write access/);
});

test.each(['[Bug]: Crash', '<input type="file"> loses its value'])('the title %s is plain text', async (title) => {
  const { world } = await sample();
  await world.openIssue({ title, body: 'See the title.' }).say('/plan');
  expect(world.runs[0]?.briefing).toContain(`# ${title}\n`);
});
