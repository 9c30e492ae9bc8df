import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { makerOf } from '../../src/agents/routes.js';
import { hasBubblewrap } from '../world/tools.js';
import { CHAT, KEY, realCli } from './bench.js';

const AGENT = [process.execPath, fileURLToPath(new URL('../world/acp-agent.mjs', import.meta.url))];
const mine = (command = AGENT) => realCli('mine', [{ text: 'Done.' }], { ...CHAT, command, protocol: 'acp' });

describe.skipIf(!hasBubblewrap)('a custom ACP agent', () => {
  test.each([true, false])("reaches only the config's model, is counted, and may write: %s", async (writable) => {
    const cli = await mine();
    const run = await cli.run({ writable, houseRules: 'HOUSE-RULES' });
    expect(run).toMatchObject({ outcome: 'answered', text: 'Done.', usage: { input: 600, cached: 400, output: 50 } });
    expect(cli.requests).toMatchObject([{ key: KEY, body: { model: CHAT.model } }]);
    expect(cli.requests[0]?.prompt).toContain('HOUSE-RULES');
    expect(cli.log).toEqual(['Write made.txt']);
    expect(existsSync(join(cli.tree, 'made.txt'))).toBe(writable);
  });

  test('that dies in its turn is a crash, and its call still counts', async () => {
    expect(await (await mine()).run({ briefing: 'CRASH' })).toMatchObject({
      outcome: 'crash',
      detail: expect.stringContaining('exited with code 1'),
      usage: { output: 50 },
    });
  });

  test.each([
    [['/bin/sh', '-c', 'echo Usage: mine; exit 2'], 'crash', {}],
    [['/bin/sleep', '60'], 'timeout', { timeoutMs: 1_000 }],
  ])('%j, which speaks no ACP, is a %s', async (command, outcome, limit) => {
    expect(await (await mine(command)).run(limit)).toMatchObject({ outcome });
  });
});

test.each([
  ['anthropic/claude-sonnet-5', 'anthropic'],
  ['openai/gpt-oss-120b', 'openai'],
  ['Gemma3:27b', 'google'],
  ['qwen/qwen3-coder', 'qwen'],
  ['qwen3-coder:30b', 'qwen'],
])('%s is made by %s', (model, maker) => {
  expect(makerOf(model)).toBe(maker);
});
