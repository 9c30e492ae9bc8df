// Past each limit of docs/limits.md that refuses, the answer names the limit and nothing is spent or lost.
import { expect, test } from 'vitest';
import { sample, subtask, workingCopy, writes } from './sample.js';

test('a request, a spec, a config and a thread that are too large are refused before any spend', async () => {
  const { world, issue } = await sample({ files: { 'spec.md': 'x'.repeat(500_001) } });
  expect(await issue.say('/plan spec=spec.md')).toEqual([expect.stringContaining('longer than 500000 characters')]);

  for (let count = 0; count < 80; count++) issue.comment('[x'.repeat(32_000), 'writer');
  world.dropEvents();
  expect(await issue.say('/plan')).toEqual([expect.stringContaining('the limit is 5000000')]);

  const crowded = world.openIssue();
  const comment = crowded.comment('+1');
  for (let count = 0; count < 5_100; count++) crowded.data.comments.push({ ...comment, id: world.github.nextId() });
  expect(await crowded.say('/plan')).toEqual([expect.stringContaining('more than 5000 entries')]);

  world.configure(`label: ai-al-gaib\n${'# padding\n'.repeat(7_000)}`);
  expect(await world.openIssue().say('/plan')).toEqual([expect.stringContaining('64 KiB')]);
  world.configure('# padding\n'.repeat(110_000));
  expect(await world.openIssue().say('/plan')).toEqual([expect.stringContaining('64 KiB')]);
  expect(world.runs).toEqual([]);
});

test('too many subtasks are refused, and so is too large a diff, which leaves the other work alone', async () => {
  const terminal = await workingCopy({ config: { limits: { subtasks: 2, attempts: 1 } } });
  const refused = await terminal.json('execute', terminal.planFile(['a', 'b', 'c'].map((id) => subtask(id))));
  expect([refused.error, terminal.runs]).toEqual([expect.stringMatching('limits.subtasks is 2'), []]);

  terminal.script({
    executor: (run) =>
      writes({ [`${run.subtask ?? ''}.txt`]: 'x' }, run.subtask === 'b' ? { shell: 'truncate -s 51M b.txt' } : {}),
  });
  expect(await terminal.json('execute', terminal.planFile([subtask('a'), subtask('b')]))).toMatchObject({
    subtasks: [{ status: 'done' }, { status: 'failed' }],
    stderr: expect.stringContaining('the limit is 50 MB'),
  });
});
