// The real CLIs, in the sandbox, against the scripted model.
import { describe, expect, test } from 'vitest';
import { hasBubblewrap } from '../world/tools.js';
import { withCli } from './real-agents.js';
import { BRANCH, executorRuns, lastWord, planAndApprove, statusOf, SUCCESS, tick } from './sample.js';

const write = (path: string) => ({ write: { path, content: 'x\n' } });
const AN_HOUR = { status: 429, headers: { 'retry-after': '3600' } };
const endWait = (text: string) => text.replace(/"until":"[^"]*"/g, '"until":"2020-01-01T00:00:00.000Z"');

describe.skipIf(!hasBubblewrap)('waiting', () => {
  test('a long wait pauses the task at no cost in attempts, and the sweep goes on when it is over', async () => {
    const { world, issue, model } = await withCli('claude', [AN_HOUR], { limits: { attempts: 1 } });
    expect(await planAndApprove(issue)).toMatch(
      /Paused until the vendor is ready[^]*rate limit[^]*first sweep after \S+ \d\d:\d\d UTC/,
    );
    expect([await tick(world), model.requests.length]).toEqual([[], 1]);

    model.script = ({ turn }) => (turn === 0 ? write('a.txt') : { json: SUCCESS });
    world.tamper('issue-1', 'events.jsonl', endWait);
    expect(await tick(world)).toEqual(['issue-1']);
    expect(lastWord(issue)).toContain('Ready for your review');
  });

  test('the fallback takes over from a long wait, and the busy vendor is not asked again', async () => {
    const { world, issue, model } = await withCli('codex', [AN_HOUR], {
      limits: { attempts: 1 },
      roles: { reviewer: 'codex', fallback: ['scripted'] },
    });
    await planAndApprove(issue);
    expect([model.requests.length, executorRuns(world).length]).toEqual([1, 1]);
    expect(issue.pull?.body).toMatch(/Review of .* \(`scripted`/);
  });

  test('a review waits too, and `/retry` does not', async () => {
    const { issue, model } = await withCli('codex', [AN_HOUR], { roles: { reviewer: 'codex', executor: 'scripted' } });
    expect(await planAndApprove(issue)).toContain('Paused until the vendor is ready');
    model.script = [{ json: { verdict: 'APPROVED', summary: 'Fine.' } }];
    await issue.say('/retry');
    expect(issue.pull?.body).toContain('`APPROVED`. Fine.');
  });

  test('a stream that breaks ends Gemini CLI, whose session then goes on with its files', async () => {
    const script = [write('a.txt'), { fault: 'cut' }, { shell: 'cat a.txt > b.txt' }, { json: SUCCESS }];
    const { world, issue, model } = await withCli('gemini', script, { limits: { attempts: 1 } });
    await planAndApprove(issue);
    expect([world.file(BRANCH, 'b.txt'), model.requests.at(-1)?.turn]).toEqual(['x\n', 2]);
  });
});

describe.skipIf(!hasBubblewrap)('sessions', () => {
  test.each(['claude', 'codex', 'gemini'])(
    '%s goes on in its session after a failed check, and to repair its answer',
    async (name) => {
      const script = [
        { shell: 'echo x > a.txt; echo ONLY-IN-$((1+1))-SESSION' },
        { json: SUCCESS },
        { shell: 'cp a.txt b.txt' },
        { text: 'No JSON.' },
        ...(name === 'claude' ? [{ text: 'Still none.' }] : []),
        { json: SUCCESS },
      ];
      const checks = { lint: 'test ! -f a.txt || test -f b.txt || { echo "b.txt is missing"; false; }' };
      const { world, issue, model } = await withCli(name, script, { checks });
      await planAndApprove(issue);

      expect([world.file(BRANCH, 'a.txt'), world.file(BRANCH, 'b.txt')]).toEqual(['x\n', 'x\n']);
      expect(statusOf(issue)).toContain(`\`${name}\`: 3 agent runs`);
      const { prompt, results } = model.requests.at(-1)!;
      expect(results[0]).toContain('ONLY-IN-2-SESSION');
      expect(prompt).toMatch(/b\.txt is missing[^]*Repair your answer/);
      expect(prompt.split('You are the executor')).toHaveLength(2);
      const record = world.record('issue-1');
      expect(record.files.map(record.read).join()).not.toContain('ONLY-IN-2-SESSION');
    },
  );

  test('a session that cannot be opened is begun afresh, in the same attempt', async () => {
    const script = [
      { shell: 'echo x > a.txt; cd "$CODEX_HOME"; mv sessions old; ln -s /etc sessions' },
      { json: SUCCESS },
      write('b.txt'),
      { json: SUCCESS },
    ];
    const { world, issue, model } = await withCli('codex', script, {
      checks: { lint: 'test ! -f a.txt || test -f b.txt' },
      limits: { attempts: 2 },
    });
    await planAndApprove(issue);
    expect([world.file(BRANCH, 'a.txt'), model.requests[2]?.turn]).toEqual(['x\n', 0]);
  });
});
