import { expect, test } from 'vitest';
import { HELD_LIMIT, HELD_MINUTES, reachLimit } from '../world/clock.js';
import { attemptsOf, CHECKS, FIXED, subtask, SUCCESS, workingCopy, writes, writesOwnFile } from './sample.js';

test('after a failed check, the next attempt gets its kind, the lines that matter, its diff and advice', async () => {
  // On one stream, since two pipes have no order between them.
  const noisy = 'seq 20000; node --check src/add.js 2>&1 || { seq 20000; exit 1; }';
  const terminal = await workingCopy({ config: { checks: { lint: noisy, test: `echo RAN-TESTS; ${CHECKS.test}` } } });
  const sources = ['export const add = (a, b => a;\n', 'export const add = () => 7;\n', FIXED];
  terminal.script({ executor: ({ attempt }) => writes({ 'src/add.js': sources[attempt - 1] ?? '' }) });
  expect(await terminal.json('execute', terminal.planFile([subtask('a')]))).toMatchObject({
    code: 0,
    subtasks: [{ attempts: 3 }],
  });

  const [, second = '', third = ''] = terminal.runs.map(({ briefing }) => briefing);
  expect(second).toMatch(
    /Kind: syntax[^]*SyntaxError[^]*lines left out[^]*does not parse[^]*\+export const add = \(a, b => a;/,
  );
  expect(second.length).toBeLessThan(16_000);
  expect(second).not.toMatch(/^RAN-TESTS/m);
  expect(third).toMatch(/Kind: test[^]*7 == 1[^]*fix the code[^]*\+export const add = \(\) => 7;/);
});

test('a malformed answer gets one repair turn, which keeps the work and is no attempt', async () => {
  const terminal = await workingCopy();
  terminal.script({
    executor: ({ briefing }) =>
      briefing.includes('Repair your')
        ? { shell: 'cat a.txt', answer: SUCCESS }
        : { write: { 'a.txt': 'a\n' }, print: 'All done!' },
  });
  expect(await terminal.json('execute', terminal.planFile([subtask('a')]), '--task', 't')).toMatchObject({
    code: 0,
    subtasks: [{ attempts: 1 }],
  });
  expect(terminal.runs[1]).toMatchObject({ shellOutput: 'a\n', briefing: expect.stringContaining('All done!') });
  expect(terminal.git('show', 'ai-al-gaib/t:a.txt')).toBe('a');
});

test('a timeout keeps the partial diff for the next attempt, and in the end a split is offered', async () => {
  const terminal = await workingCopy({
    env: HELD_LIMIT,
    config: { limits: { agentMinutes: HELD_MINUTES, attempts: 2 } },
  });
  terminal.script({
    executor: ({ attempt, briefing }) => ({
      write: { [`part${String(attempt)}.txt`]: 'x\n' },
      shell: /git apply \S+/.exec(briefing)?.[0],
      tell: () => reachLimit(running),
      hang: true,
    }),
  });
  const running = terminal.start(['execute', terminal.planFile([subtask('big')]), '--task', 't', '--json']);
  const result = await running.done;
  expect([result.code, JSON.parse(result.stdout)]).toMatchObject([1, { status: 'blocked' }]);
  expect(terminal.git('show', 'refs/ai-al-gaib/tasks/t:attempts/02-scripted-big.diff')).toMatch(
    /part1\.txt[^]*part2\.txt/,
  );
  const [, split = ''] = /--revise "(split big .*?)"` for a new plan revision/.exec(result.stderr) ?? [];
  expect(await terminal.json('plan', '--task', 't', '--revise', split)).toMatchObject({ code: 0, status: 'planned' });
  expect(terminal.runs.find(({ role }) => role === 'planner')?.briefing).toContain(split);
});

test('an agent that answers and never exits is ended, and its work is kept', async () => {
  const terminal = await workingCopy();
  terminal.script({ executor: (run) => ({ ...writesOwnFile(run), hang: true }) });
  expect(await terminal.json('execute', terminal.planFile([subtask('a')]))).toMatchObject({
    code: 0,
    subtasks: [{ attempts: 1 }],
  });
});

test('a rate limit is waited out once, and then the fallback takes over', async () => {
  const terminal = await workingCopy({
    agents: ['busy', 'other', 'spare'],
    config: { roles: { fallback: ['spare'] } },
  });
  terminal.script({
    executor: (run) => (run.agent === 'busy' ? { stderr: '429 Too Many Requests', exit: 1 } : writesOwnFile(run)),
  });
  const result = await terminal.json('execute', terminal.planFile([subtask('a')]));
  expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining('Waiting 5 s before busy is asked again') });
  expect(terminal.runs.slice(0, 3).map(({ agent }) => agent)).toEqual(['busy', 'busy', 'spare']);
});

test('an agent whose key is refused is not asked again, by any subtask or role', async () => {
  const terminal = await workingCopy({ agents: ['broken', 'spare'] });
  terminal.script({
    executor: (run) =>
      run.agent === 'broken' ? { stderr: '401 Unauthorized: invalid API key', exit: 1 } : writesOwnFile(run),
  });
  expect(
    await terminal.json('execute', terminal.planFile([subtask('a'), subtask('b', { dependsOn: ['a'] })])),
  ).toMatchObject({ code: 0 });
  expect(terminal.runs.map(({ agent }) => agent)).toEqual(['broken', 'spare', 'spare', 'spare']);
});

test('a context that is too long gets a smaller briefing', async () => {
  const terminal = await workingCopy();
  terminal.script({
    executor: (run) => (run.attempt === 1 ? { stderr: 'prompt is too long', exit: 1 } : writesOwnFile(run)),
  });
  await terminal.json(
    'execute',
    terminal.planFile([subtask('a', { description: 'word '.repeat(2_000) })], { summary: 'request '.repeat(3_000) }),
  );

  const [first = '', second = ''] = terminal.runs.map(({ briefing }) => briefing);
  expect(attemptsOf(terminal)).toEqual(['a1', 'a2']);
  expect(second.length).toBeLessThan(first.length * 0.6);
  expect(second).toContain('Cut to fit');
});
