// The terminal, on requests, plans and repositories as people really have them.
import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attemptsOf, plans, subtask, workingCopy, writes, writesOwnFile } from './sample.js';

test('plan only plans, also in auto mode; markup in the request arrives whole, and the same request goes on', async () => {
  const terminal = await workingCopy({ config: { mode: 'auto' } });
  const request = 'Add <input type="email" required> after <!-- form -->';
  terminal.script({ planner: plans([subtask('a', { description: request })]) });
  expect(await terminal.json('plan', request, '--task', 'x')).toMatchObject({ status: 'planned', branch: null });
  expect(terminal.runs.map(({ role }) => role)).toEqual(['planner', 'planReviewer']);

  expect(await terminal.json('run', request, '--task', 'x', '--yes')).toMatchObject({ status: 'delivered' });
  expect(terminal.runs[2]?.briefing.split(request)).toHaveLength(3);
});

test("a plan file's notes reach the executor, and a file that it names may lie in a folder of set-up's", async () => {
  const config = { setup: 'mkdir -p out && touch out/built', checks: { test: 'touch out/report' }, journals: 'record' };
  const terminal = await workingCopy({ config });
  terminal.script({ executor: ({ subtask = '' }) => writes({ [`out/${subtask}.txt`]: 'x', 'out/litter': 'x' }) });
  const plan = terminal.planFile([
    subtask('a', { files: ['out/a.txt'] }),
    subtask('b', { files: ['out/b*', 'out/report'], dependsOn: ['a'] }),
  ]);
  appendFileSync(plan, '\nMind the NOTES.\n');
  await terminal.json('execute', plan, '--task', 'x');

  expect(terminal.runs[0]?.briefing).toContain('Mind the NOTES.');
  expect(terminal.git('diff', '--name-only', 'main', 'ai-al-gaib/x')).toBe('out/a.txt\nout/b.txt');
});

test('a diff that waits for a permission keeps its files, so it is not paid for twice', async () => {
  const terminal = await workingCopy({ files: { 'a.txt': 'old\n' } });
  terminal.script({
    executor: (run) => (run.subtask === 'a' ? writesOwnFile(run) : writes({}, { remove: ['a.txt'] })),
  });
  const subtasks = [subtask('drop', { files: ['a.txt'], priority: 2 }), subtask('a')];
  await terminal.json('execute', terminal.planFile(subtasks), '--task', 'x');
  const permitted = terminal.planFile(subtasks, { permissions: [{ kind: 'delete', paths: ['a.txt'] }] });

  expect(await terminal.json('execute', permitted, '--task', 'x')).toMatchObject({ status: 'delivered' });
  expect(attemptsOf(terminal)).toEqual(['drop1', 'a1']);
});

test('a branch named ai-al-gaib is found before any spend, and refusals keep the shape of the JSON', async () => {
  const terminal = await workingCopy();
  terminal.git('branch', 'ai-al-gaib');
  const { stderr } = await terminal.json('execute', terminal.planFile([subtask('a')]));
  expect([stderr, terminal.runs]).toEqual([expect.stringContaining('Rename or delete it'), []]);

  expect(await terminal.json('execute', 'no-such.md')).toMatchObject({
    code: 1,
    branch: null,
    subtasks: [],
    findings: [],
  });
  expect(await terminal.json('guard', 'no-such', 'HEAD')).toMatchObject({ code: 2, findings: [] });
});

test("what is escaped for GitHub is printed as it was typed, in the plan and in the tasks' list", async () => {
  const terminal = await workingCopy();
  const title = 'Return string[] | null in __init__.py';
  terminal.script({ planner: plans([subtask('a', { title })]) });

  expect((await terminal.start(['run', title], { input: 'q\n' }).done).stdout).toContain(`\`a\`: ${title}  `);
  expect((await terminal.start(['list']).done).stdout).toContain(title);
});
