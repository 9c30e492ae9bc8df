import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { installClis } from '../world/clis.js';
import type { Step } from '../world/model/server.js';
import { hasBubblewrap, LONG } from '../world/tools.js';
import { realCli } from './bench.js';

const AN_HOUR = { headers: { 'retry-after': '3600' } };
const USED_UP = {
  'anthropic-ratelimit-unified-status': 'rejected',
  'anthropic-ratelimit-unified-reset': String(Math.ceil(Date.now() / 1000) + 18_000),
};

const FAILURES: [string, Step, string, number][] = [
  ['claude', { status: 401 }, 'auth', 1],
  ['claude', { fault: 'quota' }, 'credit', 1],
  ['claude', { status: 429, ...AN_HOUR }, 'rate-limit', 1],
  ['claude', { status: 529, ...AN_HOUR }, 'outage', 1],
  ['claude', { status: 429, headers: USED_UP }, 'usage-limit', 1],
  ['claude', { status: 429, code: 'enforced_spend_limit_reached' }, 'spending-cap', 1],
  ['claude', { status: 400, message: 'You have reached your specified API usage limits.' }, 'spending-cap', 1],
  ['claude', { status: 404, message: 'model: claude-nope' }, 'model', 1],
  ['claude', { fault: 'context' }, 'context', 1],
  ['claude', { fault: 'empty' }, 'crash', 2],
  ['codex', { status: 401 }, 'auth', 1],
  ['codex', { fault: 'quota' }, 'credit', 1],
  ['codex', { status: 429, ...AN_HOUR }, 'rate-limit', 1],
  ['codex', { status: 404, code: 'model_not_found' }, 'model', 1],
  ['codex', { status: 403, message: 'Project `p` does not have access to model `gpt-6`' }, 'model', 1],
  ['codex', { fault: 'context' }, 'context', 1],
  ['codex', { fault: 'empty' }, 'crash', 1],
  ['codex', { fault: 'eof' }, 'outage', 6],
  ['codex', { streamError: { code: 'server_error', message: 'Sorry.' } }, 'outage', 6],
  ['codex', { streamError: { code: 'server_is_overloaded', message: 'Sorry.' } }, 'outage', 1],
  ['gemini', { status: 401 }, 'auth', 1],
  ['gemini', { fault: 'quota' }, 'credit', 1],
  ['gemini', { fault: 'context' }, 'context', 1],
  ['gemini', { status: 404, message: 'models/nope is not found for API version v1beta' }, 'model', 1],
  ['gemini', { status: 429, retryDelay: '3600s' }, 'rate-limit', 1],
];

const PASSING: [string, Step[]][] = [
  ['claude', [{ status: 429, headers: { 'retry-after': '16' } }]],
  ['claude', [{ status: 529 }, { status: 500 }]],
  ['claude', [{ fault: 'cut' }]],
  ['codex', [{ status: 429 }]],
  [
    'codex',
    [{ streamError: { code: 'rate_limit_exceeded', message: 'Rate limit reached. Please try again in 1.2s.' } }],
  ],
  ['codex', [{ fault: 'cut' }]],
  ['codex', [{ streamError: { code: 'server_error', message: 'Sorry.' } }]],
  ['gemini', [{ status: 429, retryDelay: '2s' }]],
  ['gemini', [{ status: 503 }, { status: 503 }, { status: 503 }]],
];

describe.skipIf(!hasBubblewrap)('the real CLIs when things go wrong', { timeout: 60_000 }, () => {
  beforeAll(() => installClis(['claude', 'codex', 'gemini']), 400_000);

  test.each(FAILURES)('%s, given %j, ends in "%s" after %i calls', async (name, step, outcome, calls) => {
    const cli = await realCli(name, [step]);
    expect(await cli.run()).toMatchObject({ outcome, detail: expect.stringMatching(/^[A-Z][^\n]{15,500}$/) });
    expect(cli.requests).toHaveLength(calls);
  });

  test.each(PASSING)('%s sits out %j, and answers', async (name, steps) => {
    const cli = await realCli(name, [{ shell: 'true' }, ...steps, { text: 'Done.' }]);
    expect(await cli.run()).toMatchObject({ outcome: 'answered', text: 'Done.' });
    expect(cli.requests.map(({ turn }) => turn)).toEqual([0, ...steps.map(() => 1), 1]);
  });

  test("Claude Code goes on with its own model when a subagent's is refused", async () => {
    const input = { description: 'Look', prompt: 'Look around.', subagent_type: 'Explore', model: 'haiku' };
    const cli = await realCli('claude', ({ body }, index) => {
      if (index === 0) return { tool: { name: 'Agent', input } };
      const { model } = body as { model: string };
      return model.includes('haiku')
        ? { status: 403, message: `This key may not use model ${model}` }
        : { text: 'Done.' };
    });
    expect(await cli.run()).toMatchObject({ outcome: 'answered', text: 'Done.' });
    expect(cli.requests.map(({ body }) => body)).toContainEqual(
      expect.objectContaining({ model: expect.stringContaining('haiku') }),
    );
  });

  test.runIf(LONG)('Claude Code waits for a command of more than two minutes', { timeout: 200_000 }, async () => {
    const cli = await realCli('claude', [{ shell: 'sleep 125; echo slept' }, { text: 'Done.' }]);
    await cli.run({ timeoutMs: 600_000 });
    expect(cli.requests[1]?.results).toEqual(['slept']);
  });

  test.each(['claude', 'codex', 'gemini'])('%s is refused its next call once the budget is spent', async (name) => {
    const cli = await realCli(name, [{ shell: 'true' }]);
    const run = await cli.run({ mayCall: () => cli.requests.length < 2 });
    expect(run).toMatchObject({ outcome: 'budget', usage: { output: name === 'gemini' ? 150 : 100 } });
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
    const run = await cli.run({ signal: stop.signal });
    const unanswered = Math.ceil((cli.requests[1]?.bytes ?? NaN) / 4);
    expect(run).toMatchObject({
      outcome: 'stopped',
      usage: {
        input: 600 + unanswered,
        cached: 400,
        output: 50,
        dollars: expect.closeTo(0.0089 + unanswered / 1e5, 6),
        about: true,
      },
    });
  });

  test('our deadline ends a call that Codex would wait on for ever', async () => {
    const cli = await realCli('codex', [{ fault: 'hang' }]);
    expect(await cli.run({ timeoutMs: 1500 })).toMatchObject({ outcome: 'timeout' });
  });
});
