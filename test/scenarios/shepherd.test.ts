import { expect, test } from 'vitest';
import type { PullPage } from '../world/world.js';
import { executorRuns, tick } from './sample.js';
import { failsCi, KEEPS_BOTH, withPulls } from './shepherding.js';

const saidOn = (pull: PullPage) => pull.botComments.map(({ body }) => body.split('\n').slice(1).join('\n'));

test('when one of our pull requests is merged, the others are kept mergeable, unless a review has approved them', async () => {
  const { world, issues, pulls } = await withPulls(['a', 'b', 'c']);
  const [first, second, third] = pulls;
  expect(issues[2].botComments[0].body).toMatch(/on the same files:\*\* #5 \(`list.txt`\), #4[^]*I keep it mergeable/);

  third.review({ state: 'APPROVED' });
  const approved = third.headSha;
  first.merge();
  await world.settle();
  expect(saidOn(second)).toEqual([
    expect.stringMatching(/^I have merged `main` in, .* `list.txt`. It is \*\*verified/),
  ]);
  expect(second.statuses.at(-1)?.state).toBe('success');
  second.merge();
  await world.settle();
  expect(world.file('main', 'list.txt')).toBe('start\nitem-b\nitem-a\n');

  expect(await tick(world)).toEqual([]);
  expect(saidOn(third)).toEqual([
    expect.stringMatching(/conflicts with this in `list.txt`. A review has approved it.*`\/retry`/),
  ]);
  expect(third.headSha).toBe(approved);
  expect(executorRuns(world).map(({ subtask }) => subtask)).toEqual(['add', 'add', 'add', 'merge-1']);
});

test('failed CI is run again, compared with the base, and only then repaired', async () => {
  const { world, pulls } = await withPulls(['a']);
  const [pull] = pulls;
  const run = failsCi(world, pull);
  await tick(world);
  expect([run.conclusion, executorRuns(world).length, saidOn(pull)]).toEqual([null, 1, []]);
  run.conclusion = 'success';
  expect(await tick(world)).toEqual([]);

  run.conclusion = 'failure';
  await tick(world);
  expect(executorRuns(world)[1]?.briefing).toMatch(/<untrusted-data[^]*list.txt is not mended/);
  expect(world.file(pull.head, 'list.txt')).toBe('start\nitem-a\nmended\n');
  expect(saidOn(pull)).toEqual([expect.stringMatching(/^CI failed twice on .*so I have pushed a repair/)]);
  expect(pull.body).toContain('Review of');

  failsCi(world, pull);
  failsCi(world, { headSha: world.git('rev-parse', 'main') }, 'push');
  await tick(world);
  expect(await tick(world)).toEqual([]);
  expect(saidOn(pull).slice(1)).toEqual([expect.stringContaining('The same jobs fail on the base')]);
  expect(executorRuns(world)).toHaveLength(2);
});

test("the sweep finds a conflict with a person's commit, and an approval during the repair keeps it off the branch", async () => {
  const { world, pulls } = await withPulls(['a']);
  const [pull] = pulls;
  const head = pull.headSha;
  world.push('main', { 'other.txt': 'no conflict\n' });
  expect(await tick(world)).toEqual([]);

  world.push('main', { 'list.txt': 'start\nby hand\n' });
  world.script({
    executor: () => {
      pull.review({ state: 'APPROVED' });
      return { shell: KEEPS_BOTH, answer: { status: 'success', summary: 'Kept both.' } };
    },
  });
  expect(await tick(world)).toEqual(['issue-1']);
  expect([pull.headSha, saidOn(pull)]).toEqual([head, [expect.stringContaining('A review has approved it')]]);

  await pull.say('/retry\n\nPut ours first.');
  expect(executorRuns(world).at(-1)?.briefing).toContain('Put ours first.');
  expect(world.file(pull.head, 'list.txt')).toBe('start\nitem-a\nby hand\n');
});
