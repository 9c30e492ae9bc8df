import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { attemptsOf, gate, plans, subtask, SUCCESS, workingCopy, writes, writesOwnFile } from './sample.js';

test("execute delivers on a branch of its own, and leaves the user's branch, index, files and hooks alone", async () => {
  const terminal = await workingCopy({ config: { checks: { test: 'test ! -e staged.txt' } } });
  terminal.write({ 'staged.txt': 'x', 'untracked.txt': 'y' });
  terminal.git('add', 'staged.txt');
  for (const hook of ['pre-receive', 'reference-transaction', 'post-checkout']) {
    writeFileSync(join(terminal.repo, '.git/hooks', hook), `#!/bin/sh\ntouch ${terminal.root}/hooked\n`, {
      mode: 0o755,
    });
  }
  const snapshot = () => [
    terminal.git('status', '-sb'),
    terminal.git('rev-parse', 'HEAD'),
    terminal.git('worktree', 'list'),
  ];
  const before = snapshot();
  const index = readFileSync(join(terminal.repo, '.git/index'));
  const result = await terminal.json('execute', terminal.planFile([subtask('a')]), '--task', 'demo');

  expect(result).toMatchObject({
    code: 0,
    task: 'demo',
    status: 'delivered',
    branch: 'ai-al-gaib/demo',
    verdict: 'verified',
    findings: [],
    dollars: null,
  });
  expect(result.subtasks).toEqual([{ id: 'a', status: 'done', attempts: 1 }]);
  expect(result.stderr).toMatch(/Uncommitted changes are not part[^]*\[a\] test: passed/);
  expect(result.stderr).not.toContain('\x1b');
  expect(terminal.runs.map(({ role }) => role)).toEqual(['executor', 'reviewer']);
  expect(terminal.git('log', '--format=%an %s', 'main..ai-al-gaib/demo')).toBe(
    "maintainer docs: add the task's journals\nmaintainer chore: do a",
  );
  expect(readFileSync(join(terminal.repo, '.git/index'))).toEqual(index);
  expect(snapshot()).toEqual(before);
  expect([existsSync(join(terminal.root, 'hooked')), readdirSync(terminal.temp)]).toEqual([false, []]);

  expect(await terminal.json('execute', terminal.planFile([subtask('a')]), '--task', 'demo')).toMatchObject({
    code: 0,
    status: 'delivered',
  });
  expect(terminal.runs).toHaveLength(2);
});

test('run shows the plan, takes feedback in plain words, and does nothing on quit or without an answer', async () => {
  const terminal = await workingCopy({ agents: ['one', 'two'] });
  const run = (input: string, ...args: string[]) => terminal.start(['run', ...args, '--task', 't'], { input }).done;
  const first = await run('make it smaller\r\nQ\n', 'Add a file', '--planner', 'two', '--executor', 'TWO');
  expect(first.code).toBe(1);
  expect(first.stdout).toMatch(/Plan, revision 1[^]*`a`: Do a +`two`[^]*Plan, revision 2/);
  expect(first.stderr).toContain('To go on: ai-al-gaib run --task t');
  expect(terminal.runs[2]).toMatchObject({
    agent: 'two',
    role: 'planner',
    briefing: expect.stringContaining('make it smaller'),
  });

  expect((await run('')).code).toBe(1);
  expect((await run('a\n', 'Something else')).stderr).toContain('was started with another request');
  expect(attemptsOf(terminal)).toEqual([]);
  const last = await run('\napprove\n');
  expect([last.code, last.stdout]).toEqual([
    0,
    expect.stringMatching(/Plan, revision 2[^]*Unverified[^]*`ai-al-gaib\/t`/),
  ]);
  expect(terminal.runs).toHaveLength(6);
});

test('plan prints a plan file that execute takes, also on a detached HEAD', async () => {
  const terminal = await workingCopy();
  terminal.git('checkout', '-q', '--detach');
  const planned = await terminal.start(['plan', 'Add a file']).done;
  expect([planned.code, attemptsOf(terminal)]).toEqual([0, []]);
  writeFileSync(join(terminal.root, 'saved.md'), planned.stdout);
  expect(await terminal.json('execute', join(terminal.root, 'saved.md'))).toMatchObject({
    code: 0,
    status: 'delivered',
  });
});

test('--yes approves the plan and grants nothing more; a plan that asks for it needs no second agent run', async () => {
  const terminal = await workingCopy();
  terminal.script({ executor: writes({}, { remove: ['src/add.js'] }) });
  const held = await terminal.json('run', 'Remove it', '--yes', '--task', 't');
  expect(held).toMatchObject({ code: 1, status: 'blocked', branch: null, subtasks: [{ status: 'needs-permission' }] });

  const plan = terminal.planFile([subtask('a')], { permissions: [{ kind: 'delete', paths: ['src/add.js'] }] });
  expect(await terminal.json('execute', plan, '--task', 't')).toMatchObject({ code: 0, status: 'delivered' });
  expect(attemptsOf(terminal)).toEqual(['a1']);
});

