import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Assignment } from '../../src/agents/agent.js';
import { hasBubblewrap } from '../world/tools.js';
import { bench, plant, roster, tempFolder } from './bench.js';

const ANSWER = '{"status":"success","summary":"ok"}';

const agent = (command: string[]) =>
  roster({ settings: { mine: { command } }, env: { PATH: process.env.PATH }, folder: tempFolder() }).available.get(
    'mine',
  )!;

async function run(script: string, changes: Partial<Assignment> = {}) {
  const { tree, assign } = bench(hasBubblewrap);
  const elsewhere = tempFolder();
  plant(elsewhere, { 'agent.sh': script });
  return { tree, ...(await agent(['sh', join(elsewhere, 'agent.sh')]).run(assign(changes))) };
}

describe('a custom agent', () => {
  test('gets the briefing and three variables, works in the worktree, and costs nothing known', async () => {
    const script = 'touch made; echo noise >&2; echo "$AI_AL_GAIB_ROLE $AI_AL_GAIB_SUBTASK $AI_AL_GAIB_ATTEMPT $(cat)"';
    const result = await run(script, { subtask: 'fix-add', attempt: 2 });
    expect(result).toMatchObject({ outcome: 'answered', text: 'executor fix-add 2 Do the subtask.\n' });
    expect(result.usage).toEqual({ input: 0, cached: 0, output: 0 });
    expect(existsSync(join(result.tree, 'made'))).toBe(true);
  });

  test.skipIf(!hasBubblewrap)('cannot write as an advisor', async () => {
    expect(await run('touch made', { role: 'advisor', writable: false })).toMatchObject({
      outcome: 'crash',
      detail: expect.stringContaining('Read-only'),
    });
  });

  test.each([
    ['TypeError: x is not a function at line 429', 'crash'],
    ['Error: 429 Too Many Requests', 'rate-limit'],
    ['Invalid API key', 'auth'],
    ['Your credit balance is too low', 'credit'],
    ['maximum context length exceeded', 'context'],
  ])('that prints an answer and then fails with "%s" ends in "%s"', async (said, outcome) => {
    expect(await run(`echo '${ANSWER}'; echo '${said}' >&2; exit 3`)).toMatchObject({
      outcome,
      detail: expect.stringContaining(said),
    });
  });

  test('keeps a long answer whole, after a flood of output', async () => {
    const flood =
      'yes "a line of progress, many times over" | head -c 20000000; head -c 20000000 /dev/zero | tr "\\0" x';
    const result = await run(`${flood}; printf '{"summary":"'; head -c 2000000 /dev/zero | tr "\\0" y; echo '"}'`);
    const text = 'text' in result ? result.text : '';
    expect(text.endsWith(`{"summary":"${'y'.repeat(2_000_000)}"}\n`)).toBe(true);
    expect(text.length).toBeLessThan(5_000_000);
  });

  test('is ended when it lingers after its answer, but not when it pauses after other JSON', async () => {
    const results = await Promise.all([
      run(`echo '${ANSWER}'; sleep 600`),
      run(`printf '${ANSWER}'; sleep 600`),
      run(`echo '{"status":"working","summary":"wait"}'; sleep 4.5; echo '${ANSWER}'`),
    ]);
    for (const result of results)
      expect(result).toMatchObject({ outcome: 'answered', text: expect.stringContaining(ANSWER) });
  });

  test('is held to the deadline and to a stop', async () => {
    expect(await run('sleep 600', { timeoutMs: 300 })).toMatchObject({ outcome: 'timeout' });
    expect(await run('sleep 600', { signal: AbortSignal.timeout(300) })).toMatchObject({ outcome: 'stopped' });
  });

  test.each([
    ['sh', undefined],
    ['./tools/agent.sh', undefined],
    ['no-such-program', expect.stringContaining('`no-such-program`, which is not on PATH')],
    ['/no/such/program', expect.stringContaining('does not exist')],
  ])('is checked for its program %s before it runs', async (program, problem) => {
    expect(await agent([program]).prepare()).toEqual(problem);
  });
});
