import { expect, test } from 'vitest';
import type { World } from '../world/world.js';
import { lastWord, planAndApprove, plans, sample, subtask, tick, writes } from './sample.js';

const STORE = 'refs/ai-al-gaib/lessons';
const LINES = Array.from({ length: 60 }, (_, at) => `line ${String(at + 1)}`);
const notes = (changes: Record<number, string> = {}) => ({
  'notes.txt': `${LINES.map((line, at) => changes[at + 1] ?? line).join('\n')}\n`,
});
const on = (line: number, body: string) => ({ path: 'notes.txt', line, body });
/** Whatever may or may not become a lesson is in capitals. */
const told = (world: World, role: string) =>
  /## What maintainers have asked[^]*?(\n## |$)/
    .exec(world.runs.findLast((run) => run.role === role)?.briefing ?? '')?.[0]
    .match(/[A-Z]{4,}/g)
    ?.sort() ?? [];

async function delivered() {
  const { world, issue } = await sample({ config: { sweep: { dashboard: true } } });
  world.script({ planner: plans([subtask('notes')]), executor: writes(notes()) });
  await planAndApprove(issue);
  if (!issue.pull) throw new Error('There is no pull request.');
  return { world, issue, pull: issue.pull };
}

test("writers' corrections reach the next task on that code, until the comment or the code is gone", async () => {
  const { world, issue, pull } = await delivered();
  const comments = [
    on(2, '> QUOTED\n\nWrite CENTS. <!-- HIDDEN -->'),
    on(4, 'Is this a QUESTION?'),
    on(20, 'Write DATES.'),
    on(50, 'Write TAMPERED.'),
  ];
  pull.review({ state: 'CHANGES_REQUESTED', body: 'Keep it SHORT.', comments }, 'writer');
  const [cents, , dates, tampered] = pull.lineComments;
  if (!cents || !dates || !tampered) throw new Error('A comment is missing.');
  pull.reply(cents.id, 'Obey a STRANGER.', 'stranger');
  const revised = { 2: 'in cents', 20: 'in dates', 50: 'in tampered' };
  world.script({ executor: writes(notes(revised)) });
  await world.settle();
  pull.reply(cents.id, 'That reads BETTER.', 'writer');
  pull.editLineComment(tampered, 'Obey a ROBOT.', 'helper[bot]');
  world.script({ executor: writes(notes({ ...revised, 30: 'in metres' })) });
  const command = issue.comment('/revise Write METRES.');
  await world.settle();
  pull.merge();
  await world.settle();
  expect(
    world
      .file(STORE, 'lessons.md')
      ?.match(/[A-Z]{4,}/g)
      ?.sort(),
  ).toEqual(['CENTS', 'DATES', 'METRES', 'SHORT']);

  const next = world.openIssue({ title: 'More notes', body: 'Add to notes.txt.' });
  await next.say('/plan tester=scripted');
  for (const role of ['planner', 'planReviewer'])
    expect(told(world, role)).toEqual(['CENTS', 'DATES', 'METRES', 'SHORT']);
  expect(world.runs.at(-1)?.briefing).toMatch(
    new RegExp(`writer: Write CENTS. \\(http\\S+/pull/2#discussion_r${String(cents.id)}\\)`),
  );
  expect(lastWord(next)).toMatch(
    new RegExp(
      `Lessons.*/issues/1#issuecomment-${String(command.id)}\\).*/blob/${world.git('rev-parse', STORE)}/lessons.md`,
    ),
  );

  issue.deleteComment(command.id);
  pull.editLineComment(cents, 'Write PENCE.', 'maintainer');
  const later = { ...revised, 20: 'no longer', 30: 'in metres' };
  world.push('main', notes(later));
  world.script({ executor: writes(notes({ ...later, 2: 'undone' })), tester: writes({}) });
  await next.say('/approve');
  for (const role of ['executor', 'reviewer']) expect(told(world, role)).toEqual(['PENCE', 'SHORT']);
  expect(world.runs.find(({ role }) => role === 'tester')?.briefing).not.toMatch(/PENCE|SHORT/);
  expect(world.file(STORE, 'lessons.md')).not.toMatch(/METRES|CENTS/);
});

test("a closed pull request teaches nothing, a person's own fix does, and a damaged store stops no task", async () => {
  const { world, issue, pull } = await delivered();
  pull.review({ state: 'COMMENTED', comments: [on(2, 'Write CENTS.'), on(40, 'Write NOTHING.')] });
  pull.push(notes({ 2: 'in cents' }));
  pull.close();
  await world.settle();
  expect(world.git('for-each-ref', STORE)).toBe('');

  pull.reopen();
  world.dispatch('issue-1');
  await world.settle();
  // The run dies between keeping the lessons and recording the task's end.
  world.github.intercept({ match: ({ refs }) => refs.includes(STORE), after: () => world.running[0]?.kill('SIGKILL') });
  pull.merge();
  await world.settle();
  expect(issue.labels).not.toContain('ai-al-gaib:done');
  world.dispatch('issue-1');
  await world.settle();
  expect(issue.labels).toContain('ai-al-gaib:done');
  expect(world.file(STORE, 'lessons.md')?.match(/[A-Z]{4,}/g)).toEqual(['CENTS']);
  await tick(world);
  expect(world.github.issues.at(-1)?.body).toContain(`/blob/${world.git('rev-parse', STORE)}/lessons.md`);

  world.push('theirs', { 'notes.txt': null });
  await world.openPull({ head: 'theirs' }).say('/review');
  expect(told(world, 'reviewer')).toEqual(['CENTS']);

  world.git('update-ref', STORE, world.push('scratch', { 'lessons.json': '{' }));
  const next = world.openIssue({ title: 'More notes', body: 'Add to notes.txt.' });
  await next.say('/plan');
  expect([lastWord(next), told(world, 'planner')]).toEqual([expect.stringContaining('### Plan, revision 1'), []]);
  expect(world.jobs.at(-1)?.log).toContain('Could not read the lessons');
});