test.each([
  [['execute', 'missing.md'], 'no such file'],
  [['execute', 'CYCLE'], 'cycle: a -> a'],
  [['run', 'x', '--task', '../up'], 'cannot name a task'],
  [['run', '--task', 'nothing'], 'There is no task nothing'],
  [['run', '  '], 'Give a request'],
  [['run', 'x', '--yes', '--executor', 'claude'], 'ANTHROPIC_API_KEY'],
  [['cleanup', '--days', '-1'], 'Give a number of days'],
  [['exeute'], 'unknown command'],
])('%j is refused', async (args, message) => {
  const terminal = await workingCopy();
  const plan = terminal.planFile([subtask('a', { dependsOn: ['a'] })]);
  const result = await terminal.json(...args.map((arg) => (arg === 'CYCLE' ? plan : arg)));
  expect(result).toMatchObject({ code: 1, error: expect.stringContaining(message) });
  expect([terminal.runs, terminal.git('branch', '--list', 'ai-al-gaib/*')]).toEqual([[], '']);
});

test('Ctrl-C keeps the work, a second process spends nothing meanwhile, and the next run goes on', async () => {
  const terminal = await workingCopy();
  const plan = terminal.planFile([subtask('a'), subtask('b', { dependsOn: ['a'] })]);
  terminal.script({
    executor: (run) =>
      run.subtask === 'b' && run.attempt === 1
        ? { write: { 'half.txt': 'half\n' }, shell: 'echo written', hang: true }
        : writesOwnFile(run),
  });
  const first = terminal.start(['execute', plan, '--task', 't', '--json', '--no-sandbox']);
  await vi.waitUntil(() => terminal.runs[1]?.shellOutput, 60_000);
  expect(await terminal.json('execute', plan, '--task', 't')).toMatchObject({
    code: 1,
    error: expect.stringContaining('Another run'),
  });
  first.signal('SIGINT');
  const { code, stdout, stderr } = await first.done;

  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { status: 'cancelled', subtasks: [{ status: 'done' }, { status: 'interrupted' }] },
  ]);
  expect(stderr).toMatch(/The sandbox is off[^]*last diff of `b`/);
  expect(await terminal.json('execute', plan, '--task', 't')).toMatchObject({ code: 0, status: 'delivered' });
  expect(attemptsOf(terminal)).toEqual(['a1', 'b1', 'b2']);
  expect(terminal.runs[2]?.briefing).toContain('+half');
});

test('on a terminal each subtask has a live line', async ({ skip }) => {
  skip(!existsSync('/usr/bin/script') || process.platform !== 'linux', 'needs the script program of util-linux');
  const terminal = await workingCopy();
  const drawn = gate();
  terminal.script({ executor: (run) => drawn.opened.then(() => writesOwnFile(run)) });
  const through = ['sh', '-c', 'script -qec "$*" /dev/null', 'sh'];
  const { printed, done } = terminal.start(['execute', terminal.planFile([subtask('a'), subtask('b')])], { through });
  await expect
    .poll(() => printed.stdout, { timeout: 60_000 })
    .toMatch(/ {2}a {2}running +scripted starts attempt 1\r\n {2}b {2}running/);
  drawn.open();
  const { stdout } = await done;
  expect(stdout).toContain('\x1b[2F');
});

test("list shows the tasks, and cleanup spares records, recent tasks and people's commits", async () => {
  const terminal = await workingCopy();
  const plan = terminal.planFile([subtask('a')]);
  for (const name of ['old', 'shared']) await terminal.json('execute', plan, '--task', name);
  terminal.git('checkout', '-q', 'ai-al-gaib/shared');
  terminal.commit({ 'mine.txt': 'mine' });
  terminal.git('checkout', '-q', 'main');
  terminal.script({ planner: plans([subtask('a')]), executor: { answer: SUCCESS } });
  await terminal.json('execute', plan, '--task', 'stuck');

  expect((await terminal.json('list')).tasks).toMatchObject([
    { task: 'stuck', status: 'blocked' },
    { task: 'shared' },
    { task: 'old', status: 'delivered' },
  ]);
  expect(await terminal.json('cleanup')).toMatchObject({ deleted: [], kept: [] });
  expect(await terminal.json('cleanup', '--days', '0')).toMatchObject({
    deleted: [{ branch: 'ai-al-gaib/old' }],
    kept: [{ branch: 'ai-al-gaib/shared' }],
  });
  expect((await terminal.start(['list']).done).stdout).toMatch(/old +delivered +unverified/);

  expect(await terminal.json('run', '--task', 'old')).toMatchObject({ code: 0, branch: 'ai-al-gaib/old' });
  expect(attemptsOf(terminal)).toHaveLength(3);
  expect(terminal.git('show', 'ai-al-gaib/old:a.txt')).toBe('a');
});

test('context prints the likely files, best first', async () => {
  const terminal = await workingCopy({ files: { 'src/invoice.js': 'export function invoiceTotal() {}\n' } });
  expect(((await terminal.json('context', 'The invoice total is wrong')).files as object[])[0]).toEqual({
    path: 'src/invoice.js',
  });
});
