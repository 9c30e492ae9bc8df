import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { attemptsOf, gate, subtask, SUCCESS, workingCopy, writes, writesOwnFile } from './sample.js';

test('a subtask starts the moment its dependencies are in, while a slow one still runs', async () => {
  const terminal = await workingCopy();
  const third = gate();
  terminal.script({
    executor: async (run) => {
      if (run.subtask === 'slow') await third.opened;
      if (run.subtask === 'c') third.open();
      return { ...writesOwnFile(run), shell: 'ls *.txt' };
    },
  });
  const plan = [subtask('slow'), subtask('a'), subtask('b', { dependsOn: ['a'] }), subtask('c', { dependsOn: ['b'] })];
  expect(await terminal.json('execute', terminal.planFile(plan), '--task', 't')).toMatchObject({ code: 0 });
  expect(terminal.runs.find((run) => run.subtask === 'c')?.shellOutput).toBe('a.txt\nb.txt\nc.txt\n');
  expect(terminal.git('rev-list', '--merges', 'ai-al-gaib/t')).toBe('');
});

test('when a subtask fails for good, independent ones finish and its dependents are held', async () => {
  const terminal = await workingCopy({
    config: { checks: { test: 'test ! -e bad.txt' }, limits: { attempts: 2, parallel: 1 } },
  });
  const plan = [
    subtask('bad'),
    subtask('child', { dependsOn: ['bad'] }),
    subtask('grandchild', { dependsOn: ['child'] }),
    subtask('free'),
  ];
  const result = await terminal.json('execute', terminal.planFile(plan), '--task', 't');

  expect(result).toMatchObject({ code: 1, status: 'blocked', verdict: 'failing', branch: 'ai-al-gaib/t' });
  expect(result.subtasks).toMatchObject([
    { status: 'failed', attempts: 2 },
    { status: 'held', attempts: 0 },
    { status: 'held' },
    { status: 'done' },
  ]);
  expect(result.stderr).toContain('Held until then: `child`, `grandchild`');
  expect(terminal.git('diff', '--name-only', 'main', 'ai-al-gaib/t')).toBe('free.txt');
});

test.each([
  ['a conflict', {}, (id: string) => ({ 'shared.txt': `${id}\n` }), 'Kind: conflict'],
  [
    'a combined tree that fails',
    { test: '! { test -e a.txt && test -e b.txt; }' },
    (id: string) => ({ [`${id}.txt`]: 'x\n' }),
    'The check test',
  ],
])('%s is a failed attempt, redone on the new head', async (_, checks, first, feedback) => {
  const terminal = await workingCopy({ files: { 'shared.txt': 'base\n' }, config: { checks } });
  const both = gate();
  terminal.script({
    executor: async ({ subtask = '', attempt }) => {
      if (terminal.runs.length === 2) both.open();
      await both.opened;
      return attempt === 1
        ? writes(first(subtask))
        : writes({ 'redone.txt': 'x\n' }, { shell: 'git log --format=%s -1' });
    },
  });
  expect(await terminal.json('execute', terminal.planFile([subtask('a'), subtask('b')]))).toMatchObject({ code: 0 });
  expect(attemptsOf(terminal)).toHaveLength(3);
  expect(terminal.runs[2]).toMatchObject({
    attempt: 2,
    briefing: expect.stringContaining(feedback),
    shellOutput: expect.stringMatching(/^chore: do [ab]/),
  });
});

test('set-up and the checks run once for the base and once for each subtask, and never for an agent', async () => {
  const terminal = await workingCopy({ files: { '.gitignore': 'deps/\n' } });
  const log = join(terminal.root, 'log');
  terminal.configure({
    setup: `mkdir deps && cp package.json deps/ && echo setup >> ${log}`,
    checks: { test: `cmp package.json deps/package.json && git rev-parse HEAD: >> ${log}` },
    limits: { parallel: 1 },
    journals: 'record',
    sandbox: { enabled: false },
  });
  const setups: number[] = [];
  const lines = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
  terminal.script({
    executor: (run) => {
      setups.push(lines().filter((line) => line === 'setup').length);
      return run.subtask === 'c' ? writes({ 'package.json': '{}' }) : writesOwnFile(run);
    },
  });
  const ids = ['a', 'b', 'c', 'd', 'e'];
  const chain = ids.map((id, at) => subtask(id, { dependsOn: ids.slice(at - 1, at) }));
  const result = await terminal.json(
    'execute',
    terminal.planFile(chain, { permissions: [{ kind: 'install', paths: ['package.json'] }] }),
  );

  expect(result).toMatchObject({ code: 0, verdict: 'verified' });
  expect(setups).toEqual([1, 2, 3, 4, 5]);
  const trees = lines().filter((line) => line !== 'setup');
  expect([trees.length, new Set(trees).size]).toEqual([6, 6]);
});

test("a briefing holds its dependencies' summaries, and the agent can read a section of the whole report", async () => {
  const terminal = await workingCopy();
  const details = `## Design\n\n${'Long. '.repeat(10_000)}\n\n## Names\n\nThe name is NEEDLE.`;
  terminal.script({
    executor: (run) => {
      const [, path, from, to] = /Full report: (\S+)\n.*Names \(lines (\d+)-(\d+)\)/.exec(run.briefing) ?? [];
      return {
        ...writesOwnFile(run),
        answer: { ...SUCCESS, summary: 'S'.repeat(900), details },
        shell: path && `sed -n ${from ?? ''},${to ?? ''}p ${path}`,
      };
    },
  });
  await terminal.json(
    'execute',
    terminal.planFile([
      subtask('a', { description: 'PRIVATE to a' }),
      subtask('b', { dependsOn: ['a'], description: 'Use src/add.js.' }),
    ]),
  );

  const { briefing = '', shellOutput } = terminal.runs[1] ?? {};
  expect(briefing).toContain(`- a (success): ${'S'.repeat(499)}…\n`);
  expect(briefing).toMatch(/likely to matter\n\n[^#]*src\/add\.js/);
  expect(briefing).not.toMatch(/NEEDLE|PRIVATE/);
  expect(shellOutput).toBe('## Names\n\nThe name is NEEDLE.\n');
});

test('--from redoes a subtask and its dependents by reverting forward', async () => {
  const terminal = await workingCopy();
  const plan = terminal.planFile([
    subtask('a'),
    subtask('b', { dependsOn: ['a'] }),
    subtask('c', { dependsOn: ['b'] }),
  ]);
  await terminal.json('execute', plan, '--task', 't');
  const before = terminal.git('rev-parse', 'ai-al-gaib/t');
  expect(await terminal.json('execute', plan, '--task', 't', '--from', 'z')).toMatchObject({
    code: 1,
    error: expect.stringContaining('no subtask `z`'),
  });

  terminal.script({ executor: ({ subtask = '' }) => writes({ [`${subtask}-again.txt`]: 'x' }) });
  expect(await terminal.json('execute', plan, '--task', 't', '--from', 'b')).toMatchObject({ code: 0 });
  expect(attemptsOf(terminal)).toEqual(['a1', 'b1', 'c1', 'b2', 'c2']);
  expect(terminal.git('diff', '--name-only', 'main', 'ai-al-gaib/t', '--', '*.txt')).toBe(
    'a.txt\nb-again.txt\nc-again.txt',
  );
  expect(terminal.git('merge-base', before, 'ai-al-gaib/t')).toBe(before);
});
