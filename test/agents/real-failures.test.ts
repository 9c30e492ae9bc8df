import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { installClis } from '../world/clis.js';
import type { Step } from '../world/model/server.js';
import { hasBubblewrap } from '../world/tools.js';
import { realCli } from './bench.js';

// The cases that sit out a CLI's pauses are in judge.test.ts, as recorded events.
const FAILURES: [string, Step, string, number][] = [
  ['claude', { status: 401 }, 'auth', 1],
  ['claude', { fault: 'quota' }, 'credit', 1],
  ['claude', { status: 429, headers: { 'retry-after': '50' } }, 'rate-limit', 1],
  ['claude', { status: 529 }, 'outage', 3],
  ['claude', { fault: 'context' }, 'context', 1],
  ['claude', { fault: 'empty' }, 'crash', 2],
  ['codex', { status: 401 }, 'auth', 1],
  ['codex', { fault: 'quota' }, 'credit', 1],
  ['codex', { status: 429, headers: { 'retry-after': '50' } }, 'rate-limit', 1],
  ['codex', { status: 503 }, 'outage', 3],
  ['codex', { fault: 'context' }, 'context', 1],
  ['codex', { fault: 'empty' }, 'crash', 1],
  ['codex', { fault: 'refusal' }, 'crash', 1],
  ['codex', { fault: 'eof' }, 'outage', 1],
  ['gemini', { status: 401 }, 'auth', 1],
  ['gemini', { fault: 'quota' }, 'credit', 1],
  ['gemini', { fault: 'context' }, 'context', 1],
  ['gemini', { status: 429, retryDelay: '50s' }, 'rate-limit', 1],
];

describe.skipIf(!hasBubblewrap)('the real CLIs when things go wrong', { timeout: 60_000 }, () => {
  beforeAll(() => installClis(['claude', 'codex', 'gemini']), 400_000);

  test.each(FAILURES)('%s, given %j, ends in "%s" after %i calls', async (name, step, outcome, calls) => {
    const cli = await realCli(name, [step]);
    expect(await cli.run()).toMatchObject({ outcome, detail: expect.stringMatching(/^[A-Z][^\n]{15,500}$/) });
    expect(cli.requests).toHaveLength(calls);
  });

  test.each(['claude', 'codex'])('%s is refused its next call once the budget is spent', async (name) => {
    const cli = await realCli(name, [{ shell: 'true' }]);
    const run = await cli.run({ mayCall: () => cli.requests.length < 2 });
    expect(run).toMatchObject({ outcome: 'budget', usage: { output: 100 } });
  });

  test('Claude Code holds to the dollars that are left', async () => {
    const cli = await realCli('claude', [{ shell: 'true' }]);
    expect(await cli.run({ dollarsLeft: 0.001 })).toMatchObject({ outcome: 'budget' });
  });

  test.each([
    ['claude', { text: 'Prose.' }, 'Prose.'],
    ['claude', { json: { other: 1 } }, '{"other":1}'],
    ['codex', { text: 'Prose.' }, 'Prose.'],
  ])('%s hands on %j, which misses the schema, for our own check', async (name, step, text) => {
    const cli = await realCli(name, [step]);
    const schema = z.toJSONSchema(z.object({ summary: z.string() }));
    expect(await cli.run({ schema })).toMatchObject({ outcome: 'answered', text });
  });

  test('a briefing that is too long is refused before the CLI starts', async () => {
    const cli = await realCli('gemini', [{ text: 'Done.' }]);
    expect(await cli.run({ briefing: 'word '.repeat(1_200_000) })).toMatchObject({ outcome: 'context', ms: 0 });
  });

  test('a stopped run still counts what it used', async () => {
    const stop = new AbortController();
    const cli = await realCli('codex', ({ turn }) => {
      if (turn === 0) return { shell: 'true' };
      stop.abort();
      return { fault: 'hang' };
    });
    expect(await cli.run({ signal: stop.signal })).toMatchObject({
      outcome: 'stopped',
      usage: { input: 600, cached: 400, output: 50 },
    });
  });

  test('our deadline ends a call that Codex would wait on for ever', async () => {
    const cli = await realCli('codex', [{ fault: 'hang' }]);
    expect(await cli.run({ timeoutMs: 1500 })).toMatchObject({ outcome: 'timeout' });
  });
});
